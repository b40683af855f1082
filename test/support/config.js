import { join } from 'node:path';
import { loadConfig } from '../../src/project/index.ts';
import { scratch } from './run.js';

export const NO_FLAGS = { servers: [], env: [], headers: [] };

/** Writes the files, and loads the config among them. `config` is its path within that folder. */
export async function load(files, { config = 'driftgate.json', ...options } = {}) {
  const folder = scratch({ '.git/HEAD': '', ...files });
  return { folder, ...(await loadConfig({ ...NO_FLAGS, ...options, config: join(folder, config) })) };
}

/** Each server by name, with its variables filled in and the scratch folder written as `/project`. */
export async function resolveServers(files, options) {
  const { folder, targets } = await load(files, options);
  const replace = (_, value) =>
    typeof value === 'string' && value.includes(folder)
      ? value.replace(folder, '/project').replaceAll('\\', '/')
      : value;
  return JSON.parse(JSON.stringify(Object.fromEntries(targets.map(({ name, resolve }) => [name, resolve()])), replace));
}
