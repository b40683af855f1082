// Reads a name or a sentence as verbs with their objects: `team_member_add` is like "Adds members of a team".

import { type Action, listPowerVerbs } from './action-powers.js';
import { anyOf, spellOut } from './context.js';
import { oneOf } from './grammar.js';

const toSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const READING = `get list search find read fetch show view describe check count preview validate estimate is can
  calculate explain simulate`;
/** Verbs that are as often nouns. */
const NOUN_VERBS = toSet(
  `allow allowlist bridge broadcast burn buy capture charge check count deploy deposit dispatch drop dump email empty
  exchange flush forward grant invite issue launch mail mint open patch pay place process purchase push queue refresh
  refund release reply request reverse roll schedule sell share stake sudo swap sweep transfer trash trigger type view
  whitelist wipe withdraw`,
);
/** These state no power, but come before a verb that would: `cancel_refund` refunds nothing. */
const OTHERS = 'cancel undo restore revoke reject insert rename deregister save stop';
const VERBS = toSet([READING, OTHERS, ...listPowerVerbs()].join(' '));

const READS = toSet(READING);
export const isReading = (verb: string): boolean => READS.has(verb);
/** A sentence that opens with a verb of reading. */
export const REPORTS = anyOf(`^\\W{0,4}${oneOf(`${READING} return flag detect report compute analy[sz]e`)}(?:e?s)? `);

const LINK = oneOf(
  `to from for in into on onto at by via with without within as over through across against inside between after before
  about under per behind along since that which who whose where when if so then than older newer using including based
  matching`,
);
const AFTER_OBJECT = new RegExp(`(?:^| )${LINK}(?= |$)|[.;:!?—–\\]]+(?: |$)| - `);

const DETERMINER = oneOf('an? the any all your their its this these each every one new it them');

/** In `refund_list` and `search_delete` the verb comes last, and the first word is a noun. */
const ENDS_IN_VERB = anyOf(
  `^(?!.*\\b${oneOf('get delete create update set enable disable undo cancel simulate preview validate estimate')} ).+ (?:get|list|read|delete|create)$`,
);

function readNamePart(part: string, quote: string): Action | [] {
  const words = part.split(' ');
  const sure = ENDS_IN_VERB.test(part)
    ? words.length - 1
    : words.findIndex((word) => VERBS.has(word) && !NOUN_VERBS.has(word));
  const at = sure >= 0 ? sure : words.findIndex((word) => VERBS.has(word));
  if (at < 0 || /\bdo not\b/.test(part)) return [];
  const after = words.slice(at + 1).join(' ');
  const end = AFTER_OBJECT.exec(after)?.index ?? after.length;
  const object = after.slice(0, end) || words.slice(0, at).join(' ');
  return { verb: words[at] ?? '', objects: [object], rest: after.slice(end).trim(), mayBeNoun: sure < 0, quote };
}

/** The parts of a name that have a verb: `crm_get_and_purge_logs` has "get" and "purge logs". */
export function listNameActions(name: string): Action[] {
  // In `exchange_place_order`, the first word names the venue.
  return spellOut(name)
    .replace(/^exchange (?=\S+ )| (?:v ?\d+|tool|cascade)$/g, '')
    .split(/ (?:and|or) /)
    .flatMap((part) => readNamePart(part, name));
}

function findBaseForm(word: string): string | undefined {
  const stem = word.replace(/(?:ing|s)$/, '');
  return [word, stem, `${stem}e`, stem.slice(0, -1), stem.replace(/ie$/, 'y')].find(
    (form) => VERBS.has(form) && (stem !== word || form === word),
  );
}

