// The part of a config that decides what a guard lets through to one server. A signature covers it.

import {
  credentialsIn,
  escapeRegExp,
  formatJson,
  isObject,
  type Json,
  type Manifest,
  mapObject,
  namesCredential,
  parseExact,
  sha256,
} from '../core/model/index.js';
import { findCeiling, hiddenText, type Policy } from '../core/rules/index.js';
import { findSecrets, resolveOptions } from '../mcp/index.js';
import type { Config } from './config/config.js';
import { describeLaunch } from './config/launch.js';
import type { ServerEntry } from './config/shape.js';
import { findBuiltIn, nameInputVariable, VARIABLE } from './config/variables.js';

/** What is started or contacted. */
export type Launch = { command?: string[]; url?: string };

/** Terms are published, so they hold variables as they are written, and no secret. */
export interface Terms extends Pick<ServerEntry, 'setup' | 'resources' | 'onDrift'>, Launch {
  /** It has nothing about other servers. */
  policy: Policy;
  mask: string[];
}

/**
 * Replaces each credential with `<secret>`, so that every machine may have its own. Text that only looks like a token
 * may as well name a commit or an account, so its digest takes its place.
 */
function withoutSecrets({ command, url }: Launch): Launch {
  const secrets = findSecrets({ ...resolveOptions('', { env: [], headers: [] }), command, url });
  const conceal = (text: string): string => {
    let rest = text.replace(VARIABLE, (written, name) => (namesCredential(name) ? `\${${name}}` : written));
    for (const { value, bare } of secrets.filter((secret) => !secret.value.includes('${'))) {
      const spellings = [value, encodeURIComponent(value)].map(escapeRegExp).join('|');
      const whole = new RegExp(`(?<![\\w-])(?:${spellings})(?![\\w-])`, 'g');
      rest = rest.replace(whole, bare ? `<sha256:${sha256(value)}>` : '<secret>');
    }
    return rest;
  };
  return { command: command?.map(conceal), url: url && conceal(url) };
}

/** Puts a variable such as `${API_KEY}` in the place of each credential that is written out in a call's arguments. */
function withVariables(value: Json, key = ''): Json {
  if (Array.isArray(value)) return value.map((element) => withVariables(element, key));
  if (isObject(value)) return mapObject(value, withVariables);
  const isLiteral = (secret: string): boolean => !/\$\{\w+\}/.test(secret);
  return credentialsIn(key, String(value)).some(isLiteral) ? `\${${nameInputVariable(key)}}` : value;
}

/** `main` is the server of which this one is a variant. What the two share is allowed in the main server's name. */
function narrowPolicy(policy: Policy, name: string, manifest: Manifest, main?: string): Policy {
  const keepOwn = <Entry extends { server?: string }>(entries: Entry[] = [], other?: string): Entry[] =>
    entries
      .filter(({ server = name }) => server === name || server === other)
      .map((entry) => ({ ...entry, server: undefined }));
  const tools = new Set(manifest.tools.map((tool) => tool.name));
  const severity = policy.rules?.[hiddenText.id];
  return {
    deny: keepOwn(policy.deny),
    sunset: Object.fromEntries(Object.entries(policy.sunset ?? {}).filter(([tool]) => tools.has(tool))),
    ceiling: { [name]: findCeiling(policy, name) },
    allow: keepOwn(policy.allow, main).filter(({ rule }) => rule === hiddenText.id),
    rules: severity ? { [hiddenText.id]: severity } : {},
  };
}

export function readTerms({ settings, targets }: Config, name: string, manifest: Manifest): Terms {
  const { entry = {}, variant } = targets.find((target) => target.name === name) ?? {};
  const terms = {
    policy: narrowPolicy(settings.policy ?? {}, name, manifest, variant?.of),
    mask: settings.mask ?? [],
    setup: entry.setup && withVariables(entry.setup as Json),
    resources: entry.resources,
    onDrift: entry.onDrift,
    ...withoutSecrets(describeLaunch(entry)),
  };
  // Drops the keys that have no value.
  return parseExact(formatJson(terms as Json)) as unknown as Terms;
}

/** One signature serves all systems, so the way that Windows writes a path or a program makes no difference. */
function listWords({ command = [], url = '' }: Launch): string[] {
  return [url, ...command.map((word) => word.replaceAll('\\', '/').replace(/\.(?:exe|cmd)$/i, ''))];
}

/** Each machine fills in a variable for itself, so it stands for any text. */
function fitsTemplate(template: string, word: string): boolean {
  // Each variable gives two pieces: its name and its default.
  const pattern = template.split(VARIABLE).map((piece = '', at) => {
    if (at % 3 !== 1) return at % 3 === 0 ? escapeRegExp(piece) : '';
    return escapeRegExp(findBuiltIn(piece, '')?.replaceAll('\\', '/') ?? '') || '.*';
  });
  return new RegExp(`^${pattern.join('')}$`, 's').test(word);
}

export function hasLaunch({ command, url }: Launch): boolean {
  return command !== undefined || url !== undefined;
}

/** Whether a command and a URL, with their variables filled in, are the ones that the terms name. */
export function fitsLaunch(terms: Terms, { command, url }: Launch): boolean {
  const launch = describeLaunch({ command: command?.[0], args: command?.slice(1), url });
  const templates = listWords(terms);
  const forms = [listWords(launch), listWords(withoutSecrets(launch))];
  const fits = (template: string, at: number): boolean =>
    forms.some((words) => fitsTemplate(template, words[at] ?? ''));
  return forms[0]?.length === templates.length && templates.every(fits);
}
