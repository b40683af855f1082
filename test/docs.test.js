import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { generateFiles } from '../scripts/generated.js';
import { createProgram } from '../src/cli/index.ts';
import { ajvFor } from './support/judge.js';
import { inProject, ROOT, read } from './support/run.js';

const reference = read(ROOT, 'docs/reference.md');
const action = parse(read(ROOT, 'action.yml'));
const inFolder = (folder) => readdirSync(inProject(folder)).map((name) => `${folder}/${name}`);

/** The first cell of each row in a section of the reference, with the second. */
function readRows(heading) {
  const section = reference.split(`## ${heading}\n`)[1].split('\n## ')[0];
  return Object.fromEntries(
    [...section.matchAll(/^\| `([^` ]+)[^|]*\|([^|]*)/gm)].map(([, name, next]) => [
      name,
      next.trim().replaceAll('`', ''),
    ]),
  );
}

test('the outputs in the reference are those of action.yml', () => {
  expect(Object.keys(readRows('Outputs'))).toEqual(Object.keys(action.outputs));
});

test('the commands in the reference are those of the code, and each help has examples', () => {
  const { commands } = createProgram(() => {});
  expect(Object.keys(readRows('Commands'))).toEqual(expect.arrayContaining(commands.map((command) => command.name())));
  for (const command of commands) {
    let help = '';
    command
      .configureOutput({
        writeOut: (text) => {
          help += text;
        },
      })
      .outputHelp();
    expect(help).toContain(`Examples:\n  driftgate ${command.name()}`);
  }
});

test('the generated files are what `npm run generate` makes', async () => {
  const files = await generateFiles((path) => import(inProject(`src/${path}.ts`)));
  for (const [path, text] of Object.entries(files)) expect(read(ROOT, path)).toBe(text);
  const validate = ajvFor(JSON.parse(read(ROOT, 'driftgate.schema.json')));
  expect([validate(JSON.parse(read(ROOT, 'examples/reports/driftgate.json'))), validate({ polcy: {} })]).toEqual([
    true,
    false,
  ]);
});

test('the example workflows use only inputs that exist', () => {
  const steps = inFolder('examples/workflows').flatMap((path) =>
    Object.values(parse(read(ROOT, path)).jobs).flatMap((job) => job.steps),
  );
  const used = steps.filter(({ uses }) => uses?.includes('driftgate')).flatMap((step) => Object.keys(step.with ?? {}));
  expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(['mode', ...used]));
});

test("the example workflows give an App's client id, since `app-id` is deprecated", () => {
  const inputs = inFolder('examples/workflows')
    .flatMap((path) => Object.values(parse(read(ROOT, path)).jobs).flatMap((job) => job.steps))
    .filter(({ uses }) => uses?.startsWith('actions/create-github-app-token'))
    .flatMap((step) => Object.keys(step.with));
  expect([inputs.includes('client-id'), inputs.includes('app-id')]).toEqual([true, false]);
});

test('every link between the docs leads somewhere', () => {
  for (const page of [
    'README.md',
    'CONTRIBUTING.md',
    'SECURITY.md',
    ...inFolder('docs').filter((path) => path.endsWith('.md')),
  ]) {
    for (const [, target] of read(ROOT, page).matchAll(/\]\((?!https:)([^)#]+)/g))
      expect(existsSync(join(ROOT, dirname(page), target)), `${page}: ${target}`).toBe(true);
  }
});
