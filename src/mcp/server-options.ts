import { Failure } from '../core/model/index.js';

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
