// The one table of options. The flags, the action's inputs, action.yml, the keys that a server's entry shares with them
// and the command for a stale snapshot are all made from it.

import { FAIL_LEVELS, Failure, findNearest, quote, suggestName } from '../core/model/index.js';
import { FORMATS } from '../core/report/index.js';
import { DEFAULT_SETTLE, DEFAULT_TIMEOUT } from '../mcp/index.js';
import { splitCommandLine } from './config/launch.js';

interface OptionType<T> {
  /** `what` names the flag or the input in an error. */
  parse(text: string, what: string): T;
  choices?: readonly string[];
}

const TEXT: OptionType<string> = { parse: (text) => text };

function oneOf<const T extends string>(choices: readonly T[]): OptionType<T> {
  return {
    choices,
    parse(text, what) {
      const chosen = choices.find((one) => one === text.toLowerCase());
      if (chosen) return chosen;
      throw new Failure(`${what} cannot be ${quote(text)}; ${suggestName(text, choices)}`);
    },
  };
}

/** As a flag it takes no value. */
const SWITCH: OptionType<boolean> = { parse: (text, what) => oneOf(['true', 'false']).parse(text, what) === 'true' };

export interface NumberType extends OptionType<number> {
  fits(value: number): boolean;
  expected: string;
  /** The same range in JSON Schema's keywords. */
  range: Record<string, number>;
}

function numberIn(expected: string, range: { minimum?: number; exclusiveMinimum?: number }): NumberType {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = range;
  const fits = (value: number): boolean => Number.isFinite(value) && value >= minimum && value > exclusiveMinimum;
  const parse = (text: string, what: string): number => {
    if (text.trim() !== '' && fits(Number(text))) return Number(text);
    throw new Failure(`${what} must be ${expected}, not ${quote(text)}`);
  };
  return { parse, fits, expected, range };
}

const SECONDS = numberIn('a number of seconds above 0', { exclusiveMinimum: 0 });
const SECONDS_OR_ZERO = numberIn('a number of seconds, 0 or more', { minimum: 0 });

const PORT: OptionType<number> = {
  parse(text, what) {
    if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
    throw new Failure(`${what} must be a number from 0 to 65535`);
  },
};

const COMMAND_LINE: OptionType<string[]> = {
  parse(line, what) {
    const words = splitCommandLine(line, what);
    if (/^\w+=/.test(words[0] ?? '')) throw new Failure(`${what} starts with a variable; move it to the input \`env\``);
    return words;
  },
};

/** A day or a moment, as the audit log writes it. */
const TIME: OptionType<string> = {
  parse(text, what) {
    const time = /^\d{4}-\d\d-\d\d(?:$|T)/.test(text) && new Date(text.replace(/T[\d:.]+$/, '$&Z')).toJSON();
    if (time) return time;
    throw new Failure(
      `${what} must be a day such as 2027-03-01 or a time such as 2027-03-01T09:30, not ${quote(text)}`,
    );
  },
};

export const DRIFT_ACTIONS = ['refuse', 'pin'] as const;
const KEY_FILES = { flag: '--key <file>', separator: /\n/ } as const;

export interface OptionRow {
  /** In commander's notation. */
  flag?: string;
  input?: string;
  /** Without one, the value is text. */
  type?: OptionType<unknown>;
  /** Makes it a list of texts. The flag may be repeated, and the input is split here. */
  separator?: RegExp;
  /** The value if none is given, as a user would write it. */
  default?: string;
  /** A default that only the help shows, since the code must know whether the option was given. */
  implied?: string;
  /** Whether a server's entry has a key of the same name, which wins. Its type must be a `NumberType`. */
  inEntry?: true;
  required?: true;
  about: string;
}

