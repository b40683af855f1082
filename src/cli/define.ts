import type { Command } from 'commander';
import type { Options } from '../project/index.js';
import { parseSeconds, parseWait } from '../project/index.js';

/** Takes a command's exit status. */
export type Finish = (status: number) => void;

export interface ServerFlags {
  config?: string;
  server?: string[];
  timeout?: number;
  settle?: number;
  env?: string[];
  url?: string;
  header?: string[];
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function defineCommand(parent: Command, name: string, description: string, examples: string[]): Command {
  return parent
    .command(name)
    .description(description)
    .addHelpText('after', `\nExamples:\n${examples.map((line) => `  driftgate ${line}`).join('\n')}`);
}

/** For a command that works on the servers of a config. */
export function addConfigFlags(command: Command): Command {
  return command
    .option('--config <file>', 'the config; snapshots lie beside it (default: driftgate.json)')
    .option('--server <name>', 'only this server, or the name for a command or URL; repeatable', collect);
}

/** For a command that boots or reaches servers. */
export function addServerFlags(command: Command): Command {
  return addConfigFlags(command)
    .usage('[options] [-- command...]')
    .argument('[command...]', 'starts the server, after `--`')
    .option('--timeout <seconds>', 'for one server to boot and list (default: 60)', (text) =>
      parseSeconds(text, '`--timeout`'),
    )
    .option('--settle <seconds>', 'how long a server that may add tools late must be quiet (default: 1)', (text) =>
      parseWait(text, '`--settle`'),
    )
    .option('--env <KEY=value>', 'a variable for the server; a bare KEY passes yours on; repeatable', collect)
    .option('--url <url>', 'a Streamable HTTP or SSE endpoint; with a command, waited for')
    .option('--header <Name: value>', 'an HTTP header; repeatable', collect);
}

export function toOptions(command: string[], flags: ServerFlags): Options {
  const { config, server: servers = [], timeout, settle, env = [], url, header: headers = [] } = flags;
  return { command: command.length > 0 ? command : undefined, config, servers, timeout, settle, env, url, headers };
}
