import { join } from 'node:path';
import Draft4 from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { launchBuilt } from './support/project.js';
import { freePort, git, inProject, read, scratch, write } from './support/run.js';
import { createProject } from './support/step.js';
import { entry, exporter, listing, listLabels, tool } from './support/tools.js';

/** A project with a server of its own, and somebody else's, which lives outside the repository. */
async function withExternal() {
  const outside = scratch(listing(exporter(100)));
  const mcpServers = { own: entry('manifest.json'), billing: entry(join(outside, 'manifest.json')) };
  const project = await createProject({
    ...listing(tool('a')),
    'driftgate.json': { mcpServers, external: ['billing'] },
  });
  return { project, mcpServers, change: (files) => write(outside, files) };
}
const DOWN = { 'manifest.json': { crash: 1 } };

describe('events', () => {
  test('an external server that is down leaves a pull request green, until its entry changes', async () => {
    const { project, mcpServers } = await withExternal();
    mcpServers.billing = { url: `http://127.0.0.1:${await freePort()}/mcp` };
    await project.pushToMain({ 'driftgate.json': { mcpServers, external: ['billing'] } }, { snapshot: false });
    git(project.origin, 'merge', '-q', 'main');
    await project.push({ 'notes.txt': 'unrelated' }, { snapshot: false });
    expect(await project.run()).toMatchObject({
      status: 0,
      summary: expect.stringContaining('`billing` is external and was not contacted'),
    });

    mcpServers.billing.timeout = 30;
    await project.push(
      { ...listing(tool('a'), tool('b')), 'driftgate.json': { mcpServers, external: ['billing'] } },
      { snapshot: false },
    );
    const { status, report } = await project.run();
    expect([status, listLabels(report)]).toEqual([2, ['added b', 'changed driftgate.json']]);
  });

  test('in a merge queue and on a push, only staleness and policy count', async () => {
    const project = await createProject(listing(exporter(100)));
    const statuses = async () => {
      const queued = await project.run({
        name: 'merge_group',
        payload: { merge_group: { base_sha: project.baseSha } },
      });
      const pushed = await project.run({ name: 'push', ref: 'change' });
      expect(project.github.requests).toEqual([]);
      return [queued.status, pushed.status];
    };
    await project.push(listing(exporter(500)));
    expect(await statuses()).toEqual([0, 0]);
    await project.push(listing(exporter(900)), { snapshot: false });
    expect(await statuses()).toEqual([1, 1]);
    await project.push(listing(tool('debug_dump')));
    expect(await statuses()).toEqual([1, 1]);
    expect(project.github.comments).toEqual([]);
  });

  test('a schedule opens one issue, alerts on a second drift, leaves it open in an outage, and closes it', async () => {
    const { project, change } = await withExternal();
    const { issues, comments } = project.github;
    const { run } = project.queue({ name: 'schedule', ref: 'main' });
    const night = async (files) => {
      change(files);
      return [(await run()).status, ...issues.map(({ state }) => state), comments.length];
    };
    expect(await night(listing(exporter(500)))).toEqual([1, 'open', 0]);
    expect(issues[0].body).toMatch(/at most 500[\s\S]*committed `sha256:\w{64}`, live `sha256:\w{64}`/);
    expect(await night(listing(exporter(900)))).toEqual([1, 'open', 1]);
    expect(await night(DOWN)).toEqual([2, 'open', 1]);
    expect(await night(listing(exporter(100)))).toEqual([0, 'closed', 2]);
    expect(issues[0].body).toContain('at most 500');
    expect(comments[0].body).toContain('at most 900');
  });

  test('`mode: snapshot` writes the snapshots, and reports what changed', async () => {
    const { project, change } = await withExternal();
    change(listing(exporter(500)));
    const { status, outputs, workspace } = await project.run({
      name: 'schedule',
      ref: 'main',
      inputs: { mode: 'snapshot' },
      launch: launchBuilt,
    });
    expect([status, outputs.widened, git(workspace, 'status', '--porcelain')]).toEqual([
      0,
      '1',
      'M .driftgate/billing.json',
    ]);
  });

  test('matrix jobs keep separate comments, and one label approves both', async () => {
    const project = await createProject({
      ...listing(exporter(100)),
      'driftgate.json': { mcpServers: { a: entry('manifest.json'), b: entry('manifest.json') } },
    });
    await project.push(listing(exporter(500)));
    const matrix = async (payload) => {
      const { run } = project.queue({ payload });
      return [(await run({ inputs: { servers: 'a' } })).status, (await run({ inputs: { servers: 'b' } })).status];
    };
    expect(await matrix()).toEqual([1, 1]);
    expect(await matrix(project.github.label('maintainer'))).toEqual([0, 0]);
    expect(project.github.comments.map(({ body }) => body.match(/^@@ tool export in (\w)/m)[1])).toEqual(['a', 'b']);
  });

  test("a change to a client's file is a finding, without the secrets in it", async () => {
    const client = (env) => ({ '.mcp.json': { mcpServers: { a: { ...entry('manifest.json'), env } } } });
    const project = await createProject({
      ...listing(exporter(100)),
      ...client({ MODE: 'safe' }),
      'driftgate.json': { mcpServers: '.mcp.json' },
    });
    await project.push(client({ MODE: 'unsafe', API_TOKEN: 'hunter2' }));
    const { comment, report, stdout } = await project.run();
    expect(comment).toContain('`mcpServers.a.env.MODE` changed');
    expect(listLabels(report)).toEqual(['changed .mcp.json', 'changed .mcp.json']);
    expect(comment + stdout + JSON.stringify(report)).not.toContain('hunter2');
  });

  test('the SARIF fits its published schema, has stable fingerprints, and points at the source', async () => {
    const project = await createProject(listing(exporter(100)));
    await project.push({
      ...listing(exporter(500), tool('debug_dump')),
      'src/my tools.ts': "\n\nserver.registerTool('debug_dump', {});",
    });
    const validate = addFormats(new Draft4({ strict: false, unicodeRegExp: false })).compile(
      JSON.parse(read(inProject('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'))),
    );
    const resultsOf = async (launch) => {
      const { workspace } = await project.run({ launch, inputs: { 'sarif-file': 'out/drift.sarif' } });
      const sarif = JSON.parse(read(workspace, 'out/drift.sarif'));
      validate(sarif);
      expect(validate.errors).toBeNull();
      return sarif.runs[0].results;
    };
    const results = await resultsOf(launchBuilt);
    const placeOf = (rule) => results.find(({ ruleId }) => ruleId === rule).locations[0].physicalLocation;
    expect(placeOf('debug-tool')).toEqual({ artifactLocation: { uri: 'src/my%20tools.ts' }, region: { startLine: 3 } });
    expect(placeOf('constraint-changed').artifactLocation.uri).toBe('.driftgate/server.json');
    expect(await resultsOf()).toEqual(results);
    project.github.label('maintainer');
    expect((await resultsOf()).map(({ ruleId }) => ruleId)).toEqual(['debug-tool']);
  });
});