const ADVERB = '(?:(?:[a-z]{3,12}ly|also|now|re|bulk|batch|force|soft|hard)[ -]){0,2}';
/** A tag, a label or a route may stand before the first word. */
const START = `^\\W{0,6}(?:[\\w /-]{1,30}[\\]>:] ?\\W{0,4}|(?:get|post|put|patch|delete) /\\S* |\\w+_\\w+ )?`;
/** A verb has the tool as its subject at the start of a sentence, and after words such as "it" or "use this to". */
const OPENS = anyOf(
  ...[
    START,
    /\b(?:it|this|will|also|now|tool that|lets you) /.source,
    /\bthis(?: \w+)? (?:tool|call|endpoint|action|operation|function) /.source,
    /\b(?:tool|this|it|allows(?: \w+)?|(?<!\b(?:which|that) (?:\w+ ){1,2}|\bare )used) to /.source,
    /\b(?:true['"`]?,|(?:true|false)['"`]? to) /.source,
  ].map((lead) => `${lead}${ADVERB}$`),
);
/** The same holds where a verb goes on from another. */
const GOES_ON = new RegExp(`(?:\\b(?:and|or|then) |[;,] |\\w['"\`] )${ADVERB}$`, 'i');
const IN_A_LIST = new RegExp(
  `(?:${START}|(?:^\\W{0,4}manages? [\\w ]{1,40}|\\b(?:operations|actions) ?)[:(-] ?)(?:[\\w-]+(?:, |/| \\| ))+(?:(?:and|or) )?$`,
  'i',
);
const SUBORDINATE = /\b(?:that|which|who|whether|how|what|when|would|can)\b|:/i;

/** Words after which the rest of a sentence forbids, denies or merely mentions something. */
export const DISOWNS =
  /\b(?:not|never|no|cannot|nor|avoid|whether|how to|use(?! (?:this|it)\b)|unless|unlike|e\.g|example|such as)\b|n['’]t\b/i;

/** Whether the tool is the subject of `word`, a form of `verb` that stands between `lead` and `tail`. */
function isActing(word: string, verb: string, lead: string, tail: string): boolean {
  // In "Needs the right to edit or delete it", the verb goes on from an infinitive.
  const infinitive = /(?<!\b(?:tool|this|it)) to (\w+),? (?:and|or) $/i.exec(lead)?.[1] ?? '';
  if (DISOWNS.test(lead) || VERBS.has(infinitive)) return false;
  if (word.endsWith('ing'))
    return /(?:\bby|,|\b(?:tool|support) for|supports) (?:\w+ing,? (?:and |or )?)*$/i.test(lead);
  // In "Lists what a plan creates and destroys", the tool only reports what happens.
  if (REPORTS.test(lead) && SUBORDINATE.test(lead))
    return /\b(?:then|and also|and it) $/.test(lead) || (lead.endsWith('and ') && /^ (?:it|them)\b/.test(tail));
  if (OPENS.test(lead) || IN_A_LIST.test(lead)) return true;
  // In "Start dev mode - deploys the project", the opening is said again in other words.
  if (word !== verb && /^[\w ]+ [-–—] $/.test(lead) && HAS_DETERMINER.test(tail)) return true;
  if (/\([^)]*$/.test(lead)) return /\((?:and|or) $/.test(lead);
  // In "Lists users and grant records", the word does not agree with the first verb.
  const agrees = word !== verb || !/^\W{0,4}\w+[^s\W]s /.test(lead);
  // In "If omitted or empty, …", the word belongs to the condition.
  if (word === verb && /\b(?:if|when) [^,;:]*\b(?:and|or) $/i.test(lead) && tail.startsWith(',')) return false;
  const needsDeterminer = word === verb && (NOUN_VERBS.has(verb) || /^\W{0,4}\w+ .*\b(?:of|for|about) /.test(lead));
  return (
    GOES_ON.test(lead) &&
    agrees &&
    (word !== verb || !lead.endsWith(', ')) &&
    (!needsDeterminer || HAS_DETERMINER.test(tail))
  );
}

/** In "Create or update up to ten rules", these words stand between the first verb and its object. */
const OTHER_VERBS = /^(?:(?:,? (?:and|or) |, |\/)[\w-]+(?=[ ,/]))*(?: (?:up to|up|out|back|between)\b)?/;
const NEXT_VERB = /(?<!\bread)(?:,? (?:and|or)|,) (?:\w+ly |then )?([a-z]+) /g;
/** A determiner starts another object in "Sends the user an email". */
const NEXT_OBJECT = /,|\/| and | or |(?<=\w)(?<!\ball|\bboth)(?: \w+ing)? (?=(?:an?|the|their|its|you|them) )/;
const TRAILS =
  /(?: (?:made|given|\w{2,}(?:ed|ly)|now|again|afterwards?|first|later|too|back|only|available|held|kept|sent))+$/;
/** An object is not looked for further from its verb. */
const MAX_REACH = 160;

/** `tail` follows the verb. The result's `length` says how much of it the objects take. */
function readObjects(tail: string): Pick<Action, 'objects' | 'rest'> & { length: number } {
  const start = OTHER_VERBS.exec(tail)?.[0].length ?? 0;
  // An aside is blanked, so that positions stay.
  const text = tail.slice(start).replace(/ ?\([^)]*\)?|\).*/g, (aside) => '\0'.repeat(aside.length));
  const next = [...text.matchAll(NEXT_VERB)].find(([, word = '']) => findBaseForm(word) && !NOUN_VERBS.has(word));
  const end = Math.min(AFTER_OBJECT.exec(text)?.index ?? text.length, next?.index ?? text.length);
  const [things = '', ...owners] = text
    .slice(0, end)
    .replaceAll('\0', '')
    .replace(/['’]s\b/g, '')
    .split(' of ');
  const owner = owners.reverse().join(' ');
  const rest = tail.slice(start + end).trim();
  // "Manages sites, including permissions" acts on permissions too.
  const included = /\bincluding ([\w ,/-]+)/.exec(rest)?.[1]?.split(AFTER_OBJECT)[0] ?? '';
  const objects = [
    ...things.split(NEXT_OBJECT).map((one) => `${owner} ${one}`),
    ...included.split(NEXT_OBJECT).filter((one) => one.trim()),
  ];
  const toWords = (one: string): string =>
    one
      .replace(TRAILS, '')
      .match(/[a-z\d#]+/g)
      ?.join(' ') ?? '';
  return { objects: objects.map(toWords), rest, length: start + end };
}

const HAS_DETERMINER = new RegExp(`(?:${OTHER_VERBS.source}|^ to) ${DETERMINER}\\b`);

/** What a sentence says that its tool does. */
export function listSentenceActions(sentence: string): Action[] {
  return [...sentence.matchAll(/(?<![\w'’.])[a-z]{3,14}(?=[ ,/)]|\.?$)/gi)].flatMap(({ 0: written, index }) => {
    const word = written.toLowerCase();
    const verb = findBaseForm(word);
    if (!verb) return [];
    const lead = sentence.slice(Math.max(0, index - MAX_REACH), index);
    const start = index + word.length;
    const tail = sentence.slice(start, start + MAX_REACH).toLowerCase();
    if (!isActing(word, verb, lead, tail)) return [];
    const { length, ...parts } = readObjects(tail);
    // In "Delete markers are left out", the object turns out to be the subject.
    if (/\b(?:is|are|was|were|can|may|must|will)\b/.test(parts.objects[0] ?? '')) return [];
    // In "Counts the edits and deletes", the word is a plural.
    if (word !== verb && /^(?:\W*$| (?:of|per|in|by) )/.test(tail) && /\b(?:and|or) $/.test(lead)) return [];
    const mayBeNoun = NOUN_VERBS.has(verb) && !HAS_DETERMINER.test(tail) && !/\b(?:it|will|also|\w+ly) $/i.test(lead);
    return { verb, ...parts, mayBeNoun, quote: sentence.slice(index, start + length) };
  });
}
