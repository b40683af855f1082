import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Command, CommanderError, Option } from 'commander';
import { describeError, Failure, getErrorCode, quote, VERSION, visible } from '../core/model/index.js';
import {
  OPTIONS,
  type OptionKey,
  type OptionRow,
  type OptionValues,
  parseOptions,
  SERVER_OPTIONS,
} from '../project/index.js';
import { boot } from './boot.js';

const AUTHORS = 'If you write a server:';
const USERS = "If you use other people's servers, also:";
const CONFIG_OPTIONS = ['config', 'servers'] as const;
const REPORT_OPTIONS = ['failOn', 'format'] as const;
/** With `command` among its options, a command takes the server's command line after `--`. */
const BOOT_OPTIONS = [...SERVER_OPTIONS, 'command'] as const;
const CHECK_OPTIONS = [...BOOT_OPTIONS, 'base', ...REPORT_OPTIONS] as const;

interface CommandSpec<Key extends OptionKey> {
  /** The name and the arguments, in commander's notation. */
  usage: string;
  about: string;
  examples: string[];
  options?: readonly Key[];
  /** Returns the exit status. */
  run?(options: OptionValues<Key>, args: string[]): Promise<number>;
}

function createFlag({ flag = '', about, type, separator, required, ...row }: OptionRow): Option {
  const shownDefault = flag.includes('<') ? (row.default ?? row.implied) : undefined;
  const notes = [type?.choices?.join(', '), separator && 'repeatable', shownDefault && `default: ${shownDefault}`];
  const remark = notes.filter(Boolean).join('; ');
  const option = new Option(flag, remark ? `${about} (${remark})` : about).makeOptionMandatory(required === true);
  return separator ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

/** Is given the chosen command's options, and a function that runs it and returns its exit status. */
type OnCommand = (options: object, run: () => Promise<number>) => void;

/** Adds a command with its flags from the table of options. */
function defineCommand<Key extends OptionKey>(
  parent: Command,
  onCommand: OnCommand,
  { usage, about, examples, options = [], run }: CommandSpec<Key>,
): Command {
  const command = parent
    .command(usage)
    .description(about)
    .addHelpText('after', `\nExamples:\n${examples.map((line) => `  driftgate ${line}`).join('\n')}`);
  const flags = new Map(options.filter((key) => key !== 'command').map((key) => [key, createFlag(OPTIONS[key])]));
  for (const flag of flags.values()) command.addOption(flag);
  // After arguments of its own, a command takes only the server's.
  const own = command.registeredArguments.length;
  const [rest, meaning] = own > 0 ? ['args', "the server's arguments"] : ['command', 'starts the server'];
  // PowerShell drops the `--`, so all that follows the program's name is the server's.
  if (flags.size < options.length)
    command
      .usage(`${usage.replace(/^\S+/, '[options]')} [-- ${rest}...]`)
      .argument(`[${rest}...]`, `${meaning}, after \`--\``)
      .passThroughOptions(own === 0);
  if (!run) return command;
  return command.action(() => {
    const values = parseOptions(options, (_, key) => {
      const flag = flags.get(key);
      if (!flag) return [command.args.length > own ? command.args.slice(own) : undefined, 'the command'];
      const given = command.getOptionValue(flag.attributeName());
      return [given === true ? 'true' : given, quote(flag.long ?? '')];
    });
    onCommand(values, () => run(values, command.args));
  });
}

async function bootAndCheck(
  options: OptionValues<(typeof CHECK_OPTIONS)[number]>,
  probe: 'only' | false,
): Promise<number> {
  const booted = await boot(options, options.base !== undefined);
  return (await import('./check.js')).check(booted, options, probe);
}

/** Each command's code is loaded when it runs, and only after its servers have been spawned. */
export function createProgram(onCommand: OnCommand): Command {
  const program = new Command('driftgate')
    .description("Shows each change to an MCP server's tools, and holds it until a person accepts it.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText(
      'after',
      '\nExamples:\n  driftgate init -- node dist/server.js\n  driftgate check --base origin/main\n\nExit status: 0 passes, 1 fails, 2 could not check.',
    );
  const define = <Key extends OptionKey = never>(spec: CommandSpec<Key>, parent = program): Command =>
    defineCommand(parent, onCommand, spec);

  program.commandsGroup(AUTHORS).helpCommand(true);
  define({
    usage: 'init',
    about: 'write a config, the first snapshots and a workflow',
    examples: ['init', 'init -- node dist/server.js', 'init --no-snapshot --gate breaking -- uv run notes'],
    options: [...BOOT_OPTIONS, 'gate', 'snapshot', 'commitSnapshot', 'calls', 'forks'],
    run: async (options) => (await import('./init.js')).init(options),
  });
  define({
    usage: 'snapshot',
    about: 'write the snapshots',
    examples: [
      'snapshot',
      'snapshot -- node dist/server.js',
      'snapshot --url https://example.com/mcp --header "Authorization: Bearer $TOKEN"',
    ],
    options: BOOT_OPTIONS,
    async run(options) {
      const booted = await boot(options, false);
      return (await import('./snapshot.js')).snapshot(booted);
    },
  });
  define({
    usage: 'check',
    about: 'compare the servers with their snapshots, and apply the policy',
    examples: ['check', 'check --base origin/main --format markdown', 'check -- node dist/server.js'],
    options: CHECK_OPTIONS,
    run: (options) => bootAndCheck(options, false),
  });
  define({
    usage: 'diff <before> <after>',
    about: 'compare two published packages, two commits, or two files: snapshots or saved tools/list results',
    examples: [
      'diff npm:notes@1.0.0 npm:notes@2.0.0 -- --read-only',
      'diff pypi:notes==1.0.0 pypi:notes==2.0.0 --env API_KEY=dummy',
      'diff v1.4.0 HEAD --format changelog',
      'diff v1.4.0 HEAD --release 1.5.0',
      'diff old.json .driftgate/server.json',
      'diff main:.driftgate/server.json .driftgate/server.json',
    ],
    options: ['servers', 'release', ...REPORT_OPTIONS, 'env', 'timeout', 'command'],
    run: async (options, [before = '', after = '']) => (await import('./diff.js')).diff(before, after, options),
  });
  define({
    usage: 'docs <file>',
    about: 'write a table of the tools into a Markdown file',
    examples: ['docs README.md', 'docs README.md --check'],
    options: [...CONFIG_OPTIONS, 'check'],
    run: async (options, [file = '']) => (await import('./docs.js')).docs(file, options),
  });
  define({
    usage: 'probe',
    about: 'call read-only tools to see that they keep to their schemas; runs real handlers',
    examples: ['probe', 'probe --base origin/main'],
    options: CHECK_OPTIONS,
    run: (options) => bootAndCheck(options, 'only'),
  });
  define({
    usage: 'explain [name]',
    about: 'explain a label or a rule, or list them all',
    examples: ['explain debug-tool', 'explain enum-removed'],
    run: async (_, [name]) => (await import('./explain.js')).explain(name),
  });

  program.commandsGroup(USERS);
  define({
    usage: 'protect <file...>',
    about: "put the guard in front of each server in clients' files",
    examples: [
      'protect .mcp.json',
      'protect .vscode/mcp.json .codex/config.toml',
      'protect .mcp.json --pins https://example.com/pins --key public.pem',
    ],
    options: ['config', 'pinsFolder', 'key'],
    run: async (options, files) => (await import('./protect.js')).protect(files, options),
  });
  define({
    usage: 'guard',
    about: 'stand in front of a server, and refuse what its snapshot does not hold',
    examples: [
      'guard --config /repo/driftgate.json --server reports',
      'guard --config /repo/driftgate.json -- node /repo/dist/server.js',
      'guard --pins https://pins.example.com/reports.json.dsse --key public.pem -- npx -y reports@1.4.0',
    ],
    options: [...BOOT_OPTIONS, 'audit', 'pins', 'key', 'observe', 'onDrift', 'maxAge'],
    run: async (options) => (await import('../guard/stdio.js')).runGuard(options),
  });
  const audit = define({
    usage: 'audit',
    about: "work with a guard's audit log",
    examples: ['audit show reports.jsonl', 'audit verify reports.jsonl'],
  });
  define(
    {
      usage: 'show <file...>',
      about: 'sum logs up by tool and decision, and show what changed',
      examples: [
        'audit show ~/.local/state/driftgate/reports*.jsonl',
        "audit show all.jsonl --user ann --tool 'refund_*' --since 2027-03-01",
      ],
      options: ['auditFormat', 'user', 'tool', 'since', 'until'],
      run: async (options, files) => (await import('./audit.js')).showAudit(files, options),
    },
    audit,
  );
  define(
    {
      usage: 'verify <file>',
      about: 'check that no record was edited, removed or moved',
      examples: ['audit verify ~/.local/state/driftgate/reports.jsonl'],
      options: ['head'],
      run: async ({ head }, [file = '']) => (await import('./audit.js')).verifyAudit(file, head),
    },
    audit,
  );
  define({
    usage: 'sign',
    about: 'sign each snapshot with its policy and its command',
    examples: ['sign --key private.pem'],
    options: [...CONFIG_OPTIONS, 'privateKey'],
    run: async (options) => (await import('./sign.js')).sign(options),
  });
  define({
    usage: 'verify',
    about: "check the snapshots' signatures",
    examples: ['verify --key public.pem'],
    options: [...CONFIG_OPTIONS, 'publicKey'],
    run: async (options) => (await import('./sign.js')).verify(options),
  });
  define({
    usage: 'login [server]',
    about: 'sign in to a server in the browser, and keep its tokens',
    examples: ['login billing', 'login --url https://example.com/mcp'],
    options: [...CONFIG_OPTIONS, 'url', 'scopes', 'clientId', 'port', 'loginTimeout'],
    run: async (options, [name]) => (await import('./login.js')).login(name, options),
  });
  define({
    usage: 'logout [server]',
    about: "delete a server's tokens",
    examples: ['logout billing'],
    options: [...CONFIG_OPTIONS, 'url'],
    run: async (options, [name]) => (await import('./login.js')).logout(name, options),
  });
  return program;
}

/** Runs the command that `argv` names, and returns its exit status. */
async function runCommand(argv: string[]): Promise<number> {
  let status = Promise.resolve(0);
  try {
    createProgram((_, run) => {
      status = run();
    }).parse(argv);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
  return status;
}

/** Watches both output streams. The function that it returns waits until they are written, and throws if a write failed. */
function watchOutput(): () => Promise<void> {
  const streams = [process.stdout, process.stderr];
  let failed: Error | undefined;
  const note = (error?: Error | null): void => {
    // A reader such as `head` may leave once it has what it wants.
    if (error && !['EPIPE', 'ECONNRESET', 'EOF'].includes(String(getErrorCode(error)))) failed ??= error;
  };
  for (const stream of streams) stream.on('error', note);
  if (fstatSync(process.stdout.fd).isFile()) {
    // Node's own stream takes a short write to a file, as on a disk that fills up, for a whole one.
    process.stdout._write = (chunk, _, done) => {
      try {
        writeFileSync(process.stdout.fd, chunk);
        done();
      } catch (error) {
        done(error as Error);
      }
    };
  }
  return async () => {
    const busy = streams.filter(({ writableLength }) => writableLength > 0);
    await Promise.all(busy.map((stream) => new Promise((done) => stream.write('', done))));
    // A stream emits its error a tick after it has called back.
    await setImmediate();
    if (failed) throw new Failure(`cannot write the output: ${failed.message}`);
  };
}

export async function runCommandLine(argv: string[]): Promise<number> {
  const finishOutput = watchOutput();
  try {
    const status = await runCommand(argv);
    await finishOutput();
    return status;
  } catch (error) {
    process.stderr.write(`driftgate: ${error instanceof Failure ? visible(error.message) : describeError(error)}\n`);
    return 2;
  }
}
