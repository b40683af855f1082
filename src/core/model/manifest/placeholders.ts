import { escape as escapeForUrl } from 'node:querystring';
import { asList, eachString, isNumber, isScalar, type Json, type JsonNumber, own } from '../json/values.js';
import { groupBy } from '../maps.js';
import { type Secrets, toBareLetters, undisguise } from './disguised.js';

const CREDENTIAL_NAME =
  /token(?!s|iz)|secret|pass(?:w|phrase)|mnemonic|credential|auth(?:orization)?$|cookie|(?:^|[_-]|api)key(?:$|[_-])|(?:^|[_-])(?:pat|pass|dsn)$|[_-]pwd?$/i;

/** Whether the name of a variable or a flag says that it holds a credential. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** The secrets in a variable: all of it if its name says so, or else the password of a URL. */
export function credentialsIn(name: string, value: string): string[] {
  return namesCredential(name)
    ? [value]
    : (value.match(/(?<=:\/\/[^/:@\s]*:)[^/\s]+(?=@)/g) ?? []).flatMap((password) => [value, password]);
}

/** Text that must not be stored, or that differs between machines, and the placeholder that takes its place. */
export interface Substitution {
  placeholder: string;
  /** The ways to write the value. The first is the one that is put back. */
  spellings: string[];
  /** A regular expression without groups, for values that are known only by their form. */
  pattern?: string;
  /** Any text can pose as such a value, so its placeholder ends in this digest, which shows a change. */
  digest?(value: string): string;
  /** Regular expressions that must match before and after the value, such as word boundaries. */
  before?: string;
  after?: string;
  /** The value is a Windows folder, so backslashes in the rest of the path become slashes. */
  windowsPath?: boolean;
  /** It is a credential for certain, so no text or limit equals it by chance. */
  isCredential?: boolean;
}

/** What version 1.0 wrote for every secret. */
export const UNNAMED_SECRET = '<secret>';

/** The placeholder of a token that only its prefix gives away, as a group. */
export const PREFIXED_TOKEN = /(<secret:token-by-prefix:[\da-f]+>)/g;

const BODY = String.raw`(?:secret:[^<>\s]+|dir:(?:project|checkout|home|tmp))>`;
const PLACEHOLDER = new RegExp(`<${BODY}|${UNNAMED_SECRET}`, 'g');
const AROUND_PLACEHOLDER = new RegExp(`(${PLACEHOLDER.source})`);
/** A server's own text that reads like a placeholder gets a backslash after the `<`, so the two are never confused. */
const LOOKALIKE = String.raw`<(?=\\*${BODY})`;
const ESCAPED_LOOKALIKE = new RegExp(String.raw`<\\(?=\\*${BODY})`, 'g');
const REST_OF_WINDOWS_PATH = String.raw`(?:\\{1,2}[\w.@~-]*)*`;

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** A value as it is, and as JSON, URLs and numbers write it. */
export function listSpellings(value: string): string[] {
  // Half of a surrogate pair cannot be escaped, and reaches a server as U+FFFD.
  const inUrl = escapeForUrl(value.replace(/\p{Surrogate}/gu, '\uFFFD'));
  // Python and Go also escape these marks, and a form has `+` for a space.
  const strict = inUrl.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  // Read as a number, it loses its leading zeros, and the digits that a double cannot hold.
  const asNumber = /^0*[1-9]\d{5,}$/.test(value) ? String(Number(value)) : value;
  return [
    ...new Set([value, JSON.stringify(value).slice(1, -1), inUrl, strict, strict.replaceAll('%20', '+'), asNumber]),
  ];
}

/** Replaces each value by its placeholder. Where two values overlap, the longer one wins. */
export function createReplacer(substitutions: readonly Substitution[]): (text: string) => string {
  const choices = substitutions
    .flatMap((substitution) => substitution.spellings.map((spelling) => ({ ...substitution, spelling })))
    .sort((a, b) => b.spelling.length - a.spelling.length)
    .map((choice): Substitution => ({ ...choice, pattern: escapeRegExp(choice.spelling) }))
    .concat(substitutions.filter(({ pattern }) => pattern));
  const patterns = choices.map(
    ({ pattern, before = '', after = '', windowsPath }) =>
      `${before}${pattern}${after}(${windowsPath ? REST_OF_WINDOWS_PATH : ''})`,
  );
  const any = new RegExp([...patterns, LOOKALIKE].join('|'), 'g');
  const substitute = (found: string, ...groups: (string | undefined)[]): string => {
    const at = groups.findIndex((group) => group !== undefined);
    const choice = choices[at];
    if (choice?.digest) return choice.placeholder.replace('>', `:${choice.digest(found)}>`);
    return choice ? choice.placeholder + groups[at]?.replace(/\\+/g, '/') : '<\\';
  };
  // Nearly all text holds none of the values, and a plain search is much quicker than one with boundaries.
  const hint = new RegExp([...choices.map(({ pattern }) => pattern), '<'].join('|'));
  const replace = (text: string): string => (hint.test(text) ? text.replace(any, substitute) : text);
  const secrets = describeSecrets(substitutions);
  return secrets ? (text) => replace(undisguise(text, { ...secrets, replace })) : replace;
}

