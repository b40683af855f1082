import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { createKeys, pin, SNAPSHOT } from './support/guard.js';
import { CLEAN_ENV, cli, git, ROOT, read, scratch, write } from './support/run.js';
import { tool } from './support/tools.js';

function createOrigin(files) {
  const origin = scratch(files);
  git(origin, 'init', '-q', '--template=', '-b', 'main');
  git(origin, 'config', 'receive.denyCurrentBranch', 'updateInstead');
  git(origin, 'add', '-A');
  git(origin, 'commit', '-q', '-m', 'start');
  return origin;
}

/** Runs a job's shell steps as a runner does, in a checkout of depth 1 at `path` in a new workspace. */
function runSteps(recipe, job, { origin, path, env, prepare }) {
  const workspace = scratch();
  git(workspace, 'clone', '-q', '--template=', '--depth', '1', pathToFileURL(origin).href, path);
  prepare?.(workspace);
  const runner = { GITHUB_SHA: git(origin, 'rev-parse', 'main'), APP: 'app[bot]' };
  for (const step of parse(read(ROOT, 'examples/workflows', recipe)).jobs[job].steps.filter(({ run }) => run)) {
    const cwd = join(workspace, step['working-directory'] ?? '.');
    execFileSync('bash', ['-e', '-c', step.run], { cwd, env: { ...CLEAN_ENV, ...runner, ...env }, stdio: 'pipe' });
  }
  return workspace;
}

describe.runIf(process.platform !== 'win32')('the recipe', () => {
  test('sign.yml signs what is on main, and collects nothing but the signatures for publishing', async () => {
    const { privateKey, publicKey } = createKeys();
    const origin = createOrigin({ [SNAPSHOT]: pin({ tools: [tool('a')] }), 'public.pem': publicKey });
    const env = { SIGNING_KEY: privateKey, RUNNER_TEMP: scratch() };
    const prepare = (workspace) => symlinkSync(ROOT, join(workspace, 'driftgate'));
    const workspace = runSteps('sign.yml', 'sign', { origin, path: 'project', env, prepare });
    expect(readdirSync(join(workspace, 'site'))).toEqual(['server.json.dsse']);
    expect(git(origin, 'log', '--format=%s')).toBe('Sign the MCP snapshots\nstart');
    expect((await cli(origin, ['verify', '--key', 'public.pem'])).status).toBe(0);
  });

  test('snapshot-pull-request.yml keeps one pull request for each server that changed', () => {
    const origin = createOrigin({ '.driftgate/a.json': '1', '.driftgate/b.json': '1', '.driftgate/c.json': '1' });
    const temp = scratch({
      opened: '',
      'bin/gh':
        '#!/bin/sh\nif [ "$2" = list ]; then grep -x "$4" "$RUNNER_TEMP/opened"; else echo "$4" >> "$RUNNER_TEMP/opened"; fi',
    });
    chmodSync(join(temp, 'bin/gh'), 0o755);
    cpSync(join(origin, '.driftgate'), join(temp, 'snapshots'), { recursive: true });
    const night = (snapshots, time) => {
      write(join(temp, 'snapshots'), snapshots);
      const env = { RUNNER_TEMP: temp, PATH: `${temp}/bin:${process.env.PATH}`, GIT_COMMITTER_DATE: `${time} +0000` };
      runSteps('snapshot-pull-request.yml', 'propose', { origin, path: '.', env });
      return ['a', 'b'].map((server) => git(origin, 'rev-parse', `mcp-snapshot/${server}`));
    };
    const first = night({ 'a.json': '2', 'b.json': '2', 'planted.json': '2' }, 1_800_000_000);
    const second = night({ 'b.json': '3' }, 1_800_086_400);
    expect([second[0], git(origin, 'show', `${second[1]}:.driftgate/b.json`)]).toEqual([first[0], '3']);
    expect(git(origin, 'diff', '--name-only', 'main', second[1])).toBe('.driftgate/b.json');
    expect(read(temp, 'opened')).toBe('mcp-snapshot/a\nmcp-snapshot/b\n');
  });
});
