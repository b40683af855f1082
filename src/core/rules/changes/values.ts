import * as z from 'zod/mini';
import {
  asList,
  code,
  codes,
  count,
  formatJson,
  isObject,
  isScalar,
  type Json,
  jsonShape,
  listKeysOfBoth,
  overlap,
  own,
  type Sentence,
  sameJson,
  say,
  sha256,
} from '../../model/index.js';
import type { Pair } from '../../signals/index.js';

/** A value that is longer goes into the finding's `text`, where it is shown as an edit. */
const MAX_SHOWN_LENGTH = 100;

/** The facts of a plain value that changed. A missing side means unset, except with `long`, which omits both sides. */
export const valueFacts = {
  before: z.optional(jsonShape),
  after: z.optional(jsonShape),
  long: z.optional(z.boolean()),
};
export type ValueFacts = Pair<Json> & { long?: boolean };

export function toText(value: Json | undefined): string {
  return value === undefined ? '' : typeof value === 'string' ? value : formatJson(value);
}

/** Puts the size and the start of a digest in the place of the base64 in each data URI, such as an icon's. */
export function shortenData(text: string): string {
  return text.replace(
    /;base64,([\w+/=-]{24,})/g,
    (_, data: string) => ` (${count(Buffer.byteLength(data, 'base64'), 'byte')}, ${sha256(data).slice(0, 8)})`,
  );
}

/** A value as words, without the brackets and quotes of JSON. */
export function toWords(value: Json | undefined): string {
  if (value === undefined || isScalar(value)) return shortenData(toText(value));
  const members = Array.isArray(value)
    ? value.map(toWords)
    : Object.entries(value).map(([key, member]) => `${key}: ${toWords(member)}`);
  return members.length === 0 ? formatJson(value) : members.join(', ');
}

export function isLong({ before, after }: Pair<Json>): boolean {
  return toText(before).length > MAX_SHOWN_LENGTH || toText(after).length > MAX_SHOWN_LENGTH;
}

export function toValueFacts({ before, after }: Pair<Json>): ValueFacts {
  return isLong({ before, after }) ? { long: true } : { before, after };
}

export function describeValueChange(subject: Sentence, { before, after, long }: ValueFacts): Sentence {
  if (long) return say`${subject} changed`;
  // `"1"` and `1` would look the same without their quotes.
  const show = (value: Json): Sentence => code(toText(before) === toText(after) ? formatJson(value) : value);
  if (before === undefined) return say`${subject} is now ${show(after ?? null)}`;
  return say`${subject} was ${show(before)}, and is now ${after === undefined ? say`unset` : show(after)}`;
}

/** The members that only one of two lists has. */
export function compareLists({ before, after }: Pair<Json>): { gained: Json[]; lost: Json[] } {
  const only = (one: Json | undefined, other: Json | undefined): Json[] => {
    const known = new Set(asList(other).map(toText));
    return asList(one).filter((member) => !known.has(toText(member)));
  };
  return { gained: only(after, before), lost: only(before, after) };
}

/** Such as "now takes `a`, and no longer `b`". */
export function describeListChange(verb: Sentence, { gained, lost }: { gained: Json[]; lost: Json[] }): Sentence {
  if (gained.length === 0) return say`no longer ${verb} ${codes(lost, 'or')}`;
  if (lost.length === 0) return say`now also ${verb} ${codes(gained, 'and', 20)}`;
  // `"1"` and `1` would look the same without their quotes.
  const isAmbiguous = overlap(new Set(gained.map(toText)), new Set(lost.map(toText))) > 0;
  const show = (values: Json[]): Json[] => (isAmbiguous ? values.map((value) => formatJson(value)) : values);
  return say`now ${verb} ${codes(show(gained), 'and', 20)}, and no longer ${codes(show(lost), 'or')}`;
}

export interface Leaf extends Pair<Json> {
  keys: string[];
}

/** The innermost members in which two values differ. A list counts as one value. */
export function* findDifferingLeaves({ before, after }: Pair<Json>, keys: string[] = []): Generator<Leaf> {
  if (isObject(before) && isObject(after)) {
    for (const key of listKeysOfBoth(before, after)) {
      yield* findDifferingLeaves({ before: own(before, key), after: own(after, key) }, [...keys, key]);
    }
  } else if (!sameJson(before, after)) yield { keys, before, after };
}
