import type { Command } from 'commander';
import { Failure } from '../core/model/index.js';
import { parseSeconds } from '../project/index.js';
import { addConfigFlags, collect, defineCommand, type Finish } from './define.js';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Failure('`--port` must be a number from 0 to 65535');
  return Number(text);
}

function addServerChoice(command: Command): Command {
  return addConfigFlags(command)
    .argument('[server]', 'its name in the config; not needed if there is only one')
    .option('--url <url>', 'the endpoint of a server that no config has');
}

export function defineLoginCommands(program: Command, finish: Finish): void {
  addServerChoice(
    defineCommand(program, 'login', 'sign in to a server in the browser, and keep its tokens', [
      'login billing',
      'login --url https://example.com/mcp',
    ]),
  )
    .option('--scope <scope>', 'one more scope to ask for; repeatable', collect)
    .option('--client-id <id>', 'a client that is registered with the issuer (default: register a new one)')
    .option('--port <port>', 'for the redirect to http://127.0.0.1:PORT/callback; 0 is any', parsePort, 0)
    .option('--timeout <seconds>', 'how long to wait for the browser', (text) => parseSeconds(text, '`--timeout`'), 300)
    .action(async (name, flags) => finish(await (await import('./login.js')).login(name, flags)));
  addServerChoice(defineCommand(program, 'logout', "delete a server's tokens", ['logout billing'])).action(
    async (name, flags) => finish(await (await import('./login.js')).logout(name, flags)),
  );
}
