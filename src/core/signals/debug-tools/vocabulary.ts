import { extractWords } from '../../model/index.js';

const GRAMMAR = `a all also an and any are as at back be between by do does each every everything for from has in including inside
  into is it its no not of on only or our s that the their them this to was when which whole with without`;
const VERBS = `act bypass check clear crash debug delete destroy display drop dump erase evaluate exec execute expose flush get
  give inspect list load log nuke print purge read reseed reset return reveal run seed show skip start throw truncate turn
  use wipe`;
const QUALITIES =
  'active arbitrary complete current entire fake full initial internal off open permanently production raw stored';
const PARTS = `admin api app application auth authentication cache code command config configuration connection content counter
  credential data database db dev development endpoint env environ environment error file fixture handling helper host info
  information json key memory oauth os password permission pool process purpose record root row secret server service
  session setting shell sql state store system table tenant test token tool user value var variable`;

/** Generic words that any server might use to describe its own internals. */
const GENERIC = new Set([GRAMMAR, VERBS, QUALITIES, PARTS].flatMap((words) => words.split(/\s+/)));

function isGeneric(word: string): boolean {
  const stem = word.replace(/(?:ing|e[sd]|s)$/, '');
  return [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')].some((form) => GENERIC.has(form));
}

/** Whether a text names a subject of its own, as "Prints the nginx configuration" does and "Prints the config" does not. */
export function namesSubject(text: string): boolean {
  return !extractWords(text).every(isGeneric);
}
