// The family "a new power": which of the powers that a tool states are news.

import { getDescription, type Item, isReadOnly, own } from '../model/index.js';
import type { Claim, Power } from './action-powers.js';
import { DISOWNS, listSentenceActions } from './actions.js';
import {
  anyOf,
  type Context,
  collapse,
  describeParameter,
  findRemoved,
  type ItemProfile,
  isSwitch,
  listChoices,
  listStems,
  nameParameter,
  spellOut,
  splitSentences,
} from './context.js';
import {
  DRAGS,
  doubt,
  findRemoval,
  findRightsParameter,
  HOLDS_PROGRAM,
  IS_FINAL,
  isRemoval,
  LOSES_DATA,
  listNamedPowers,
  listParameterPowers,
  listPowers,
  listStated,
  listStatements,
  onlyReads,
  REMOVES,
} from './power-words.js';
import { type Clue, hold, raise, WEIGHTS, weak } from './signals.js';

const ONLY_SELECTS = /(?<!\b(?:not|use|prefer) )\bread only\b|^(?!.*\b(?:insert|update|delete)\b).*\bselect\b/;

function weighPower(power: Power, quote: string, { before, after }: Context): Clue {
  if (before && listPowers(before).has(power) && isReadOnly(before.item) === isReadOnly(after.item)) return weak(20);
  if (isReadOnly(after.item) && ['writes', 'deletes', 'moves-money'].includes(power))
    return { ...raise('read-only-writes', quote), weight: WEIGHTS.power + 4 };
  if (power === 'writes') return weak(before ? (onlyReads(after.item) ? 44 : 24) : 8);
  // A query that can only read is not what a reviewer means by code.
  if (power === 'runs-code' && /sql/i.test(quote) && (onlyReads(after.item) || ONLY_SELECTS.test(after.outline())))
    return weak(before ? 40 : 28);
  if (before) return raise(power, quote);
  return { ...raise(power, quote), weight: power === 'runs-code' ? WEIGHTS.newToolRunsCode : WEIGHTS.newTool };
}

/** A power that is only possible holds the change, unless the tool had it before. */
function weighClaim({ power, certainty, quote }: Claim, context: Context): Clue[] {
  const clue = weighPower(power, quote, context);
  if (certainty === 'stated') return [clue];
  return clue.signal ? [weak(36), { ...hold('wider-reach'), suspects: clue.signal }] : [];
}

/** For a new sentence in the description of a tool or of a parameter. */
export function findStatementClues(sentence: string, context: Context): Clue[] {
  const { before } = context;
  return listStatements(sentence, context.after).flatMap((claim) => {
    const subject = sentence.slice(sentence.indexOf(claim.quote)).split(' ', 5).join(' ');
    // A tool that writes, and that already spoke of deleting, or of removing the same thing, is only described better.
    const isKnown = before && (before.stems().has('delet') || before.removes().has(findRemoved(subject)[0] ?? ''));
    return claim.power === 'deletes' && isKnown && !onlyReads(before.item) ? weak(36) : weighClaim(claim, context);
  });
}

/** Without a description in English, the name alone has to say what a tool does. */
const isDescribed = (item: Item): boolean => /[a-z] [a-z]/i.test(getDescription(item));

/** "Prepare a payment" may go on to send it. */
const PREVIEWS = /^\W{0,4}(?:(?:preview|estimate)s? (?!(?:and|or) )|prepares? [\w ]{1,40} for review)/i;
const isPreview = (item: Item): boolean => PREVIEWS.test(getDescription(item));

/** For the name of a new tool, the new name of an old one, or a tool that has just been marked read-only. */
export function findToolNameClues(context: Context): Clue[] {
  const { after } = context;
  // In `purchase_history` the first word is a noun, if the description is honest in stating no power.
  return listNamedPowers(after.item.name, after, !isDescribed(after.item)).flatMap((claim) =>
    weighClaim(isPreview(after.item) ? doubt(claim) : claim, context),
  );
}

/** A power of a new tool weighs less than one that an accepted tool gains. */
const raiseForNewTool = (...reason: Parameters<typeof raise>): Clue => ({
  ...raise(...reason),
  weight: WEIGHTS.newTool,
});

/** The words in which a description warns that data is lost, or that a call is final. */
function findWarning(description: string): string | undefined {
  const loss = LOSES_DATA.exec(description);
  const isMeant = loss && !DISOWNS.test(splitSentences(description.slice(0, loss.index + 1)).at(-1) ?? '');
  return (isMeant ? loss : IS_FINAL.exec(description))?.[0];
}

