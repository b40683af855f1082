// What a client's entry becomes in the client's file.

import { realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute } from 'node:path';
import { asList, eachString, isObject, type JsonObject, listEntries, own, quote } from '../../core/model/index.js';
import {
  describeLaunch,
  type ListedEntry,
  listMentions,
  nameInputVariable,
  type ServerEntry,
  SYSTEM_VARIABLE,
  VARIABLE,
} from '../../project/index.js';
import { spellVariable } from './client-file.js';
import { affectsGuard } from './values.js';

/** Writes the variables of a text as this client's entry writes them. */
function createSpeller({ raw }: ListedEntry): (text: string) => string {
  const written = new Map([['$', '$']]);
  eachString(raw.value, (text) => {
    for (const [whole, name = ''] of text.matchAll(VARIABLE)) {
      if (name.startsWith('input:')) written.set(nameInputVariable(name.slice('input:'.length)), whole);
      else if (whole.startsWith('${env:')) written.set(name, whole);
    }
  });
  return (text) => text.replace(VARIABLE, (whole, name: string) => written.get(name) ?? whole);
}

/** The `env` and Codex's `env_vars` that hand the guard each variable of the config's `entry`. */
export function passVariables(listed: ListedEntry, entry: ServerEntry, given: Map<string, string>): JsonObject {
  const { value, table } = listed.raw;
  const spell = createSpeller(listed);
  const before = describeLaunch(listed.entry).env;
  const mentioned = listMentions(listed.entry).map(({ name }) => name);
  const isRenamed = (key: string): boolean =>
    !mentioned.includes(key) && listMentions([entry.env?.[key]]).some(({ name }) => name !== key && given.has(name));
  const env = Object.fromEntries(
    listEntries(own(value, 'env')).filter(([key]) => !affectsGuard(key) && !isRenamed(key)),
  );
  const passedOn = [...asList(own(value, 'env_vars'))];
  const isCodex = table[0] === 'mcp_servers';
  const passOn = (name: string, text: string | undefined): void => {
    if (!isCodex && text !== undefined) env[name] ??= text;
    if (isCodex && !(name in env) && !passedOn.some((one) => (own(one, 'name') ?? one) === name)) passedOn.push(name);
  };
  for (const [name, text] of given) {
    if (name in env && before[name] === text) continue;
    const [source] = listMentions([text]);
    if (!isCodex || !source) env[name] = spell(text);
    else if (source.name !== name)
      throw listed.origin.fail(
        [],
        `Codex cannot pass ${quote(source.name)} on as ${quote(name)}, which the config uses; rename one`,
      );
  }
  // Sample calls are not made by the guard.
  const used = { ...entry, calls: undefined, variants: undefined };
  for (const { name, fallback } of listMentions(used).filter((one) => !SYSTEM_VARIABLE.test(one.name))) {
    const asWritten = spell(`\${${name}}`);
    // An optional variable may be another client's credential.
    if (fallback === '' && !mentioned.includes(name)) continue;
    passOn(name, asWritten === `\${${name}}` ? spellVariable(listed, name, fallback !== undefined) : asWritten);
  }
  return {
    ...((Object.keys(env).length > 0 || isObject(own(value, 'env'))) && { env }),
    ...(passedOn.length > 0 && { env_vars: passedOn }),
  };
}

/**
 * The `entry` that starts the guard, as its client needs it. A person's own file gets absolute paths, since a desktop client has
 * no shell's `PATH`, and cannot start npm's shims on Windows.
 */
export function adaptToClient(listed: ListedEntry, entry: JsonObject, isPersonal: boolean): JsonObject {
  const transports = ['type', 'transport', 'transportType'].filter((key) => typeof entry[key] === 'string');
  const local = { ...entry, ...Object.fromEntries(transports.map((key) => [key, 'stdio'])) };
  if (!isPersonal) return local;
  const guarded = {
    ...local,
    command: process.execPath,
    args: [realpathSync(process.argv[1] ?? ''), ...asList(entry.args)],
  };
  const [program = ''] = describeLaunch(listed.entry).command ?? [];
  if (!isAbsolute(program)) return guarded;
  // The config names a program without its folder.
  const path = [dirname(program), own(entry.env, 'PATH') ?? process.env.PATH].join(delimiter);
  return { ...guarded, env: { ...Object.fromEntries(listEntries(entry.env)), PATH: path } };
}