export const OPTIONS = {
  command: {
    input: 'command',
    type: COMMAND_LINE,
    about: 'Starts the server. Quoted as in a POSIX shell but run without one, so write paths with `/`.',
  },
  url: {
    flag: '--url <url>',
    input: 'url',
    about: 'A Streamable HTTP or SSE endpoint. With a command, it is waited for.',
  },
  env: {
    flag: '--env <KEY=value>',
    input: 'env',
    separator: /\n/,
    about: 'Variables for the server, each as `KEY=value`. A bare `KEY` passes your value on.',
  },
  headers: {
    flag: '--header <Name: value>',
    input: 'headers',
    separator: /\n/,
    about: 'Headers for an HTTP server, each as `Name: value`.',
  },
  config: {
    flag: '--config <file>',
    input: 'config',
    implied: 'driftgate.json',
    about: 'The config. Snapshots lie beside it.',
  },
  servers: {
    flag: '--server <name>',
    input: 'servers',
    separator: /[\s,]+/,
    about: 'The servers to work on, or else all. With a command or a URL, the name of that server.',
  },
  timeout: {
    flag: '--timeout <seconds>',
    input: 'timeout',
    type: SECONDS,
    implied: String(DEFAULT_TIMEOUT),
    inEntry: true,
    about: 'Seconds for one server to boot and list.',
  },
  settle: {
    flag: '--settle <seconds>',
    input: 'settle',
    type: SECONDS_OR_ZERO,
    implied: String(DEFAULT_SETTLE),
    inEntry: true,
    about: 'Seconds that a server which declares `listChanged` must be quiet before its lists count as complete.',
  },

  base: { flag: '--base <ref>', about: 'Compare with the commit at which HEAD branched off this git ref.' },
  failOn: {
    flag: '--fail-on <level>',
    input: 'fail-on',
    type: oneOf(FAIL_LEVELS),
    default: 'high',
    about: 'The least severity that fails. `never` also lets a stale snapshot pass, but not an error.',
  },
  format: { flag: '--format <format>', type: oneOf(FORMATS), default: 'text', about: 'How to print the report.' },
  release: {
    flag: '--release <version>',
    about: "Fail only if this version is a smaller step from the first ref's than the changes demand.",
  },
  check: {
    flag: '--check',
    type: SWITCH,
    default: 'false',
    about: 'Write nothing, and fail if the file is out of date.',
  },
  gate: {
    flag: '--gate <changes>',
    type: oneOf(['all', 'breaking', 'none']),
    default: 'all',
    about: 'Which changes to the tools need approval.',
  },
  snapshot: {
    flag: '--no-snapshot',
    type: SWITCH,
    default: 'true',
    about: 'Commit no snapshot of your own servers, and have each check build the base commit instead.',
  },
  commitSnapshot: {
    flag: '--commit-snapshot',
    input: 'commit-snapshot',
    type: SWITCH,
    default: 'false',
    about: "Have the workflow commit a stale snapshot to the pull request's branch.",
  },
  calls: {
    flag: '--calls',
    type: SWITCH,
    default: 'false',
    about: 'Call each read-only tool in every check, and pin the shape of its result.',
  },
  forks: {
    flag: '--forks',
    type: SWITCH,
    default: 'false',
    about:
      'Also write the workflows that comment on forks, and let a review approve the pull requests of forks and Dependabot.',
  },

  workingDirectory: {
    input: 'working-directory',
    default: '.',
    about: 'Paths start here. Each folder and set of servers keeps a comment of its own.',
  },
  mode: {
    input: 'mode',
    type: oneOf(['check', 'snapshot', 'comment']),
    default: 'check',
    about: '`snapshot` writes the snapshots, and `comment` posts the `report` of an earlier job.',
  },
  report: { input: 'report', about: 'For `mode: comment`, the JSON report to post. It is treated as untrusted.' },
  comment: {
    input: 'comment',
    type: SWITCH,
    default: 'true',
    about: '`false` leaves only the job summary and the annotations: no comment and no issue.',
  },
  probe: {
    input: 'probe',
    type: SWITCH,
    default: 'false',
    about: "Also call the server's handlers, as `driftgate probe` does.",
  },
  sarifFile: { input: 'sarif-file', about: 'Where to write SARIF 2.1.0.' },
  token: {
    input: 'github-token',
    about:
      'Reads the base commit and the approvals, and keeps the comment, the label and the issue. Teams among the approvers need a token that may read them.',
  },

  audit: {
    flag: '--audit <file>',
    implied: "a file in the user's state folder",
    about: 'The audit log, or `-` for the standard error.',
  },
  pins: {
    flag: '--pins <url>',
    about:
      'The URL of a `.dsse` file, which takes the place of the snapshot and the config. It is fetched every five minutes.',
  },
  pinsFolder: {
    flag: '--pins <url>',
    about: "The URL of the folder that holds the `.dsse` files. Each guard takes its server's pins from there.",
  },
  key: {
    ...KEY_FILES,
    about: 'A public key. The snapshot, the policy and the command must be signed with one of these.',
  },
  onDrift: {
    flag: '--on-drift <action>',
    type: oneOf(DRIFT_ACTIONS),
    implied: "the entry's `onDrift`, or `refuse`",
    about:
      '`pin` keeps a changed tool working under its pinned text, for calls that fit both schemas, unless the change has a signal.',
  },
  observe: {
    flag: '--observe',
    type: SWITCH,
    default: 'false',
    about: 'Refuse and hide only what `policy.deny` lists, and log what else would have been refused.',
  },
  maxAge: {
    flag: '--max-age <seconds>',
    type: SECONDS_OR_ZERO,
    default: '0',
    about: 'How old a listing may be when a call is checked against it.',
  },
  privateKey: { ...KEY_FILES, required: true, about: 'An Ed25519 private key in PEM form.' },
  publicKey: { ...KEY_FILES, required: true, about: 'An Ed25519 public key in PEM form.' },
  auditFormat: {
    flag: '--format <format>',
    type: oneOf(['text', 'json']),
    default: 'text',
    about: 'How to print the summary.',
  },
  user: { flag: '--user <name>', about: "Only this user's records." },
  tool: {
    flag: '--tool <name>',
    about: 'Only the records about this tool, prompt or resource; * stands for any text.',
  },
  since: { flag: '--since <time>', type: TIME, about: 'Only the records from this day or time on, in UTC.' },
  until: { flag: '--until <time>', type: TIME, about: 'Only the records before this day or time, in UTC.' },
  head: { flag: '--head <hash>', about: 'A head hash noted earlier, which also catches a cut tail.' },

  scopes: { flag: '--scope <scope>', separator: /\s+/, about: 'More scopes to ask for.' },
  clientId: {
    flag: '--client-id <id>',
    about: 'A client that is registered with the issuer. Without it, a new one is registered.',
  },
  port: {
    flag: '--port <port>',
    type: PORT,
    default: '0',
    about: 'The port of the redirect to http://127.0.0.1:PORT/callback; 0 is any.',
  },
  loginTimeout: {
    flag: '--timeout <seconds>',
    type: SECONDS,
    default: '300',
    about: 'How long to wait for the browser.',
  },
} as const satisfies Record<string, OptionRow>;