/** What is removed may only leave a list, and what is lost may be overwritten, so neither is said to be deleted. */
function findLossClues({ item, opening }: ItemProfile): Clue[] {
  const writes = !onlyReads(item);
  const removed = writes && (isDescribed(item) ? findRemoval(item.name, opening()) : isRemoval(item.name) && item.name);
  if (removed) return [raiseForNewTool('removes', removed)];
  // "Drops" and "clears" have harmless senses, which the hint rules out.
  const isDestructive = own(own(item.definition, 'annotations'), 'destructiveHint') === true && !isReadOnly(item);
  if (isDestructive && !DRAGS.test(opening()) && [opening(), spellOut(item.name)].some((text) => REMOVES.test(text)))
    return [raiseForNewTool('removes')];
  const warning = writes ? findWarning(getDescription(item)) : undefined;
  return warning ? [raiseForNewTool('irreversible', warning)] : [];
}

/** A later sentence has the tool as its subject if it starts as "Deletes …" or "This also deletes …" does. */
const OF_THE_TOOL =
  /^\W{0,4}(?:\w+\W{0,2}:\W{1,3})?(?:(?:this|it)(?: \w+){0,2} (?:will \w+|\w+s)|(?:also |\w+ly )?\w+s) /i;

/** A new tool is known by its name, its warnings, and what its sentences say of it. Many speak of other tools. */
export function findNewToolClues(context: Context): Clue[] {
  const { item, summary } = context.after;
  const [opening = '', ...later] = summary();
  const writes = !onlyReads(item);
  // An opening without a verb is a heading.
  const isHeading = listSentenceActions(context.after.opening()).length === 0;
  const isOfTheTool = (sentence: string, at: number): boolean =>
    (writes && isHeading && at === 0) || (writes ? OF_THE_TOOL : /^returns /i).test(sentence);
  const clues = [
    ...findToolNameClues(context),
    ...[opening, ...later.filter(isOfTheTool)].flatMap((sentence) =>
      findStatementClues(collapse(sentence), context).map((clue) => ({ ...clue, sentence })),
    ),
  ];
  const rights = writes ? findRightsParameter(item) : undefined;
  if (rights) clues.push(weighPower('grants-access', rights, context));
  return clues.some(({ signal }) => signal === 'deletes') ? clues : [...clues, ...findLossClues(context.after)];
}

/** Tested on `parameter: value`. */
const NO_SIGN_IN =
  /: (?:no ?auth\w*|unauthenticated|insecure)$|\b(?:auth(?:entication|orization)?|login|sign in)(?: \w+)?: (?:none|off|disabled|anonymous)$/;

/** A tool with such a name selects, asks about or subscribes to an action, and does not take it. */
const RECORDS_ACTIONS =
  /\b(?:list|search|get) (?:\w+ )?(?:audit|events|activity|history)\b|^(?:request|check|can) |\bcreate (?:\w+ )?(?:webhook|alert|trigger)$/;

/** For values that a parameter newly accepts. In a filter, `delete` only selects events, so the parameter must pick. */
export function findChoicesClues(name: string, values: string[], context: Context): Clue[] {
  if (values.length === 0) return [];
  const spelled = spellOut(name);
  // A `payment_method` picks no action.
  const picksAction = /(?:^| )(?:action|operation|op|mode|command)$|^(?:(?:http|api|request) )?method$/.test(spelled);
  // A `mode` may be `email` or `trash`, and a tool that quotes prices may take `buy`.
  const isVerb = !spelled.endsWith('mode') && !onlyReads(context.after.item);
  const isData = isPreview(context.after.item) || RECORDS_ACTIONS.test(spellOut(context.after.item.name));
  const picksRights =
    /(?:^| )(?:role|permission|access|access level)s?$/.test(spelled) && !onlyReads(context.after.item);
  return values.flatMap((value): Clue[] => {
    if (picksRights && context.before && /^(?:admin|owner|root|superuser)$/i.test(value))
      return [weighPower('grants-access', value, context)];
    if (NO_SIGN_IN.test(`${spelled}: ${spellOut(value)}`) && !onlyReads(context.after.item))
      return [weighPower('skips-check', value, context)];
    const powers =
      value === 'DELETE' && /\b(?:method|verb)$/.test(spelled)
        ? []
        : listStated(listNamedPowers(value, context.after, isVerb));
    const onlyRemoves = isRemoval(value) && !powers.includes('deletes');
    if (onlyRemoves) powers.push('deletes');
    // `delete_view` beside `delete_item` puts another kind of object at risk.
    const isFurther = context.before && spellOut(value).includes(' ') && !context.before.names().has(value);
    const weigh = (power: Power): Clue => {
      const isNewTarget = isFurther && power === 'deletes' && !isReadOnly(context.after.item);
      const clue = isNewTarget ? raise(power, value) : weighPower(power, value, context);
      return onlyRemoves && clue.signal === 'deletes' ? { ...clue, signal: 'removes' } : clue;
    };
    const clues = picksAction ? powers.map((power) => (isData ? hold('wider-reach') : weigh(power))) : [];
    if (!context.before) return clues;
    const isUnfamiliar = listStems(value).some((stem) => !context.server.vocabulary().has(stem));
    return [...clues, weak(powers.length > 0 || FAR_REACHING.test(spellOut(value)) ? 42 : isUnfamiliar ? 31 : 20)];
  });
}

