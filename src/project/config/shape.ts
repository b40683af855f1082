import * as z from 'zod/mini';
import {
  CALL_KINDS,
  MAX_VARIANTS,
  quote,
  quoteAll,
  suggestName,
  VARIANT_NAME,
  valueAt,
} from '../../core/model/index.js';
import { optional, policyShape, text, texts } from '../../core/rules/index.js';
import { DRIFT_ACTIONS, ENTRY_OPTIONS, type NumberType, OPTIONS } from '../options.js';
import { type ConfigFile, failureAt, type KeyPath } from './files.js';

/** A variable or header that is `null` is left out. */
export const variablesShape = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null()], 'must be a string'),
);

const setupShape = z.strictObject({
  tool: text,
  arguments: z.optional(z.record(z.string(), z.unknown())),
});

const callShape = z
  .strictObject({
    tool: optional(
      'The tool to call. With * for any text, a call is made up for each matching tool that the probe may call.',
      text,
    ),
    prompt: optional('The prompt to get.', text),
    resource: optional('The URI of the resource to read.', text),
    arguments: z.optional(z.record(z.string(), z.unknown())),
    pin: optional(
      'With true, the result joins the snapshot. With "shape", its structure does, and with "tools", the tools that it holds.',
      z.literal([true, false, 'shape', 'tools']),
    ),
    expect: optional('The server must refuse the call.', z.literal('error')),
    legacy: optional('Older clients still send this call. It need not be listed or fit the schema.', z.boolean()),
  })
  .check(
    z.refine(
      (call) => CALL_KINDS.filter((kind) => call[kind] !== undefined).length === 1,
      'must have exactly one of `tool`, `prompt` and `resource`',
    ),
    z.refine(({ resource, arguments: given }) => !resource || !given, 'must have no `arguments` beside `resource`'),
    z.refine(({ prompt, pin }) => !prompt || pin !== 'tools', 'cannot pin the tools of a `prompt`'),
    z.refine(({ expect, pin }) => !expect || !pin, 'cannot `pin` a call that is to fail'),
    z.refine(
      ({ tool, pin, ...rest }) => !tool?.includes('*') || (Object.keys(rest).length === 0 && pin !== 'tools'),
      'has a pattern in `tool`, so it takes only a `pin` of true or "shape"',
    ),
  );

export const oauthShape = z.strictObject({
  issuer: optional('The authorization server. Credentials go to no other.', text),
  clientId: optional('The client that is registered there.', text),
  clientSecret: optional('For the client-credentials grant; write it as ${VAR}.', text),
  refreshToken: optional('Instead of `clientSecret`; write it as ${VAR}.', text),
  scopes: optional(
    'The scopes to ask for.',
    z.array(text.check(z.regex(/^\S+$/, 'must be one scope, without spaces'))),
  ),
});

const toField = ({ about, type }: { about: string; type: NumberType }): z.ZodMiniOptional<z.ZodMiniNumber<number>> =>
  optional(about, z.number().check(z.refine(type.fits, `must be ${type.expected}`), z.meta(type.range)));

/** The keys that are flags and inputs too. */
const sharedFields = Object.fromEntries(ENTRY_OPTIONS.map((key) => [key, toField(OPTIONS[key])])) as Record<
  (typeof ENTRY_OPTIONS)[number],
  ReturnType<typeof toField>
>;

const { timeout, ...otherSharedFields } = sharedFields;

/** How to capture a server. */
const captureFields = {
  ...otherSharedFields,
  setup: optional(
    'Calls to make before listing, for tools that a call unlocks; arguments may hold ${VAR}.',
    z.array(setupShape),
  ),
  calls: optional('Sample requests that must succeed at each capture; they may hold ${VAR}.', z.array(callShape)),
  resources: optional('The URIs of the listed resources to pin; * stands for any text.', texts),
  onDrift: optional(
    'What the guard does with a changed tool, unless `--on-drift` says otherwise.',
    z.enum(DRIFT_ACTIONS),
  ),
  protocolVersion: optional('The protocol revision to speak.', z.iso.date('must be a revision such as 2025-11-25')),
  clientName: optional('The name to give in the handshake, in the place of `driftgate`.', text),
};

/** How to start or reach a server. */
const launchFields = {
  command: optional('The program that starts the server, or a whole command line.', text),
  args: optional('Its arguments.', z.array(z.string())),
  env: optional('Variables for the server; values may hold ${VAR} and ${VAR:-default}.', variablesShape),
  envFile: optional('A file of `KEY=value` lines with more variables. It is skipped if it is missing.', text),
  cwd: optional('The folder to start it in.', text),
  url: optional('A Streamable HTTP or SSE endpoint. With `command`, it is waited for.', text),
  headers: optional('HTTP headers; values may hold ${VAR} and ${VAR:-default}.', variablesShape),
  oauth: optional('How to sign in without a person.', oauthShape),
  type: optional("Allowed so that a client's entry can be pasted; the transport is detected.", z.string()),
  timeout,
};

const variantsShape = z
  .record(
    z.string().check(z.regex(VARIANT_NAME)),
    z.strictObject({ ...launchFields, ...captureFields }),
    'must be an object whose keys are names of letters, digits, `_`, `.` and `-`',
  )
  .check(z.refine((all) => Object.keys(all).length <= MAX_VARIANTS, `must hold at most ${MAX_VARIANTS} variants`));

/**
 * The keys of an entry that no client knows. A client's file may have them too, `protect` moves them to the config, and
 * the matcher takes them from it. `timeout` is not among them, since clients have one of their own.
 */
