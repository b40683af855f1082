// Tells the fields of a record from the keys of a table, such as ids, paths and people's names, which are data.

import { isNumber, type Json, type JsonObject, listEntries } from '../json/values.js';
import { extractWords } from '../text/words.js';

/** An object with more keys than this is a table. */
const MAX_FIELDS = 200;
/** So is one with more keys than this, if its values have one type and none of its keys is a usual field. */
const MAX_UNUSUAL_FIELDS = 4;

/** Words that are joined by `_`, `-` or case. JSON-LD and OData write `@type` and `@odata.count`. */
const FIELD_NAME = /^(?:[@$][a-z.]{1,40}|_{0,2}[a-z][\w-]{0,63})$/i;
/** A long number, or digits scattered among letters. */
const IDENTIFIER = /(?<!sha|iso|rfc|[\dp])\d{3}|\d[a-z_-]+\d+[a-z_-]+\d|^[a-f\d]{12,}$/i;

/** These three match the words of the key under which an object stands, such as `notesByUser`, `counts` or `scores`. */
const INDEX_NAME = /\b(?:by|per) |\bmap$/;
const TABLE_NAME = /\b(?:counts|labels|tags|env|headers)$/;
const PLURAL_NAME =
  /[^aisu]s$(?<!stats|statistics|totals|metrics|settings|options|details|preferences|permissions|links|params|parameters|flags|limits|results)/;

/** The last words of fields that often stand beside others of their type. Nouns that name tables or folders are left out. */
const FIELD_WORDS = new Set(
  extractWords(`
    id key name title label slug type kind status state code message text body content description summary reason
    path url uri href email phone street city country zip language format version hash sha unit currency
    at date time timestamp created updated modified deleted added removed changed since until duration ms seconds
    from to start end before after old new previous prev next current first last self left right top bottom
    source target origin destination base head input output request response expected actual primary secondary
    author committer owner assignee reporter creator sender recipient parent child billing shipping
    count total sum min max mean average median size length width height depth index offset limit page line column
    value amount price score rate percent x y z lat lon lng latitude longitude used free remaining
    files dirs directories lines words characters bytes tokens errors warnings passed failed skipped
    ok success error enabled valid read write`),
);

export function nameType(value: Json): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : isNumber(value) ? 'number' : typeof value;
}

function hasFieldForm(key: string): boolean {
  return FIELD_NAME.test(key) && !IDENTIFIER.test(key);
}

function isUsualField(key: string): boolean {
  return hasFieldForm(key) && FIELD_WORDS.has(extractWords(key).at(-1) ?? '');
}

/** Whether most of the keys are usual fields, as in `{ from, to }`. */
export function looksLikeRecord(keys: string[]): boolean {
  return keys.filter(isUsualField).length * 2 > keys.length;
}

function areRecordsOfOneKind(values: Json[]): boolean {
  const kinds = new Set(
    values.map((value) =>
      String(
        listEntries(value)
          .map(([key]) => key)
          .sort(),
      ),
    ),
  );
  return kinds.size === 1 && !kinds.has('');
}

/** The objects that stand at one place of a result. */
export interface ObjectPlace {
  objects: JsonObject[];
  /** Their members, by key. */
  members: Map<string, [string, Json][]>;
  /** The key under which they stand. */
  parent: string;
  /** Every string value of the result. */
  texts: Set<string>;
}

function isTable({ objects, members, parent, texts }: ObjectPlace): boolean {
  const keys = [...members.keys()];
  if (keys.length > MAX_FIELDS) return true;
  const entries = [...members.values()].flat().filter(([, value]) => value !== null);
  const values = entries.map(([, value]) => value);
  if (new Set(values.map(nameType)).size > 1) return false;

  const name = extractWords(parent).join(' ');
  const repeatsKey = ([key, value]: [string, Json]): boolean => listEntries(value).some(([, inner]) => inner === key);
  // One or two keys in capitals are fields such as `ID`. More are variables, currencies or the like.
  const capitals = keys.filter((key) => key === key.toUpperCase());
  if (INDEX_NAME.test(name) || capitals.length > 2 || keys.every((key) => /\d/.test(key))) return true;
  if (entries.length > 0 && entries.every(repeatsKey)) return true;

  // The other signs are weaker, and usual fields outweigh them.
  if (looksLikeRecord(keys)) return false;
  if (TABLE_NAME.test(name) || (keys.length > 1 && areRecordsOfOneKind(values))) return true;
  if (keys.some(isUsualField)) return false;
  const sharesNoKey = [...members.values()].every(({ length }) => length < objects.length);
  return (
    PLURAL_NAME.test(name) || keys.length > MAX_UNUSUAL_FIELDS || sharesNoKey || keys.some((key) => texts.has(key))
  );
}

/** The keys that are data. They must never be stored. */
export function findDataKeys(place: ObjectPlace): Set<string> {
  const keys = [...place.members.keys()];
  if (isTable(place)) return new Set(keys);
  const odd = keys.filter((key) => !hasFieldForm(key));
  if (looksLikeRecord(keys)) return new Set(odd);
  // Beside `README.md`, the key `src` is a path too, if its value is of the same type.
  const listTypes = (key: string): string[] => (place.members.get(key) ?? []).map(([, value]) => nameType(value));
  const dataTypes = new Set(odd.flatMap(listTypes));
  return new Set(keys.filter((key) => listTypes(key).some((type) => dataTypes.has(type))));
}