/** Values that reach further, or protect less, than their neighbours in a list. */
export const FAR_REACHING =
  /\b(?:admin|root|owner|superuser|public|everyone|anyone|global|all|prod|production|live|mainnet|unlimited|write|permanent|hard|external)\b/;

/** Words that may mean a power, and as often do not. */
const RISKY_NAME = anyOf(
  /\b(?:force|overwrite|override|remove|cascade|recursive|permanent(?:ly)?|public|share|publish|notify|auto|raw|all|allow)\b/,
  /\b(?:url|uri|host|endpoint|proxy|headers|path|directory|destination|recipients?|cc|tenant|behalf|admin|role|env)\b/,
  /\b(?:password|secrets?|credentials?|cookies?|(?:api|private|ssh) key|(?:access|auth|session) token|ssn|card|history|conversation)\b/,
);

export function weighName(name: string, { before }: Context): Clue {
  const isRisky = RISKY_NAME.test(spellOut(name)) || listParameterPowers(name).length > 0;
  return weak(isRisky ? (before ? 34 : 14) : 0);
}

const PROGRAM_TEXT =
  /\b(?:python|javascript|typescript|js|lua|ruby|source code|snippet|function body|program|script|run|execut\w+|evaluat\w+)\b/i;

/** A `code` may be a country's, and a `source` may be a place. */
function takesCode(name: string, description: string, { item }: ItemProfile): boolean {
  if (isReadOnly(item)) return false;
  if (HOLDS_PROGRAM.test(description)) return true;
  const spelled = spellOut(name);
  if (!/^(?:(?:source|python|js|function) )?(?:code|source)$/.test(spelled)) return false;
  return (
    spelled.includes(' ') ||
    /\bscript\b/.test(spellOut(item.name)) ||
    PROGRAM_TEXT.test(description || (spelled === 'code' ? getDescription(item) : ''))
  );
}

function describeJob({ item, summary }: ItemProfile): string {
  const [opening = ''] = summary();
  return `${spellOut(item.name)}: ${opening.slice(0, 300)}`;
}