/** A folder, or a setting so short that it needs boundaries, may differ from an honest word by just an accent. */
function describeSecrets(substitutions: readonly Substitution[]): Omit<Secrets, 'replace'> | undefined {
  const secrets = substitutions.filter(({ isCredential, before }) => isCredential || !before);
  const spellings = new Map(secrets.flatMap((secret) => secret.spellings.map((one) => [toBareLetters(one), one])));
  spellings.delete('');
  const sources = [
    ...[...spellings.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp),
    ...secrets.flatMap(({ pattern }) => pattern ?? []),
  ];
  return sources.length > 0 ? { pattern: new RegExp(sources.join('|'), 'g'), spellings } : undefined;
}

/** Applies `replace` to a stored text, around the placeholders that it has already. */
export function replaceInStored(text: string, replace: (text: string) => string): string {
  const pieces = text.split(AROUND_PLACEHOLDER);
  return pieces.map((piece, at) => (at % 2 === 0 ? replace(piece) : piece)).join('');
}

/**
 * Wraps `replace`, so that a text which a snapshot already holds stays as the snapshot has it, since a fixed example
 * may match this machine's home folder or a setting by chance. A text in which `hasCredential` finds one does not stay.
 */
export function keepStoredText(
  replace: (text: string) => string,
  readStored: () => Json,
  hasCredential: (text: string) => boolean,
): (text: string) => string {
  let stored: Map<string, string> | undefined;
  const mapStored = (): Map<string, string> => {
    const texts = new Map<string, string>();
    mapStrings(readStored(), (text) => {
      const replaced = replaceInStored(text, replace);
      if (replaced === text || !(texts.has(replaced) || text.includes('<\\') || hasCredential(text)))
        texts.set(replaced, text);
      return text;
    });
    return texts;
  };
  return (text) => {
    const replaced = replace(text);
    if (replaced === text) return text;
    stored ??= mapStored();
    return stored.get(replaced) ?? replaced;
  };
}

function isTextOrNumber(value: Json | undefined): value is string | JsonNumber {
  return typeof value === 'string' || isNumber(value);
}

/** The keywords of JSON Schema whose value must be a number. */
const LIMIT_KEYWORD = /^(?:(?:min|max)(?:imum|Length|Items|Properties|Contains)|exclusiveM(?:in|ax)imum|multipleOf)$/;

/**
 * `value` with every string mapped, keys included. So are the digits of each number, which becomes a string if they
 * change; those of a schema's limit go through `mapLimit`. Only the parts that change are copied.
 */
export function mapStrings(value: Json, map: (text: string) => string, mapLimit = map): Json {
  const copy = (part: Json, key = ''): Json => {
    if (typeof part === 'string') return map(part);
    if (isNumber(part)) {
      const mapped = (LIMIT_KEYWORD.test(key) ? mapLimit : map)(String(part));
      return mapped === String(part) ? part : mapped;
    }
    if (isScalar(part)) return part;
    if (Array.isArray(part)) {
      const items = part.map((item) => copy(item));
      return items.every((item, at) => item === part[at]) ? part : items;
    }
    const members = Object.entries(part).map(([name, member]) => [map(name), copy(member, name)] as const);
    return members.every(([name, member]) => own(part, name) === member) ? part : Object.fromEntries(members);
  };
  return copy(value);
}

export function findPlaceholders(value: Json): Set<string> {
  const found = new Set<string>();
  eachString(value, (text) => {
    for (const placeholder of text.match(PLACEHOLDER) ?? []) found.add(placeholder);
  });
  return found;
}

/**
 * Puts the real values back into a stored definition. A placeholder can stand for several spellings, and `<secret>` for
 * several values, so a string is copied from the `live` definition wherever that has a match.
 */
export function restoreValues(stored: Json, substitutions: readonly Substitution[], live?: Json): Json {
  if (!JSON.stringify(stored).includes('<')) return stored;
  const replace = createReplacer(substitutions);
  const liveTexts = new Map<string, string>();
  if (live !== undefined) eachString(live, (text) => liveTexts.set(replace(text), text));
  // An unnamed placeholder may stand for any of several values, and a wrong guess would leak one.
  const named = substitutions.filter(({ placeholder }) => placeholder !== UNNAMED_SECRET);
  const values = new Map(named.map(({ placeholder, spellings }) => [placeholder, spellings[0]]));
  const restoreText = (text: string): string =>
    liveTexts.get(text) ??
    text.replace(PLACEHOLDER, (placeholder) => values.get(placeholder) ?? placeholder).replace(ESCAPED_LOOKALIKE, '<');

  const restore = (part: Json, counterpart: Json | undefined): Json => {
    if (typeof part === 'string')
      return isTextOrNumber(counterpart) && replace(String(counterpart)) === part ? counterpart : restoreText(part);
    if (isScalar(part)) return part;
    if (!Array.isArray(part)) {
      const members = Object.entries(part).map(([key, member]) => [restoreText(key), member] as const);
      return Object.fromEntries(members.map(([key, member]) => [key, restore(member, own(counterpart, key))]));
    }
    // A stored `enum` is sorted, so its values are paired by their text and not by their position.
    const elements = asList(counterpart);
    const texts = groupBy(elements.filter(isTextOrNumber), (element) => replace(String(element)));
    return part.map((element, at) =>
      restore(element, typeof element === 'string' ? texts.get(element)?.pop() : elements[at]),
    );
  };
  return restore(stored, live);
}
