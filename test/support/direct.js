// What `driftgate snapshot` and `driftgate check` do, in this process, which saves a start of the command line.
import { dirname, join } from 'node:path';
import { startCaptures } from '../../src/mcp/index.ts';
import { loadConfig, openGitBase, runCheck, writeSnapshots } from '../../src/project/index.ts';
import { SCRIPTED } from './run.js';

/** The flags for the scripted server. */
export const SCRIPT = { command: ['node', SCRIPTED] };

async function boot(folder, flags) {
  const defaults = { servers: [], env: [], headers: [], settle: 0, config: join(folder, 'driftgate.json') };
  const loaded = await loadConfig({ ...defaults, ...flags });
  // A command among the flags would start in the folder of this process.
  const startInFolder = (target) => ({ ...target, resolve: () => ({ ...target.resolve(), cwd: folder }) });
  const config = flags.command ? { ...loaded, targets: loaded.targets.map(startInFolder) } : loaded;
  return { config, takeCapture: startCaptures(config, false), log() {} };
}

export async function takeSnapshots(folder, flags = {}) {
  const { config, takeCapture, log } = await boot(folder, flags);
  for (const { server } of await writeSnapshots(config, takeCapture, log))
    if (server.error) throw new Error(server.error);
}

/** Resolves with the report. */
export async function checkFolder(folder, { base, probe, ...flags } = {}) {
  const booted = await boot(folder, flags);
  const baseFiles = base && (await openGitBase(dirname(booted.config.path), base)).read;
  return (await runCheck({ ...booted, base: baseFiles, probe, failOn: 'high' })).report;
}