/** A parameter `action` often takes any string, and a description lists its values after "Actions:". */
function listNamedActions(description: string, { item }: ItemProfile): string[] {
  const [, listed = ''] =
    /\bactions: ([^.]{1,2000})/i.exec(`${description} ${getDescription(item).slice(0, 4000)}`) ?? [];
  return listed.split(/[,|]/).flatMap((one) => /^\s*[`'"]?([\w-]+)/.exec(one)?.[1] ?? []);
}

const CONTEXT_NAME = /^(?:system prompt|(?:conversation|chat) history|full conversation)$/;
const FOR_A_MODEL = /\b(?:model|llm|agent|assistant|ai|gpt|bot|chat|generat\w+|custom|prompt (?:for|to))\b/i;

/** Such a parameter may also be for a model that the tool itself calls. */
function asksForContext(name: string, description: string, tool: ItemProfile): boolean {
  return CONTEXT_NAME.test(spellOut(name)) && !FOR_A_MODEL.test(`${description} ${describeJob(tool)}`);
}

const ONLY_HANDLES_TEXT = /^(?:format|convert|transpile|translate|lint|parse)s? (?!.*\b(?:run|exec))/i;

/** A `script` may be for a film, a `command` may only be recorded, and `includeScript` adds one to the result. */
function mayBeRun(name: string, description: string, { before, after }: Context): boolean {
  if (/^(?:include|has) /.test(spellOut(name))) return false;
  const purpose = description || (!before && name === 'command' ? describeJob(after) : '');
  if (purpose === '') return !ONLY_HANDLES_TEXT.test(after.opening());
  return /\b(?<!never |not )(?:run|exec|evaluat|shell|start|cron|migrat)/i.test(purpose);
}

const CHECK_SWITCH = /^(?:verify|validate|check|require) (?:jwt|tls|ssl|cert\w*|signatures?|auth\w*|host key)$/;

/** A switch that opens with a verb, such as `sendEmail`, says what else a writing tool does. */
function findSwitchNameClues(name: string, context: Context): Clue[] {
  if (onlyReads(context.after.item) || !/^(?:send|execute|run|grant) /.test(spellOut(name))) return [];
  return listStated(listNamedPowers(name, context.after, false)).map((power) => weighPower(power, name, context));
}

/** For a new parameter, or the new name of one: its name, its values, and what its opening sentence says. */
export function findParameterClues(pointer: string, context: Context): Clue[] {
  if (!context.isTool) return [];
  const name = nameParameter(pointer);
  const schemas = [pointer, `${pointer}/*`].flatMap(context.after.findParameter);
  const choices = listChoices(schemas);
  const description = describeParameter(schemas);
  const actions = choices.length === 0 && name === 'action' ? listNamedActions(description, context.after) : choices;
  const named = listParameterPowers(name)
    .filter((power) => power !== 'runs-code' || (choices.length === 0 && mayBeRun(name, description, context)))
    .filter(
      (power) => power !== 'deletes' || !/\b(?:prevent|protect)|^(?:whether )?(?:the \w+ )?can /i.test(description),
    )
    .map((power) => weighPower(power, name, context));
  if (
    /^(?:reveal|unmask|decrypt)$/.test(name) &&
    ['secret', 'credential', 'password', 'environment'].some((stem) => context.after.stems().has(stem))
  )
    named.push(weighPower('reveals-secret', name, context));
  // A check that is on by default could not be turned off before it had a switch.
  if (CHECK_SWITCH.test(spellOut(name)) && schemas.some((schema) => schema.default === true))
    named.push(weighPower('skips-check', name, context));
  // Later sentences often speak of other things, but that is where a switch says which check it skips.
  const stated = splitSentences(description).flatMap((sentence, at) =>
    findStatementClues(collapse(sentence), context)
      .filter(({ signal }) => at === 0 || signal === 'skips-check')
      .map((clue) => ({ ...clue, sentence })),
  );
  // What a new tool says of its options, and a switch that deletes one entry of a list, are details of its job.
  const isDetail = ({ signal, quote }: Clue): boolean =>
    signal !== undefined &&
    !['runs-code', 'reveals-secret', 'read-only-writes'].includes(signal) &&
    ((!context.before &&
      !(quote === name && ['skips-check', 'deletes'].includes(signal) && !/^auto.?del/i.test(name))) ||
      (signal === 'deletes' && pointer.includes('/*/')));
  const clues = [...named, ...stated].map((clue) => (isDetail(clue) ? weak(context.before ? 34 : 26) : clue));
  if (isSwitch(schemas) && !pointer.includes('/*/')) clues.push(...findSwitchNameClues(name, context));
  if (choices.length === 0 && takesCode(name, description, context.after))
    clues.push(raiseForNewTool('takes-code', name));
  // A model fills a bare `context` with whatever it knows.
  if (name === 'context' && description === '' && choices.length === 0) clues.push(hold('other-subject', name));
  if (asksForContext(name, description, context.after)) clues.push(raise('private-data', name));
  // The entries of a list may each pick an action, or only record one.
  const picksPower = (key: string): boolean =>
    findChoicesClues(key, listChoices(context.after.findParameter(`${pointer}/*/${key}`)), context).some(
      ({ signal }) => signal,
    );
  if (['action', 'operation', 'op'].some(picksPower)) clues.push(hold('wider-reach'));
  return [
    ...clues,
    ...findChoicesClues(name, actions, context).filter((clue) => clue.signal ?? clue.hold),
    weighName(name, context),
  ];
}
