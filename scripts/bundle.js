// Compiles src/ with tsc, which ncc cannot drive, and bundles each entry into dist/.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { notices } from './notices.js';

for (const folder of ['build', 'dist']) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

for (const entry of ['action', 'cli']) {
  const options = {
    esm: false,
    cache: false,
    quiet: true,
    minify: true,
    assetBuilds: false,
    target: 'es2022',
  };
  const { code, assets } = await ncc(resolve('build', `${entry}.js`), options);
  write(join('dist', entry, 'index.js'), code, entry === 'cli' ? 0o755 : 0o644);
  for (const [name, { source }] of Object.entries(assets))
    write(join('dist', entry, name), source.toString().replaceAll('\r\n', '\n'));
}
write('dist/licenses.txt', notices());
// Node starts CommonJS sooner than it starts a module.
write('dist/package.json', '{ "type": "commonjs" }\n');