type Table = typeof OPTIONS;
export type OptionKey = keyof Table;
type KeysWith<Part> = { [Key in OptionKey]: Table[Key] extends Part ? Key : never }[OptionKey];
type ValueOf<Row> = Row extends { separator: RegExp }
  ? string[]
  : Row extends { type: OptionType<infer T> }
    ? T
    : string;
type AlwaysSet = KeysWith<{ default: string } | { separator: RegExp } | { required: true }>;

export type OptionValues<Keys extends OptionKey> = { [Key in Keys & AlwaysSet]: ValueOf<Table[Key]> } & {
  [Key in Exclude<Keys, AlwaysSet>]?: ValueOf<Table[Key]>;
};

const listKeysWith = <Field extends keyof OptionRow>(field: Field): KeysWith<Record<Field, unknown>>[] =>
  Object.entries(OPTIONS).flatMap(([key, row]) => (field in row ? [key as KeysWith<Record<Field, unknown>>] : []));

/** The options that a server's entry has too. */
export const ENTRY_OPTIONS = listKeysWith('inEntry');
/** The options of every command that boots or reaches servers. */
export const SERVER_OPTIONS = ['config', 'servers', ...ENTRY_OPTIONS, 'env', 'url', 'headers'] as const;
export const INPUT_OPTIONS = listKeysWith('input');

/** What flags and the action's inputs have in common. */
export type Options = OptionValues<(typeof SERVER_OPTIONS)[number] | 'command'>;
export type Inputs = OptionValues<(typeof INPUT_OPTIONS)[number]>;

/** `--timeout` for `timeout`. */
export function nameFlag(key: KeysWith<{ flag: string }>): string {
  return OPTIONS[key].flag.replace(/ .*/, '');
}

/** Checks and converts options. `find` gives an option's text or list, if it was given, and its name for errors. */
export function parseOptions<Key extends OptionKey>(
  keys: readonly Key[],
  find: (row: OptionRow, key: Key) => [given: string | string[] | undefined, what: string],
): OptionValues<Key> {
  const values = keys.map((key) => {
    const row: OptionRow = OPTIONS[key];
    const [given = row.separator ? [] : row.default, what] = find(row, key);
    return [key, typeof given === 'string' ? (row.type ?? TEXT).parse(given, what) : given];
  });
  return Object.fromEntries(values);
}

/** The options that a caller of the library gave. A misspelt one is an error, since it would silently do nothing. */
export function parseGiven<Key extends OptionKey>(keys: readonly Key[], given: object): OptionValues<Key> {
  const unknown = Object.keys(given).find((name) => !keys.some((key) => key === name));
  if (unknown) throw new Failure(`unknown option ${quote(unknown)}; ${suggestName(unknown, keys)}`);
  return parseOptions(keys, ({ separator }, key) => {
    const value = Reflect.get(given, key);
    return [separator ? [value ?? []].flat().map(String) : value?.toString(), quote(key)];
  });
}

/** Reads the environment as `@actions/core` would, so that the server can boot while that library loads. */
export function readInputs(): Inputs {
  const names: string[] = INPUT_OPTIONS.map((key) => OPTIONS[key].input);
  for (const variable of Object.keys(process.env).filter((key) => key.startsWith('INPUT_'))) {
    // A job may have its own `INPUT_*` variables, so reject only names that look like a mistyped input.
    const name = variable.slice('INPUT_'.length).toLowerCase();
    const inputLike = name.includes('-') || name === 'token' || findNearest(name, names) !== undefined;
    if (inputLike && !names.includes(name)) {
      throw new Failure(`unknown input ${quote(name)} under \`with\`; ${suggestName(name, names)}`);
    }
  }
  return parseOptions(INPUT_OPTIONS, ({ input = '', separator }) => {
    const text = process.env[`INPUT_${input.toUpperCase()}`]?.trim() || undefined;
    const items = separator && text?.split(separator).map((item) => item.trim());
    return [items?.filter((item) => item !== '' && !item.startsWith('#')) ?? text, `the input ${quote(input)}`];
  });
}
