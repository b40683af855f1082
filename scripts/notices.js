import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The MCP SDK ships these inside its own files, without depending on them. */
const INLINED = ['ajv', 'ajv-formats'];

const read = (...parts) => readFileSync(join(...parts), 'utf8').replaceAll('\r\n', '\n');

function findFolder(name, from) {
  const folder = join(from, 'node_modules', name);
  return existsSync(folder) || from === '.' ? folder : findFolder(name, dirname(from));
}

/** The notices of all that src/ imports and all that those depend on. */
export function notices() {
  const source = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const imported = source.flatMap(
    (path) => read('src', path).match(/(?<=from ')(?!\.|node:|vitest')(?:@[\w-]+\/)?[\w-]+/g) ?? [],
  );
  const folders = new Set([...imported, ...INLINED].map((name) => findFolder(name, '.')));
  const texts = new Set();
  for (const folder of folders) {
    const { name, version, license, author, dependencies = {} } = JSON.parse(read(folder, 'package.json'));
    for (const dependency of Object.keys(dependencies)) folders.add(findFolder(dependency, folder));
    const files = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .sort();
    const text =
      files.map((file) => read(folder, file).trim()).join('\n\n') || `By ${author?.name ?? author ?? 'its authors'}.`;
    texts.add(`${name} ${version} (${license})\n\n${text}\n`);
  }
  return [...texts].sort().join(`\n${'-'.repeat(80)}\n\n`);
}
