import { isNumber, isScalar, type Json, own } from '../json/values.js';
import { groupBy } from '../maps.js';
import type { ItemKind } from './kinds.js';
import { type Item, listItemsWithKind, type Manifest } from './manifest.js';
import { normalize } from './normalize.js';
import { escapeRegExp, PREFIXED_TOKEN } from './placeholders.js';
import { parseJsonText } from './shapes.js';

/** A string or a number that two manifests hold in the same place, with different values. */
export interface TextChange {
  kind: ItemKind;
  name: string;
  /** The keys that lead to it from the item's definition. */
  keys: string[];
  before: string;
  after: string;
}

export interface VaryingText extends TextChange {
  /** Patterns for `mask` that make the two the same. It is empty if none were found, or if `mask` does not apply. */
  mask: string[];
}

const DATE = String.raw`\d{4}-\d{2}-\d{2}`;
const TIME = String.raw`\d{1,2}:\d{2}:\d{2}(?:[.,]\d+)?`;
/** Formats that are safe to mask wherever they appear, the most specific first. */
const FORMATS = [
  String.raw`${DATE}[T ]${TIME}(?:Z|[+-]\d{2}:?\d{2})?`,
  String.raw`(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\w{3} +\d+|\d+ \w{3}) (?:\d{4} ${TIME}|${TIME} \d{4})`,
  '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}',
  DATE,
  TIME,
];
/** How much of the text before a value a pattern repeats, so that it masks nothing else. */
const CONTEXT = 24;
const MAX_PATTERNS = 4;

/** Calls `visit` with each string or number in `value`, and with what `other` holds in the same place. */
function visitTexts(
  value: Json,
  other: Json | undefined,
  visit: (text: string, otherText: string | undefined, keys: string[]) => void,
  keys: string[] = [],
): void {
  const json = keys[0] === 'result' && keys.at(-1) === 'text' ? parseJsonText(value) : undefined;
  if (json !== undefined) {
    visitTexts(json, parseJsonText(other), visit, keys);
    return;
  }
  if (typeof value === 'string' || isNumber(value))
    visit(
      String(value),
      (isNumber(value) ? isNumber(other) : typeof other === 'string') ? String(other) : undefined,
      keys,
    );
  if (isScalar(value)) return;
  for (const [key, member] of Object.entries(value))
    visitTexts(member, Array.isArray(other) ? other[Number(key)] : own(other, key), visit, [...keys, key]);
}

export function findTextChanges(earlier: Manifest, later: Manifest): TextChange[] {
  const counterparts = groupBy(listItemsWithKind(earlier), ([kind, { name }]) => `${kind} ${name}`);
  const changes: TextChange[] = [];
  for (const [kind, { name, definition, digest }] of listItemsWithKind(later)) {
    const named = counterparts.get(`${kind} ${name}`);
    if (!named || named.some(([, item]) => item.digest === digest)) continue;
    visitTexts(definition, named[0][1].definition, (after, before, keys) => {
      if (before !== undefined && before !== after) changes.push({ kind, name, keys, before, after });
    });
  }
  return changes;
}

/** Whether `mask` applies at these keys of a definition. */
function isMaskable(kind: ItemKind, keys: string[]): boolean {
  const sample = keys.reduceRight((inner: Json, key) => (/^\d+$/.test(key) ? [inner] : { [key]: inner }), '\0');
  return kind !== 'app' && !JSON.stringify(normalize(sample, { mask: [/\0/g] })).includes('\\u0000');
}

/** A pattern for the first word that differs, tied to the text before it. */
function describeFirstDifference(before: string, after: string): string | undefined {
  let common = 0;
  while (common < before.length && before[common] === after[common]) common++;
  const context = before.slice(Math.max(0, common - 200), common).replace(/(?:[A-Za-z\d]|(?<=\d)\.(?=\d))+$/, '');
  const start = Math.max(0, common - 200) + context.length;
  const words = [before, after].map((text) => /^[\w-]+(?:\.\d+)*/.exec(text.slice(start))?.[0] ?? '');
  if (words.includes('')) return undefined;
  const shape = words.every((word) => /^[\d.]+$/.test(word)) ? String.raw`\d+(?:\.\d+)*` : String.raw`[\w-]+`;
  const anchor = context.replace(/^.*<masked>/s, '').slice(-CONTEXT);
  if (anchor.trim().length > 1) return `(?<=${escapeRegExp(anchor).replaceAll('\n', '\\n')})${shape}`;
  // With no preceding text to anchor on, match by length, to tell the value from ordinary words and numbers.
  const [shortest = 0, longest] = words.map(({ length }) => length).sort((a, b) => a - b);
  const characters = [String.raw`\d`, '[0-9a-f]'].find((one) => new RegExp(`^${one}+$`).test(words.join('')));
  return characters && shortest >= 4 ? String.raw`\b${characters}{${shortest},${longest}}\b` : undefined;
}

