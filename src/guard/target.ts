import { quote as quoteForShell } from 'shlex';
import { Failure, quoteAll } from '../core/model/index.js';
import type { Server } from '../mcp/index.js';
import { type Config, loadConfig, type Options, readConfig, type Target, unwrapGuard } from '../project/index.js';
import { addFilledVariables } from './variables.js';

/** The one server that a guard stands in front of. */
export interface Guarded {
  /** The options with which reloading the config selects this same server. */
  options: Options;
  config: Config;
  target: Target;
  server: Server;
}

function hasCommand({ entry }: Target, command: string[]): boolean {
  const words = entry?.command === undefined ? [] : [entry.command, ...(entry.args ?? [])];
  return JSON.stringify(unwrapGuard(words)?.command ?? words) === JSON.stringify(command);
}

export async function findGuarded(given: Options): Promise<Guarded> {
  const command = given.command && (unwrapGuard(given.command)?.command ?? given.command);
  const options = { ...given, command };
  if (command && options.servers.length === 0) {
    const { targets } = await readConfig({ ...options, command: undefined, url: undefined, headers: [] });
    options.servers = targets.filter((target) => hasCommand(target, command)).map(({ name }) => name);
  }
  const config = await loadConfig(options);
  const [target, ...others] = config.targets;
  if (!target || others.length > 0) {
    throw new Failure(
      `a guard stands in front of one server; pick one of ${quoteAll(config.targets.map(({ name }) => name))} with \`--server\``,
    );
  }
  const server = addFilledVariables({ ...target.resolve(), setup: target.entry?.setup ?? [] }, target.entry);
  return { options: { ...options, servers: [target.name] }, config, target, server };
}

/** The flags that point another command at this server. A command or a URL may hold a secret, and is not repeated. */
export function formatFlags({ config, target, server }: Guarded): string {
  const words = ['--config', quoteForShell(config.path), '--server', quoteForShell(target.name)];
  if (!target.entry && server.url !== undefined) words.push('--url URL');
  if (!target.entry && server.command) words.push('-- COMMAND');
  return words.join(' ');
}
