import { Command, CommanderError, Option } from 'commander';
import { describeError, FAIL_LEVELS, Failure, VERSION, visible } from '../core/model/index.js';
import { FORMATS } from '../core/report/index.js';
import { boot } from './boot.js';
import type { CheckFlags } from './check.js';
import { addServerFlags, defineCommand, type Finish, type ServerFlags, toOptions } from './define.js';
import { defineGuardCommands } from './define-guard.js';
import { defineLoginCommands } from './define-login.js';

const failOn = (): Option =>
  new Option('--fail-on <level>', 'the least severity that fails').choices(FAIL_LEVELS).default('high');
const format = (): Option =>
  new Option('--format <format>', 'how to print the report').choices(FORMATS).default('text');
const base = (): Option => new Option('--base <ref>', 'compare with the snapshot where HEAD branched off this git ref');

/** Each command's code is loaded when it runs, and only after its servers have been spawned. */
export function createProgram(finish: Finish): Command {
  const program = new Command('driftgate')
    .description("Shows each change to an MCP server's tools, and holds it until a person accepts it.")
    .version(VERSION)
    .exitOverride()
    .addHelpText(
      'after',
      '\nExamples:\n  driftgate init -- node dist/server.js\n  driftgate check --base origin/main\n\nExit status: 0 passes, 1 fails, 2 could not check.',
    );

  addServerFlags(
    defineCommand(program, 'init', 'write a config, the first snapshots and a workflow', [
      'init',
      'init -- node dist/server.js',
    ]),
  ).action(async (command, flags) => finish(await (await import('./init.js')).init(toOptions(command, flags))));
  addServerFlags(
    defineCommand(program, 'snapshot', 'write the snapshots', [
      'snapshot',
      'snapshot -- node dist/server.js',
      'snapshot --url https://example.com/mcp --header "Authorization: Bearer $TOKEN"',
    ]),
  ).action(async (command, flags) => {
    const booted = await boot(toOptions(command, flags), false);
    finish(await (await import('./snapshot.js')).snapshot(booted));
  });
  const checking =
    (probe: 'only' | false) =>
    async (command: string[], flags: ServerFlags & CheckFlags): Promise<void> => {
      const booted = await boot(toOptions(command, flags), flags.base !== undefined);
      finish(await (await import('./check.js')).check(booted, flags, probe));
    };
  addServerFlags(
    defineCommand(program, 'check', 'compare the servers with their snapshots, and apply the policy', [
      'check',
      'check --base origin/main --format markdown',
      'check -- node dist/server.js',
    ]),
  )
    .addOption(base())
    .addOption(failOn())
    .addOption(format())
    .action(checking(false));
  defineCommand(program, 'diff', 'compare two snapshots or saved tools/list results', [
    'diff old.json .driftgate/server.json',
    'diff v1.0.0:.driftgate/server.json .driftgate/server.json --format changelog',
  ])
    .argument('<before>', 'a file, or REF:path as in git')
    .argument('<after>', 'likewise')
    .addOption(failOn())
    .addOption(format())
    .action(async (before, after, flags) => finish(await (await import('./diff.js')).diff(before, after, flags)));
  addServerFlags(
    defineCommand(program, 'probe', 'call read-only tools in ways that their schemas forbid; runs real handlers', [
      'probe',
      'probe --base origin/main',
    ]),
  )
    .addOption(base())
    .addOption(failOn())
    .addOption(format())
    .action(checking('only'));
  defineGuardCommands(program, finish);
  defineLoginCommands(program, finish);
  defineCommand(program, 'explain', 'explain a rule with an example, or list all rules', [
    'explain debug-tool',
    'explain enum-removed',
  ])
    .argument('[rule]')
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
    process.stderr.write(`driftgate: ${error instanceof Failure ? visible(error.message) : describeError(error)}\n`);
    return 2;
  }
}