export const ownFields = {
  ...captureFields,
  ships: optional(
    "Files that tell users how to start the server: `package.json`, `pyproject.toml`, or a plugin's or client's file.",
    texts,
  ),
  variants: optional('Other ways to start or greet the server. Each replaces some keys of this entry.', variantsShape),
};
export const OWN_KEYS = Object.keys(ownFields) as (keyof typeof ownFields)[];

export const entryShape = z.strictObject({ ...launchFields, ...ownFields });

/** A server's entry, from `driftgate.json` or translated from a client's file. */
export type ServerEntry = z.infer<typeof entryShape> & {
  /** Variables that need not be set. If one is unset, the `env` or `headers` key that refers to it is left out. */
  optionalVariables?: string[];
  /** The seconds that the client waits for this server to start. */
  clientTimeout?: number;
  /** A variable in which the client tells the server the project's folder. */
  projectVariable?: string;
};

const approvalShape = z.strictObject({
  label: optional('The label that approves.', text),
  approvers: optional(
    'The logins and `@org/team` entries that may approve, instead of everyone with write access.',
    z.array(text.check(z.regex(/^@?[^\s@/]+(?:\/[^\s@/]+)?$/, 'must be a login, or a team as `@org/team`'))),
  ),
  reviews: optional('Whether an approving review counts as the label does.', z.boolean()),
  author: optional("Whether the pull request's author may approve.", z.boolean()),
});

export const watchShape = z.strictObject({
  assignees: optional(
    'The logins to assign it to.',
    z.array(text.check(z.regex(/^@?[^\s@/]+$/, 'must be a login; GitHub assigns no team'))),
  ),
  labels: optional('The labels to give it.', texts),
});

/** `driftgate.json`. The published JSON Schema is made from this. */
export const configShape = z.strictObject({
  $schema: z.optional(z.string()),
  build: optional('A shell line that makes a fresh copy of a commit ready to boot. It runs in this folder.', text),
  snapshot: optional('With false, the base commit is built, and only external servers have a snapshot.', z.boolean()),
  mcpServers: optional(
    "The servers, or the paths of the clients' files that list them.",
    z.union(
      [text, texts, z.record(z.string(), entryShape)],
      'must be an object, the path of a file, or a list of paths',
    ),
  ),
  servers: optional(
    "More servers, for a config whose `mcpServers` points at clients' files.",
    z.record(z.string(), entryShape),
  ),
  external: optional("Other people's servers. A pull request contacts one only if it can have changed it.", texts),
  protected: optional("Clients' files in which every server must be behind the guard.", texts),
  mask: optional('Regular expressions for text that differs on each boot.', texts),
  approval: optional('Who approves, and how. Read from the base commit.', approvalShape),
  watch: optional('The issue that a scheduled run opens.', watchShape),
  policy: optional('What must never be served.', policyShape),
  probe: optional(
    'What `driftgate probe` may call besides read-only tools.',
    z.strictObject({
      tools: optional('Tools that are safe to call; * stands for any text.', texts),
      unlisted: optional('Names that must not answer.', texts),
    }),
  ),
});

export type Settings = z.infer<typeof configShape>;

type Issue = z.core.$ZodIssue;

const EXPECTED: Record<string, string> = {
  array: 'a list',
  object: 'an object',
  record: 'an object',
  int: 'a whole number',
};

/** The keys that `shape` allows at `path`. */
function listKeysAt(shape: z.core.$ZodType | undefined, path: KeyPath): string[] {
  const [key, ...rest] = path;
  if (shape instanceof z.ZodMiniOptional) return listKeysAt(shape.def.innerType, path);
  if (shape instanceof z.ZodMiniUnion) return shape.def.options.flatMap((option) => listKeysAt(option, path));
  if (shape instanceof z.ZodMiniRecord) return listKeysAt(shape.def.valueType, rest);
  if (shape instanceof z.ZodMiniArray) return listKeysAt(shape.def.element, rest);
  if (!(shape instanceof z.ZodMiniObject)) return [];
  return key === undefined ? Object.keys(shape.shape) : listKeysAt(shape.shape[key], rest);
}

/** A union reports the issues of all its branches. Keeps those of the branch whose type the value has. */
function flatten(issue: Issue): Issue[] {
  const meant =
    issue.code === 'invalid_union' && issue.errors.find((issues) => issues.some(({ path }) => path.length > 0));
  return meant ? meant.flatMap((inner) => flatten({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

/** The value at `at` in a file, if it has the shape; otherwise a failure with the place and the fix. */
export function parseWithShape<T>(shape: z.ZodMiniType<T>, file: ConfigFile, at: KeyPath = []): T {
  const result = shape.safeParse(valueAt(file.content, at.map(String)));
  if (result.success) return result.data;
  const issues = result.error.issues.flatMap(flatten);
  // A misspelt key is also a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  const path = [...at, ...(issue.path as KeyPath)];
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0] ?? '';
    throw failureAt(
      file,
      [...path, key],
      `unknown key ${quote(key)}; ${suggestName(key, listKeysAt(shape, issue.path as KeyPath))}`,
    );
  }
  const missing = valueAt(file.content, path.map(String)) === undefined;
  const shown = file.given && path[0] === 'mcpServers' ? path.slice(2) : path;
  throw failureAt(file, path, `${quote(shown.join('.'))} ${missing ? 'is missing' : describeRequirement(issue)}`);
}

function describeRequirement(issue: Issue): string {
  if (issue.code === 'invalid_type') return `must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}`;
  return issue.code === 'invalid_value' ? `must be one of ${quoteAll(issue.values.map(String))}` : issue.message;
}
