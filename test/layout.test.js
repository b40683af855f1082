import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { inProject, ROOT, read } from './support/run.js';

/** An area imports only from those before it. */
const AREAS = [
  ...['model', 'schema', 'signals', 'rules', 'report'].map((name) => `core/${name}`),
  ...['files', 'mcp', 'project', 'guard', 'github', 'cli'],
].map((name) => `src/${name}/`);

/** The parts that another area may load with `import()`, because the whole area would slow its start. */
const LAZY_ENTRIES = [
  'core/report/tool-reference',
  'core/rules/changes/classify',
  'core/rules/changes/manifests',
  'github/run',
  'guard/stdio',
  'guard/wrap',
  'mcp/oauth/login',
  'mcp/skills',
  'project/base/commits',
  'project/config/protected',
  'project/config/rewrite',
  'project/ships/published',
].map((name) => `src/${name}.ts`);

const findArea = (path) => AREAS.find((area) => path.startsWith(area));
const listFiles = (folder, ending) =>
  readdirSync(inProject(folder), { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(ending));

function listImports(file) {
  const statements = read(ROOT, file).matchAll(
    /^(?:import|export) (type )?[^;'(=]*? from '([^']+)'|\bimport\(\s*'([^']+)'/gm,
  );
  return [...statements].map(([, type, name, lazyName]) => {
    const target = name ?? lazyName;
    const path = target.startsWith('.') ? posix.join(posix.dirname(file), target).replace(/\.js$/, '.ts') : target;
    return { file, path, lazy: lazyName !== undefined, onlyTypes: type !== undefined };
  });
}

const source = listFiles('src', '.ts');
const imports = source.flatMap(listImports);
const describe = (list) => list.map(({ file, path }) => `${file} imports ${path}`);

test('imports run one way', () => {
  const backwards = imports.filter(
    ({ file, path }) => findArea(file) && AREAS.indexOf(findArea(path)) > AREAS.indexOf(findArea(file)),
  );
  expect(describe(backwards)).toEqual([]);
});

test('source and tests reach an area through its entry, or load one of the listed parts lazily', () => {
  const inside = [...imports, ...listFiles('test', '.js').flatMap(listImports)].filter(({ file, path, lazy }) => {
    const area = findArea(path);
    return area && area !== findArea(file) && path !== `${area}index.ts` && !(lazy && LAZY_ENTRIES.includes(path));
  });
  expect(describe(inside)).toEqual([]);
});

test('each listed part is loaded lazily, and each `import()` names its file outright', () => {
  expect(LAZY_ENTRIES.filter((entry) => !imports.some(({ path, lazy }) => lazy && path === entry))).toEqual([]);
  expect(source.filter((file) => /\bimport\((?!\s*'[^']+'\s*[,)])/.test(read(ROOT, file)))).toEqual([]);
});

test('no file needs itself to be loaded first', () => {
  const eager = imports.filter(({ lazy, onlyTypes }) => !lazy && !onlyTypes);
  const done = new Set();
  const findCircles = (file, trail) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' → ')];
    if (done.has(file)) return [];
    done.add(file);
    return eager.filter((one) => one.file === file).flatMap(({ path }) => findCircles(path, [...trail, file]));
  };
  expect(source.flatMap((file) => findCircles(file, []))).toEqual([]);
});

test('the core reads no file, process, clock or network', () => {
  const inCore = (file) => file.startsWith('src/core/');
  const impure = imports.filter(
    ({ file, path }) => inCore(file) && /^node:(?!crypto|zlib|path|querystring|util)/.test(path),
  );
  expect(describe(impure)).toEqual([]);
  const ambient = /\bprocess\.[a-z]|new Date\(\)|Date\.now\(|performance\.now\(|\bfetch\(|\bsetTimeout\(/;
  expect(source.filter((file) => inCore(file) && ambient.test(read(ROOT, file)))).toEqual([]);
});

test("only the action knows of GitHub's libraries", () => {
  const outside = imports.filter(
    ({ file, path }) => /^@(actions|octokit)\//.test(path) && !file.startsWith('src/github/'),
  );
  expect(describe(outside)).toEqual([]);
});
