import { describe, expect, test } from 'vitest';
import { nodeProject, nodeServer } from './fixtures/packages.js';
import { Project } from './support/project.js';
import { Registry } from './support/registry.js';
import { write } from './support/run.js';

const ENTRY = { command: 'node', args: ['dist/server.js'], ships: ['package.json'] };
const configure = (entry, settings) => ({
  'driftgate.json': { mcpServers: { notes: { ...ENTRY, ...entry } }, ...settings },
});
/** Code that only the installed server runs. */
const onlyShipped = (code) => `if (__dirname.includes('node_modules')) { ${code} }`;

/** As in the workflows that `init` writes: the check may only read, and a second job posts its report. */
async function runBothJobs(project, { env, ...event }) {
  const { run } = project.queue(event);
  project.github.readOnly = true;
  const { status, outputs } = await run({ env, inputs: { comment: 'false' } });
  project.github.readOnly = false;
  const { comment } = await run({ inputs: { mode: 'comment', report: outputs.report } });
  return { status, comment };
}

describe('on GitHub', () => {
  test("a dependency's release opens the issue and fails a push, and only a pull request's own fault fails that", async () => {
    const own = await Registry.start();
    own.publish({ 'package.json': { name: 'sdk', version: '1.0.0' }, 'index.js': 'exports.start = () => {};' });
    const manifest = { dependencies: { sdk: '>=1' } };
    const project = await Project.create({
      ...nodeProject(manifest, "require('sdk').start();"),
      'node_modules/sdk/index.js': 'exports.start = () => {};',
      ...configure({}, { build: 'node --version' }),
    });
    const { env } = own;
    await project.push({ 'README.md': 'Notes' }, { snapshot: false });
    own.publish({ 'package.json': { name: 'sdk', version: '2.0.0' }, 'index.js': '' });

    expect((await runBothJobs(project, { name: 'schedule', ref: 'main', env })).status).toBe(1);
    expect(project.github.issues).toMatchObject([{ body: expect.stringMatching(/package-broken.*`TypeError`/) }]);
    expect((await project.run({ name: 'push', ref: 'main', env })).status).toBe(1);

    const unrelated = await runBothJobs(project, { env });
    expect(unrelated.status).toBe(0);
    expect(unrelated.comment).toMatch(/`TypeError`; the base has this fault too/);
    const payload = { merge_group: { base_sha: project.baseSha } };
    expect((await project.run({ name: 'merge_group', payload, env })).status).toBe(0);

    await project.push(
      { 'package.json': nodeProject({ ...manifest, bin: 'build/server.js' })['package.json'] },
      { snapshot: false },
    );
    const breaking = await runBothJobs(project, { env });
    expect(breaking.status).toBe(1);
    expect(breaking.comment).toMatch(/`build\/server.js`, which the package lacks.*The job's log/s);
  });

  async function checkChange(before, after) {
    const { env } = await Registry.start();
    const project = await Project.create({ ...configure(), ...before });
    await project.push(after, { snapshot: false });
    return project.run({ env });
  }

  test('a crash of the base does not excuse another of the same class', async () => {
    const crashing = (message) => nodeProject({}, onlyShipped(`throw new Error('${message}');`));
    expect((await checkChange(crashing('no licence'), crashing('no database'))).status).toBe(1);
  });

  test('a base that is not built excuses nothing', async () => {
    const { env } = await Registry.start();
    const install = (folder) => write(folder, { 'dist/server.js': nodeServer() });
    const packing = (prepack) => ({ 'package.json': nodeProject({ scripts: { prepack } })['package.json'] });
    const files = { ...nodeProject(), ...packing('test -f dist/server.js'), '.gitignore': 'dist', ...configure() };
    const project = await Project.create(files, { install });
    await project.push(packing('test -f dist/other.js'), { snapshot: false });
    expect((await project.run({ env })).status).toBe(1);
  });

  test('a harmless difference gets a comment only from the pull request that brings it', async () => {
    const differing = nodeProject({}, onlyShipped("tools[0].description = 'Reads one note.';"));
    expect(await checkChange(differing, { 'README.md': 'Notes' })).toMatchObject({ status: 0, comment: undefined });
    expect((await checkChange(nodeProject(), differing)).comment).toContain('unlike in the checkout');
  });
});
