// How a server is started or reached, in the form that a signature covers. It is published, so it holds no secret.

import { scryptSync } from 'node:crypto';
import { resolve } from 'node:path';
import { escapeRegExp, namesCredential, remember } from '../core/model/index.js';
import { findSecrets, MARKED_TOKEN, resolveOptions, type Secret } from '../mcp/index.js';
import { describeLaunch } from './config/launch.js';
import type { ServerEntry } from './config/shape.js';
import { findBuiltIn, LONE_VARIABLE, VARIABLE } from './config/variables.js';

interface Address {
  command?: string[];
  url?: string;
}

/** Its variables are as the entry writes them. */
export interface SignedLaunch extends Address, Pick<ServerEntry, 'cwd' | 'envFile'> {
  env?: Record<string, string>;
  headers?: Record<string, string>;
}

const SECRET = '<secret>';
const digests = new Map<string, string>();

/**
 * A credential becomes `<secret>`, so that every machine may have its own. Text that only looks like a token may as well
 * name a commit or an account, so a digest takes its place: a slow one, in case it is a password after all.
 */
function nameSecret({ value, bare }: Secret): string {
  if (!bare) return SECRET;
  return remember(digests, value, () => `<scrypt:${scryptSync(value, 'driftgate', 32).toString('hex')}>`);
}

function withoutSecrets({ command, url }: Address): Address {
  const secrets = findSecrets({ ...resolveOptions('', { env: [], headers: [] }), command, url });
  const conceal = (text: string): string => {
    let rest = text
      .replace(VARIABLE, (written, name) => (namesCredential(name) ? `\${${name}}` : written))
      .replace(new RegExp(MARKED_TOKEN, 'g'), SECRET);
    for (const secret of secrets.filter(({ value }) => !value.includes('${'))) {
      const spellings = [secret.value, encodeURIComponent(secret.value)].map(escapeRegExp).join('|');
      // A URL's password may also be its scheme or its user's name, where a gap would give it away.
      const end = secret.url === undefined ? '(?![\\w-])' : '(?=@)';
      rest = rest.replace(new RegExp(`(?<![\\w-])(?:${spellings})${end}`, 'g'), () => nameSecret(secret));
    }
    return rest;
  };
  return { command: command?.map(conceal), url: url && conceal(url) };
}

/** A switch, an origin or a path. Any other value of `env` or a header may be a secret, whatever its name. */
const SETTING = /^(?:true|false|[01]|https?:\/\/[\w.:-]+\/?|(?:\$\{\w+\}|\.{0,2}|~|[a-z]:)(?:[\\/][\w .-]{0,19})*)$/i;

function keepSettings(values: Record<string, string>): Record<string, string> | undefined {
  const isPublic = (name: string, value: string): boolean =>
    (LONE_VARIABLE.test(value) && !/:-[^}]/.test(value)) || (SETTING.test(value) && !namesCredential(name));
  const kept = Object.entries(values).map(([name, value]) => [name, isPublic(name, value) ? value : SECRET]);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function readLaunch(entry: ServerEntry = {}): SignedLaunch {
  const { env, headers, ...address } = describeLaunch(entry);
  const { cwd, envFile } = entry;
  const launch = { ...withoutSecrets(address), cwd, envFile, env: keepSettings(env), headers: keepSettings(headers) };
  return Object.fromEntries(Object.entries(launch).filter(([, value]) => value !== undefined));
}

export function hasCommandOrUrl({ command, url }: Address): boolean {
  return command !== undefined || url !== undefined;
}

const useSlashes = (text: string): string => text.replaceAll('\\', '/');

/** One signature serves all systems, so the way that Windows writes a path or a program makes no difference. */
function listWords({ command = [], url = '' }: Address): string[] {
  return [url, ...command.map((word) => useSlashes(word).replace(/\.(?:exe|cmd)$/i, ''))];
}

/** A variable must have the value that the guard would give it. A credential, or one that only the client knows, may have any. */
function fitsTemplate(template: string, word: string, folder: string): boolean {
  // Each variable gives two pieces: its name and its default.
  const pattern = template.split(VARIABLE).map((piece = '', at, pieces) => {
    if (at % 3 !== 1) return at % 3 === 0 ? escapeRegExp(piece) : '';
    const value = findBuiltIn(piece, folder) ?? (process.env[piece] || pieces[at + 1]);
    return value && piece !== 'tmpDir' && !namesCredential(piece) ? escapeRegExp(useSlashes(value)) : '.*';
  });
  return new RegExp(`^${pattern.join('')}$`, 's').test(word);
}

/**
 * Whether a command and a URL that a client gave, with their variables filled in, are the signed ones. `folder` is that of
 * the signed entry, if this machine has it. An argument may then also be the absolute form of a signed path.
 */
export function fitsCommand(signed: SignedLaunch, { command, url }: Address, folder = ''): boolean {
  const given = describeLaunch({ command: command?.[0], args: command?.slice(1), url });
  const templates = listWords(signed);
  const words = listWords(given);
  const concealed = listWords(withoutSecrets(given));
  const isSamePath = (template: string, at: number): boolean =>
    folder !== '' && at > 1 && useSlashes(resolve(folder, signed.cwd ?? '', template)) === words[at];
  const fits = (template: string, at: number): boolean =>
    isSamePath(template, at) || [words, concealed].some((form) => fitsTemplate(template, form[at] ?? '', folder));
  return words.length === templates.length && templates.every(fits);
}