function suggestMask({ before, after }: TextChange): string[] {
  const mask: string[] = [];
  // A pattern sees the token itself, which is one word.
  let texts = [before, after].map((text) => text.replace(PREFIXED_TOKEN, (token) => token.replace(/\W/g, '')));
  const add = (pattern: string): void => {
    mask.push(pattern);
    texts = texts.map((text) => text.replace(new RegExp(pattern, 'g'), '<masked>'));
  };
  for (const format of FORMATS) {
    const [earlier, later] = texts.map((text) => String(text.match(new RegExp(format, 'g'))));
    if (earlier !== later) add(format);
  }
  while (texts[0] !== texts[1]) {
    const pattern = describeFirstDifference(texts[0] ?? '', texts[1] ?? '');
    if (pattern === undefined || mask.length >= MAX_PATTERNS) return [];
    add(pattern);
  }
  return mask;
}

/** Whether the texts have the same words in another order, as from an unsorted set. A mask would hide every word. */
export function isReordering({ before, after }: TextChange): boolean {
  const sortWords = (text: string): string => String(text.match(/[\p{L}\p{N}]+/gu)?.sort());
  return sortWords(before) === sortWords(after) && before.replace(/\W/g, '') !== after.replace(/\W/g, '');
}

/** Where the manifests of two boots of one server differ in text, and how to mask that. */
export function findVaryingText(first: Manifest, second: Manifest): VaryingText[] {
  return findTextChanges(first, second).map((change) => ({
    ...change,
    mask: isMaskable(change.kind, change.keys) && !isReordering(change) ? suggestMask(change) : [],
  }));
}

/** The places that contain one of `dates`. Comparing two boots on the same day cannot reveal a generated date. */
export function findDates(manifest: Manifest, dates: string[]): VaryingText[] {
  return findTexts(listItemsWithKind(manifest), (text) => dates.some((date) => text.includes(date))).map((place) => ({
    ...place,
    mask: isMaskable(place.kind, place.keys) ? [DATE] : [],
  }));
}

function findTexts(items: [ItemKind, Item][], test: (text: string) => boolean): TextChange[] {
  const found: TextChange[] = [];
  for (const [kind, { name, definition }] of items) {
    visitTexts(definition, undefined, (text, _, keys) => {
      if (test(text)) found.push({ kind, name, keys, before: text, after: text });
    });
  }
  return found;
}

/** A time, a long or random number, a UUID, or a token. */
const GENERATED_VALUE = /\d:\d\d|\d{5}|[\da-f]{8}-[\da-f]{4}-|<secret:token-by-prefix/;

/** Whether prose differs only in words that hold a digit. Any other difference reads like a person's edit. */
function differsInNumbers({ before, after }: TextChange): boolean {
  const dropNumbers = (text: string): string => String(text.split(/\s+/).filter((word) => !/\d/.test(word)));
  return dropNumbers(before) === dropNumbers(after);
}

/**
 * The places in pinned results that may differ at the next call. No call is repeated to find out, so these are the
 * values that differ from the `stored` pin, and those that look generated in a new pin.
 */
export function findVaryingResults(stored: Manifest | undefined, live: Manifest): VaryingText[] {
  const pinned = new Set(stored?.results.map(({ name }) => name));
  const added = live.results.filter(({ name }) => !pinned.has(name)).map((item): [ItemKind, Item] => ['result', item]);
  const isInJson = ({ keys }: TextChange): boolean =>
    keys[1] === 'structuredContent' || keys.slice(0, -1).includes('text');
  const changed = (stored ? findTextChanges(stored, live) : []).filter(
    (change) => isInJson(change) || differsInNumbers(change),
  );
  return [...changed, ...findTexts(added, (text) => GENERATED_VALUE.test(text))]
    .filter((change) => change.kind === 'result' && change.keys[0] === 'result')
    .filter((change) => isInJson(change) || !['blob', 'data'].includes(change.keys.at(-1) ?? ''))
    .map((change) => ({ ...change, mask: /\d/.test(change.after) ? suggestMask(change) : [] }));
}
