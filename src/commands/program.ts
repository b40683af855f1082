import { Command, CommanderError, Option } from 'commander';
import type { Options } from '../config/config.js';
import { secondsOf } from '../config/inputs.js';
import { FAIL_LEVELS } from '../config/levels.js';
import { complaintOf, Failure } from '../failure.js';
import { FORMATS } from '../report/formats.js';
import { visible } from '../text.js';
import { VERSION } from '../version.js';
import { boot } from './boot.js';
import type { CheckFlags } from './check.js';

interface ServerFlags {
  config?: string;
  server?: string[];
  timeout?: number;
  env?: string[];
  url?: string;
  header?: string[];
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const failOn = (): Option =>
  new Option('--fail-on <level>', 'the least severity that fails').choices(FAIL_LEVELS).default('high');
const format = (): Option =>
  new Option('--format <format>', 'how to print the report').choices(FORMATS).default('text');
const base = (): Option => new Option('--base <ref>', 'compare with the snapshot where HEAD branched off this git ref');

function optionsOf(
  command: string[],
  { config, server = [], timeout, env = [], url, header = [] }: ServerFlags,
): Options {
  return {
    command: command.length > 0 ? command : undefined,
    config,
    servers: server,
    timeout,
    env,
    url,
    headers: header,
  };
}

function maxAgeOf(text: string): number {
  if (Number(text) >= 0) return Number(text);
  throw new Failure('`--max-age` must be a number of seconds');
}

/** Each command's code is loaded when it runs, and only after its servers have been spawned. */
export function createProgram(finish: (status: number) => void): Command {
  const program = new Command('driftgate')
    .description("Shows each change to an MCP server's tools, and holds it until a person accepts it.")
    .version(VERSION)
    .exitOverride()
    .addHelpText(
      'after',
      '\nExamples:\n  driftgate init -- node dist/server.js\n  driftgate check --base origin/main\n\nExit status: 0 passes, 1 fails, 2 could not check.',
    );
  const define = (parent: Command, name: string, description: string, examples: string[]): Command =>
    parent
      .command(name)
      .description(description)
      .addHelpText('after', `\nExamples:\n${examples.map((line) => `  driftgate ${line}`).join('\n')}`);
  const choosing = (name: string, description: string, examples: string[]): Command =>
    define(program, name, description, examples)
      .option('--config <file>', 'the config; snapshots lie beside it (default: driftgate.json)')
      .option('--server <name>', 'only this server, or the name for a command or URL; repeatable', collect);
  const booting = (name: string, description: string, examples: string[]): Command =>
    choosing(name, description, examples)
      .usage('[options] [-- command...]')
      .argument('[command...]', 'starts the server, after `--`')
      .option('--timeout <seconds>', 'for one server to boot and list (default: 60)', (text) =>
        secondsOf(text, '`--timeout`'),
      )
      .option('--env <KEY=value>', 'a variable for the server; a bare KEY passes yours on; repeatable', collect)
      .option('--url <url>', 'a Streamable HTTP or SSE endpoint; with a command, waited for')
      .option('--header <Name: value>', 'an HTTP header; repeatable', collect);

  booting('init', 'write a config, the first snapshots and a workflow', ['init', 'init -- node dist/server.js']).action(
    async (command, flags) => finish(await (await import('./init.js')).init(optionsOf(command, flags))),
  );
  booting('snapshot', 'write the snapshots', [
    'snapshot',
    'snapshot -- node dist/server.js',
    'snapshot --url https://example.com/mcp --header "Authorization: Bearer $TOKEN"',
  ]).action(async (command, flags) => {
    const booted = await boot(optionsOf(command, flags), false);
    finish(await (await import('./snapshot.js')).snapshot(booted));
  });
  const checking =
    (probe: 'only' | false) =>
    async (command: string[], flags: ServerFlags & CheckFlags): Promise<void> => {
      const booted = await boot(optionsOf(command, flags), flags.base !== undefined && !probe);
      finish(await (await import('./check.js')).check(booted, flags, probe));
    };
  booting('check', 'compare the servers with their snapshots, and apply the policy', [
    'check',
    'check --base origin/main --format markdown',
    'check -- node dist/server.js',
  ])
    .addOption(base())
    .addOption(failOn())
    .addOption(format())
    .action(checking(false));
  define(program, 'diff', 'compare two snapshots or saved tools/list results', [
    'diff old.json .driftgate/server.json',
    'diff v1.json v2.json --format json',
  ])
    .argument('<before>')
    .argument('<after>')
    .addOption(failOn())
    .addOption(format())
    .action(async (before, after, flags) => finish(await (await import('./diff.js')).diff(before, after, flags)));
  booting('probe', 'call read-only tools in ways that their schemas forbid; runs real handlers', [
    'probe',
    'probe --base origin/main',
  ])
    .addOption(base())
    .addOption(failOn())
    .addOption(format())
    .action(checking('only'));
  booting('guard', 'stand in front of a server, and refuse what its snapshot does not hold', [
    'guard --config /repo/driftgate.json --server reports',
    'guard --config /repo/driftgate.json -- node /repo/dist/server.js',
  ])
    .option('--audit <file>', "the audit log (default: in the user's state folder)")
    .option('--key <file>', "a public key; the snapshot's signature must be good")
    .option('--max-age <seconds>', 'how old a listing may be when a call is checked against it', maxAgeOf, 0)
    .action(async (command, { audit, key, maxAge, ...flags }) =>
      finish(await (await import('../guard/guard.js')).runGuard({ ...optionsOf(command, flags), audit, key, maxAge })),
    );
  choosing('sign', 'sign the snapshots', ['sign --key private.pem'])
    .requiredOption('--key <file>', 'an Ed25519 private key in PEM form')
    .action(async (flags) => finish(await (await import('./signatures.js')).sign(optionsOf([], flags), flags.key)));
  choosing('verify', "check the snapshots' signatures", ['verify --key public.pem'])
    .requiredOption('--key <file>', 'an Ed25519 public key in PEM form')
    .action(async (flags) => finish(await (await import('./signatures.js')).verify(optionsOf([], flags), flags.key)));
  const audit = define(program, 'audit', "work with a guard's audit log", ['audit verify reports.jsonl']);
  define(audit, 'verify', 'check that no record was edited, removed or moved', [
    'audit verify ~/.local/state/driftgate/reports.jsonl',
  ])
    .argument('<file>')
    .option('--head <hash>', 'a head hash noted earlier; also catches a cut tail')
    .action(async (file, { head }) => finish(await (await import('./audit.js')).verifyAudit(file, head)));
  define(program, 'explain', "print a rule's risk, an example and the fix", ['explain debug-tool'])
    .argument('<rule>')
    .action(async (rule) => finish((await import('./explain.js')).explain(rule)));
  return program;
}

export async function runCommandLine(argv: string[]): Promise<number> {
  let status = 0;
  // A reader such as `head` may go before we are done.
  process.stdout.on('error', () => {});
  try {
    await createProgram((finished) => {
      status = finished;
    }).parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    process.stderr.write(`driftgate: ${error instanceof Failure ? visible(error.message) : complaintOf(error)}\n`);
    return 2;
  }
}
