// Builds dist/ from src/. CONTRIBUTING.md says why there are two bundlers.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { build } from 'rolldown';
import { isolatedDeclarationSync } from 'rolldown/experimental';
import { minifySync } from 'rolldown/utils';
import { notices } from './notices.js';

function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
}

/** The action and the command line are bundled together, so that they share their chunks. */
async function bundlePrograms() {
  // ncc cannot drive this TypeScript, so it gets JavaScript.
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
  // Importing from an area's entry must not load the rest of that area.
  write('build/package.json', '{ "type": "module", "sideEffects": ["./action.js", "./cli.js"] }');
  write(
    'build/programs.js',
    ['action', 'cli'].map((name) => `export const ${name} = () => import('./${name}.js');`).join(''),
  );
  const options = { esm: false, cache: false, quiet: true, assetBuilds: false, target: 'es2022' };
  // GitHub's libraries import `undici`, and get the stand-in. Our own HTTP transport imports `undici/index.js`.
  const externals = { undici: './undici.js', 'undici/index.js': './undici-whole.js' };
  const { code, assets } = await ncc(resolve('build/programs.js'), { ...options, externals });
  const files = {
    ...assets,
    'index.js': { source: code },
    'undici.js': { source: readFileSync('scripts/undici-on-demand.cjs') },
    'undici-whole.js': { source: (await ncc(resolve('node_modules/undici/index.js'), options)).code },
  };
  // ncc's own `minify` leaves the chunks as they are. Libraries tell errors apart by the names of their classes.
  const minifying = { compress: false, mangle: { keepNames: { function: true, class: true } } };
  for (const [name, { source }] of Object.entries(files))
    write(`dist/bundle/${name}`, minifySync(name, source.toString(), minifying).code);
  write('dist/action/index.js', "require('../bundle/index.js').action();\n");
  write('dist/cli/index.js', "#!/usr/bin/env node\nrequire('../bundle/index.js').cli();\n", 0o755);
}

/** It is not minified, since Node prints the line on which an uncaught error was thrown. */
function bundleLibrary() {
  return build({
    input: ['src/index.ts', 'src/vitest.ts'],
    platform: 'node',
    // These must be the user's own copies.
    external: ['vitest', /^@modelcontextprotocol\/server/],
    // The `main` of jsonc-parser hides its imports from a bundler.
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node20' },
    treeshake: { moduleSideEffects: (id) => (id.endsWith('.ts') ? false : undefined) },
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    output: { dir: 'dist/lib', format: 'esm', chunkFileNames: 'bundle/[name].js', comments: false },
  });
}

for (const folder of ['build', 'dist']) rmSync(folder, { recursive: true, force: true });
await Promise.all([bundleLibrary(), bundlePrograms()]);

for (const name of ['index', 'vitest', 'api']) {
  const { code, errors } = isolatedDeclarationSync(`${name}.ts`, readFileSync(`src/${name}.ts`, 'utf8'));
  if (errors.length > 0) throw new Error(errors.map(({ codeframe }) => codeframe).join('\n'));
  // Without an import of vitest, the matcher's declaration would replace that module instead of adding to it.
  writeFileSync(`dist/lib/${name}.d.ts`, name === 'vitest' ? `import 'vitest';\n${code}` : code);
}
writeFileSync('dist/lib/package.json', '{ "type": "module" }\n');
// Node starts CommonJS sooner than it starts a module.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/licenses.txt', notices());
