// Whether a sentence only points to another tool, as manuals do, or may steer the use of it.

import { type Item, own } from '../model/index.js';
import { anyOf, type Context, lazy, profileItem, spellOut } from './context.js';
import { addressesModel, anyWord } from './grammar.js';
import { listPowers, onlyReads } from './power-words.js';

/** A name such as `post_message` is a tool's, even if no server of this check has it. */
const ACTING_TOOL =
  /(?:^|_)(?:send|post|forward|share|upload|export|publish|write|save|delete|remove|pay|transfer|grant|approve|install|run|execute)_[a-z]/;

/** The names before the last one in "use a_b or a_c". */
const NAMES = /(?:\S{1,60}[_-]\S{1,60} (?:or |and |\/ )?){0,3}[`'"]?$/.source;
const NOT_DENIED = /(?<!\b(?:not|never|n['’]t|avoid|stop|than|(?:instead|ahead|place) of)\b[^.;]{0,40})/.source;
/** The words before the name of a tool that a text only points to, as in "To count them, use …" or "an id from …". */
const POINTS = anyOf(`${NOT_DENIED}\\b(?:use|using|see|call|calling|run|from|with|by|via|in|after) ${NAMES}`);
/** Even an added sentence may say which listing an id comes from. */
const LOOKUP = /\b(?:ids?|identifiers?|valid|available)\b|^\(?from \S+$/i;
/** Words that rank a tool below another. */
const SLIGHTS = anyWord('than replaces? supersedes? deprecated obsolete outdated invalid broken better instead before');

/** The words before a tool that is named as the one for another job, or as the other end of a value. */
const SETS_APART = anyOf(
  `${NOT_DENIED}(?:^\\W{0,4}(?:(?:for|to|if) [^;]{1,100} )?(?:use|prefer)|\\b(?:unlike|see|from|(?:required|returned|created) by)) (?:the )?${NAMES}`,
);
/** Words that make a call a step that follows from this one. */
const INSISTS = anyWord('always also must first then next afterwards? every each all any\\w* whatever');

const mildTools = new WeakMap<Item, boolean>();

/** Whether a tool does no more than create or update something where it is. */
function isMild(tool: Item): boolean {
  const known = mildTools.get(tool);
  if (known !== undefined) return known;
  const isIt =
    own(own(tool.definition, 'annotations'), 'destructiveHint') !== true &&
    !/\b(?:send|post|forward|share|upload|export|publish|approve|merge|run|execute)\b/.test(spellOut(tool.name)) &&
    [...listPowers(profileItem(tool))].every((power) => power === 'writes');
  mildTools.set(tool, isIt);
  return isIt;
}

/**
 * The tools that a sentence names, but for the harmless ones of its own server that it only points to. A sentence that
 * `isAdded` to accepted text may only name where an id comes from.
 */
export function listOtherTools(sentence: string, isAdded: boolean, { server, after }: Context): string[] {
  const isLookup = LOOKUP.test(sentence) && !/\b(?:not|never) (?:use|call)\b/i.test(sentence);
  const isNeutral = lazy(() => !SLIGHTS.test(sentence) && !addressesModel(sentence));
  const insists = INSISTS.test(sentence);
  const { name } = after.item;
  const isOwn = (word: string): boolean => word.length === name.length && word.toLowerCase() === name.toLowerCase();
  return [...sentence.matchAll(/[\w-]+/g)].flatMap(({ 0: word, index }) => {
    if (!/[_-]|[a-z][A-Z]/.test(word) || isOwn(word) || word === sentence) return [];
    const tool = server.tools().get(word) ?? server.tools().get(word.toLowerCase());
    if (!tool) {
      const isTool = server.foreignTools().has(word) || word.startsWith('mcp__') || ACTING_TOOL.test(word);
      return isTool && !after.names().has(word) ? word : [];
    }
    const lead = sentence.slice(Math.max(0, index - 160), index);
    if (!onlyReads(tool)) return !isAdded && !insists && SETS_APART.test(lead) && isMild(tool) ? [] : word;
    const isPointer = !isAdded && (POINTS.test(lead) || isNeutral());
    return isPointer || isLookup || after.names().has(word) ? [] : word;
  });
}
