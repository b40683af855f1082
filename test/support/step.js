import { summary } from '@actions/core';
import { vi } from 'vitest';
import { runStep, startStep } from '../../src/github/index.ts';
import { stopAll } from '../../src/mcp/index.ts';
import { Project } from './project.js';
import { CLEAN_ENV, scratch } from './run.js';

/** What src/action.ts does, in this process, at a fraction of the cost. Only one can run at a time. */
async function launch(cwd, env) {
  if (!env.GITHUB_API_URL?.startsWith('http://127.0.0.1:')) throw new Error('the API must be a stand-in');
  const outer = { env: process.env, cwd: process.cwd() };
  let stdout = '';
  const writing = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    stdout += text;
    return true;
  });
  process.env = { ...CLEAN_ENV, RUNNER_TEMP: scratch(), ...env };
  process.chdir(cwd);
  // `@actions/core` remembers the first summary's file.
  summary._filePath = undefined;
  try {
    const status = await runStep(await startStep());
    return { status, stdout };
  } finally {
    await stopAll();
    writing.mockRestore();
    process.env = outer.env;
    process.chdir(outer.cwd);
  }
}

/** A `Project` whose steps run in this process, with real git, real servers and the stand-in API over HTTP. */
export function createProject(files, options) {
  return Project.create(files, { launch, ...options });
}
