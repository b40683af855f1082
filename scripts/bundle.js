// Builds dist/ from src/.
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { isolatedDeclarationSync } from 'rolldown/experimental';
import { notices } from './notices.js';

const UNDICI_ON_DEMAND = resolve('scripts/undici-on-demand.cjs');

/** GitHub's libraries get the stand-in, and our own HTTP transport gets undici itself. */
const undiciOnDemand = {
  name: 'undici-on-demand',
  resolveId: {
    filter: { id: /^undici$/ },
    handler: (_, importer) => (importer.includes('node_modules') ? UNDICI_ON_DEMAND : null),
  },
};

const input = {
  platform: 'node',
  // The `main` of jsonc-parser hides its imports from a bundler.
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20' },
  // Importing from an area's entry must not load the rest of that area.
  treeshake: { moduleSideEffects: (id) => (id.endsWith('.ts') ? false : undefined) },
  checks: { pluginTimings: false, ineffectiveDynamicImport: false },
};
// Libraries tell errors apart by the names of their classes.
const output = { minify: { compress: false, mangle: { keepNames: true } }, comments: false };

rmSync('dist', { recursive: true, force: true });
// The action and the command line are bundled together, so that they share their chunks.
const programs = build({
  ...input,
  input: { action: 'src/action.ts', cli: 'src/cli.ts' },
  plugins: [undiciOnDemand],
  output: {
    ...output,
    dir: 'dist',
    // Node starts CommonJS sooner than it starts a module.
    format: 'cjs',
    dynamicImportInCjs: false,
    entryFileNames: '[name]/index.js',
    chunkFileNames: 'bundle/[name].js',
    postBanner: ({ name, isEntry }) => (isEntry && name === 'cli' ? '#!/usr/bin/env node' : ''),
  },
});
const library = build({
  ...input,
  input: ['src/index.ts', 'src/vitest.ts'],
  // These must be the user's own copies.
  external: ['vitest', /^@modelcontextprotocol\/server/],
  output: { ...output, dir: 'dist/lib', format: 'esm', chunkFileNames: 'bundle/[name].js' },
});
await Promise.all([programs, library]);

for (const name of ['index', 'vitest', 'api']) {
  const { code, errors } = isolatedDeclarationSync(`${name}.ts`, readFileSync(`src/${name}.ts`, 'utf8'));
  if (errors.length > 0) throw new Error(errors.map(({ codeframe }) => codeframe).join('\n'));
  // Without an import of vitest, the matcher's declaration would replace that module instead of adding to it.
  writeFileSync(`dist/lib/${name}.d.ts`, name === 'vitest' ? `import 'vitest';\n${code}` : code);
}
writeFileSync('dist/lib/package.json', '{ "type": "module" }\n');
chmodSync('dist/cli/index.js', 0o755);
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/licenses.txt', notices());
