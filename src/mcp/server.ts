import { Failure, quote, type SampleCall } from '../core/model/index.js';
import type { Channel, ChannelOptions } from './channel.js';
import type { TempFolder } from './command.js';

/** What a workflow filled into a line of `env` or `headers`, a word of `command`, or the `url`, as from a secret. */
export type FindFilledPart = (text: string) => string | undefined;

/** A server as flags or an action's inputs give it. */
export interface ServerOptions {
  command?: string[];
  url?: string;
  /** `KEY=value`, or a bare `KEY`. */
  env: string[];
  /** `Name: value`. */
  headers: string[];
  timeout?: number;
  settle?: number;
  findFilledPart?: FindFilledPart;
}

export function splitHeader(line: string): [string, string] {
  const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:(.*)$/s.exec(line) ?? [];
  if (name === undefined || value === undefined) throw new Failure('a header must have the form `Name: value`');
  return [name, value.trim()];
}

export function splitVariable(line: string): [string, string | undefined] {
  const [, name, value] = /^([A-Za-z_][\w.-]*)(?:=(.*))?$/s.exec(line) ?? [];
  if (name === undefined) throw new Failure('a variable must have the form `KEY=value`, or be a bare `KEY`');
  return [name, value];
}

/** The value for an entry's `${NAME}`: what `--env` or the input `env` sets, or else our own environment. */
export function readVariable(name: string, { env }: Pick<ServerOptions, 'env'>): string | undefined {
  const given = env.map(splitVariable).findLast(([key]) => key === name)?.[1];
  return given ?? (Object.hasOwn(process.env, name) ? process.env[name] : undefined);
}

export interface OAuth {
  issuer?: string;
  clientId?: string;
  clientSecret?: string;
  refreshToken?: string;
  scopes?: string[];
}

export interface SetupCall {
  tool: string;
  arguments?: Record<string, unknown>;
}

/** All that it takes to reach one server. */
export interface Server {
  name: string;
  command?: string[];
  cwd: string;
  env: Record<string, string>;
  url?: string;
  headers: Record<string, string>;
  /** In seconds. */
  timeout: number;
  /** In seconds. */
  settle: number;
  setup: SetupCall[];
  calls: SampleCall[];
  /** What `${tmpDir}` stands for, if the entry uses it. It is emptied before each boot. */
  tmpDir?: TempFolder;
  /** Patterns for the URIs of the resources to pin. */
  resources: string[];
  oauth?: OAuth;
  /** The `scopes` of the server's ceiling. It is a function, since a guard's policy changes as it runs. */
  readMaxScopes?(): string[] | undefined;
  /** Is told the scopes of each token before it is used. */
  onScopes?(scopes: string[]): void;
  /** The error from filling in `oauth`'s client secret or refresh token. Thrown only if there is no stored login. */
  missingCredential?: Failure;
  protocolVersion?: string;
  clientName?: string;
  /** The named values that came from outside the repository: from our environment, an `envFile` or a workflow. */
  variables: Record<string, string>;
  /** Named values that the server may read by itself, as from a `.env` file. Those that look like credentials are secrets. */
  nearby?: [string, string][];
  /** The texts that a workflow filled into the action's inputs. */
  filledIn?: string[];
  /** Temporary folders, each with the folder of the checkout that it stands for in what the server lists. */
  aliases?: Record<string, string>;
  /** Opens a channel of the caller's own. `command` and `url` are then not used to connect. */
  open?(options: ChannelOptions): Channel;
  /** Set by the library. The environment's proxy is not used, nor is a stored login unless the entry has `oauth`. */
  isolated?: boolean;
}

export const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export const DEFAULT_TIMEOUT = 60;
export const DEFAULT_SETTLE = 1;
/** The longest delay that a timer can hold. */
const MAX_TIMEOUT = 2_000_000;

export function isHttpUrl(text: string): boolean {
  return URL.canParse(text) && /^https?:$/.test(new URL(text).protocol);
}

export function findUrlProblem(url: string): string | undefined {
  if (!isHttpUrl(url)) return 'the `url` must start with `http://` or `https://`';
  const { username, password } = new URL(url);
  return username || password ? 'the `url` holds a user name or password; send them in a header' : undefined;
}

function checkHeaders(headers: Server['headers']): void {
  for (const [name, value] of Object.entries(headers)) {
    if (/[^\t -~\x80-\xff]/.test(value))
      throw new Failure(`the header ${quote(name)} holds a character that HTTP does not allow`);
  }
}

/** Adds the variables and headers that flags give, and checks the result. */
export function completeServer(server: Server, options: ServerOptions): Server {
  const env = { ...server.env };
  const headers = { ...server.headers };
  const variables = { ...server.variables };
  for (const line of options.env) {
    const [name, value = process.env[name]] = splitVariable(line);
    if (value === undefined) {
      // Show only a conventional variable name: a line of a multi-line secret also parses as a bare key.
      const isShown = /^[A-Z_][A-Z\d_]*$/.test(name) && !options.findFilledPart?.(line);
      const shownName = isShown ? quote(name) : 'that a bare key names';
      throw new Failure(`the variable ${shownName} is not set; set it, or give it as \`KEY=value\``);
    }
    // The value of `KEY=$KEY` came from our environment too.
    if (value === process.env[name] || options.findFilledPart?.(line)) variables[name] = value;
    env[name] = value;
  }
  for (const line of options.headers) {
    const [name, value] = splitHeader(line);
    if (options.findFilledPart?.(line)) variables[name.toLowerCase()] = value;
    headers[name] = value;
  }
  checkHeaders(headers);
  const given = [...(options.command ?? []), options.url ?? '', ...options.env, ...options.headers];
  const filledIn = given.flatMap((text) => options.findFilledPart?.(text) ?? []);
  return { ...server, env, headers, variables, filledIn, timeout: Math.min(server.timeout, MAX_TIMEOUT) };
}

/** The server that flags or an action's inputs describe. */
export function resolveOptions(name: string, options: ServerOptions): Server {
  const { command, url, timeout = DEFAULT_TIMEOUT, settle = DEFAULT_SETTLE } = options;
  const problem = url === undefined ? undefined : findUrlProblem(url);
  if (problem) throw new Failure(problem);
  const unset = { setup: [], calls: [], resources: [], env: {}, headers: {}, variables: {} };
  return completeServer({ ...unset, name, command, url, timeout, settle, cwd: process.cwd() }, options);
}
