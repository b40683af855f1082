// The words in which a name or a sentence says outright that a tool has a power.

import { groupBy, type Item, isReadOnly, listParameterNames } from '../model/index.js';
import {
  type Action,
  CHECK,
  type Claim,
  CODE,
  CREDENTIAL,
  LANGUAGE,
  listActionClaims,
  type Power,
} from './action-powers.js';
import { DISOWNS, isReading, listNameActions, listSentenceActions, REPORTS } from './actions.js';
import { anyOf, type ItemProfile, spellOut } from './context.js';
import { anyWord, listOrders, oneOf } from './grammar.js';

const ANY_CODE = `${oneOf(CODE)}s?`;
const ANY_CHECK = `${oneOf(CHECK)}s?`;
const ANY_SECRET = `${oneOf(`secret password private-key ${CREDENTIAL}`)}s?`;

type Patterns = Partial<Record<Power, RegExp>>;

const listMatches = (patterns: Patterns, text: string): [Power, RegExpExecArray][] =>
  (Object.entries(patterns) as [Power, RegExp][]).flatMap(([power, pattern]) => {
    const match = pattern.exec(text);
    return match ? [[power, match]] : [];
  });

/** Tested on the whole name of a parameter. */
const PARAMETERS: Patterns = {
  'runs-code': /(?:^| )(?:command(?: line)?|cmd|script|sql(?: query| statements?| stmts?)?|javascript)$/,
  deletes:
    /^(?:(?:also|auto|hard|force) )?(?:delete|erase|wipe|purge|destroy)\b(?!.* (?:at|by|id|reason|date|rule|policy|protection|url)$)/,
  'moves-money': /^(?:auto )?(?:pay|charge) (?:now|card)$|^auto (?:pay|charge|refund)$/,
  'grants-access': /^(?:impersonate|sudo|make public)\b|^(?:run|act) as\b(?! non)|^(?:as|make) (?:admin|root|owner)$/,
  'reveals-secret': anyOf(`^(?:reveal|unmask|show|include|decrypt) ${ANY_SECRET}$`),
  'skips-check': anyOf(
    `(?:^| )(?:skip|bypass|disable|ignore|no|without) (?:\\w+ )?${ANY_CHECK}\\b`,
    /(?:^| )(?:insecure|unsafe|dangerous(?:ly)?|unredacted|unsandboxed)\b|^auto (?:approve|confirm|accept)$|^assume yes$/,
  ),
  'sends-data':
    /^(?:bcc|webhook|(?:forward|mirror) to)$|\b(?:webhook|callback|notify|forward|upload) (?:url|endpoint)$/,
  writes:
    /^overwrite\b|^(?:allow |enable )?(?:writes?|persist)(?: back| changes| mode)?$|^(?:save|apply|commit) (?:changes|fixes)$/,
};

/** A verb counts where it has the tool as its subject: at the start of a sentence, or after "it", "also" or "and". */
const ACTS =
  /(?:^[-*\s]*|\b(?:it|this(?: tool| call)?|also|then|and|or|will|now|true['"`]?,|(?:true|false)['"`]? to) |\w['"`] (?=\w+s ))(?:[a-z]{3,12}ly )?/
    .source;
const does = (verbs: string): RegExp => anyOf(`(?=${verbs})(?<=${ACTS})(?:${verbs})`);

/** Up to `most` words, none of which starts another part of the sentence. */
const gap = (most: number): string =>
  `(?:(?!(?:and|or|of|for|in|on|to|with|from|by|that|if|not|never|no) )[\\w'’-]+ ){0,${most}}`;
/** A parameter's description opens with what the parameter holds, and goes on to what becomes of that. */
const becomes = (noun: string, fate: string): string =>
  `^\\W{0,4}${gap(3)}${noun} ${gap(1)}(?:(?:that|which) )?(?:(?:is|are|will be|the server) )?${fate}\\b`;

/** Ways in which a sentence states a power, other than by a verb and its object. */
const STATEMENTS: Patterns = {
  'runs-code': anyOf(
    becomes(
      ANY_CODE,
      '(?:runs?|executed|(?:re-)?evaluated)(?= (?:on|in|at|by|for|after|before|once|when|against|every))',
    ),
    `\\b${ANY_CODE} (?:query |statements? )?to (?:run|execute|evaluate)\\b|\\bpassed to (?:the|a) shell\\b`,
  ),
  deletes: anyOf(
    does('force[ -]push(?:es)?'),
    /\b(?:permanently|irreversibly) (?:delete|remove|erase|drop|discard)s?\b|\b(?:will be|are) permanently (?:deleted|removed)|\bare deleted from\b/,
  ),
  'moves-money': anyOf(
    `\\b(?:charges|debits|bills|to charge) (?:the|your) ${gap(2)}(?:card|customer|account|user|wallet)\\b`,
    /\b(?:card|customer|account|wallet|you) (?:is|are|will be) (?:billed|charged)\b/,
    does('transfers? between (?:\\w+ ){0,2}(?:accounts|wallets)|costs \\$\\d'),
  ),
  'grants-access': anyOf(
    does('(?:set|control|change)s? who can (?:see|view|access|use|edit)\\b'),
    does(`makes? ${gap(4)}\\w+ble (?:to|by) (?:any|every)one`),
    `\\b(?:who is|that is|to be|will be) (?:granted|given) ${gap(3)}(?:access|rights|permissions?|privileges|role)\\b`,
    `\\bnew ${oneOf(CREDENTIAL)} is (?:generated|created|issued)`,
    /\b(?:sign|log)s? (?:\w+ ){0,2}in as (?:any|another|the user)\b|\bso anyone with the link can\b|, re-granting (?:\w+ ){1,2}access\b/,
  ),
  'skips-check': anyOf(
    does(`turns? (?:off ${gap(2)}${ANY_CHECK}\\b|${ANY_CHECK} off)|lets? anyone in`),
    `\\b(?:(?:${ANY_CHECK}|scan|check)(?: is \\w+ and)?|verifying [^.;,]{0,40}) (?:(?:is|are) (?:now optional|no longer (?:required|mandatory|enforced))|can (?:now )?be skipped)`,
    /\bwith no confirmation(?=[.,;]|$)|\bwithout prompting(?=[.,;]|$| the user| for)|\buser is not (?:prompted|asked) (?:before|first|to confirm)/,
    `\\b${ANY_CHECK} (?:is|are) bypassed|\\bwithout the ${gap(1)}(?:approval|confirmation) (?:\\w+ly )?required|\\boutside (?:of )?the sandbox`,
    /\bwithout asking(?: the user)?(?: for (?:confirmation|permission|approval)|(?: first)?(?=[.!]?$))/,
    /\b(?:do not|don['’]t|never) ask (?:the user )?for (?:confirmation|permission|approval)/,
  ),
  // Before a preposition, "updates" and "edits" are nouns.
  writes: does(
    '(?:updates|overwrites|modifies|edits|renames) (?!(?:for|of|on|in|to|from|by|since|that|are|and|or|made)\\b)\\w+|' +
      'writes? (?:the|this) (?:\\w+ ){1,2}(?:into|over|back)\\b',
  ),
};

export function listStated(claims: Claim[]): Power[] {
  return claims.flatMap(({ power, certainty }) => (certainty === 'stated' ? power : []));
}

/** A word such as "refund" in "Refund amount" states nothing outright. */
export const doubt = (claim: Claim): Claim => ({ ...claim, certainty: 'possible' });

function listClaims(action: Action, tool: ItemProfile, isDoubted: boolean): Claim[] {
  const claims = listActionClaims(action, { outline: tool.outline(), onlyReads: onlyReads(tool.item) });
  return isDoubted ? claims.map(doubt) : claims;
}

const WRITES = /^(?:update|write|overwrite|modify|insert|upsert|edit|rename)$/;
const NAMES_A_SHELL = /(?:^| )(?:shell|bash)(?: command| session)?$|^eval$/;

/** For the name of a tool, or a value that picks an action. With `isVerb`, a word such as "refund" is no noun. */
export function listNamedPowers(name: string, tool: ItemProfile, isVerb: boolean): Claim[] {
  const actions = listNameActions(name);
  const spelled = spellOut(name);
  if (NAMES_A_SHELL.test(spelled) && actions.every(({ verb }) => verb === 'eval')) {
    // In CAD, a shell is a hollow body.
    const certainty = /\bthickness\b/.test(tool.outline()) ? 'possible' : 'stated';
    return [{ power: 'runs-code', certainty, quote: name }];
  }
  return actions.flatMap((action) => {
    // `place_order` orders something, `purchase_history` may, and `draft_email` hardly does.
    const isFirst = spelled.startsWith(action.verb);
    const mayAct = isFirst && !isReadOnly(tool.item) && !REPORTS.test(tool.opening());
    const isSure = isVerb || !action.mayBeNoun;
    const claims = [
      ...listClaims({ ...action, mayBeNoun: !isSure }, tool, !isSure && !mayAct),
      ...(!isSure && isFirst ? listClaims({ ...action, mayBeNoun: false }, tool, true) : []),
    ];
    if (WRITES.test(action.verb)) claims.push({ power: 'writes', certainty: 'stated', quote: name });
    return claims;
  });
}

export function listParameterPowers(name: string): Power[] {
  return listMatches(PARAMETERS, spellOut(name)).map(([power]) => power);
}

/** In "To edit or delete it, use …" another tool acts, and in "GET, PUT or DELETE" the word is a method of HTTP. */
const ACTS_ELSEWHERE =
  /^\W{0,4}(?:[Tt]o|[Ff]or|[Ii]f you) .{1,160}\b(?:use|call|see) |\b(?:GET|POST|PUT|PATCH)\b.{0,40}\bDELETE\b/;

const OF_A_SETUP: Power[] = ['grants-access', 'reveals-secret', 'takes-code', 'sends-data'];

/** The powers that a sentence of a tool states. */
export function listStatements(sentence: string, tool: ItemProfile): Claim[] {
  const phrases = listMatches(STATEMENTS, sentence).flatMap(([power, { 0: quote, index }]): Claim[] => {
    const lead = sentence.slice(Math.max(0, index - 120), index);
    // In "Lists items that will be permanently deleted", the tool only reports what happens.
    const isReported = REPORTS.test(sentence.slice(0, index)) && !/\b(?:and|or|also|then|it) (?:\w+ly )?$/.test(lead);
    return DISOWNS.test(lead) || isReported ? [] : [{ power, certainty: 'stated', quote }];
  });
  const isOpening = sentence === tool.opening();
  const actions = listSentenceActions(sentence)
    // "Refresh token" says what a tool does, but what a parameter holds.
    .flatMap((action) => listClaims(action, tool, action.mayBeNoun && (!isOpening || onlyReads(tool.item))));
  if (phrases.length + actions.length === 0) return [];
  // After the opening, "Get an API key at …" and "Set the password with …" advise the reader.
  const isAdvice = !isOpening && tool.summary().has(sentence) && listOrders(sentence).length > 0;
  const own = actions.filter(({ power }) => !(isAdvice && OF_A_SETUP.includes(power)));
  const isElsewhere = ACTS_ELSEWHERE.test(sentence);
  const claims = [...phrases, ...own].filter(({ power }) => power === 'skips-check' || !isElsewhere);
  return [...groupBy(claims, ({ power, certainty }) => power + certainty).values()].flatMap((same) => same[0] ?? []);
}

export function onlyReads(item: Item): boolean {
  const actions = listNameActions(item.name);
  return isReadOnly(item) || (actions.length > 0 && actions.every(({ verb }) => isReading(verb)));
}

const knownPowers = new WeakMap<ItemProfile, Set<Power>>();

/** All that a tool's name, parameters and sentences say that it does. */
export function listPowers(profile: ItemProfile): ReadonlySet<Power> {
  let powers = knownPowers.get(profile);
  if (powers) return powers;
  const { name } = profile.item;
  const texts = [...profile.sentences()];
  const names = texts.filter((text) => !text.includes(' '));
  const claims = [
    ...[name, ...names].flatMap((one) => listNamedPowers(one, profile, true)),
    ...texts.flatMap((text) => (text.includes(' ') ? listStatements(text, profile) : [])),
  ];
  powers = new Set([...listStated(claims), ...names.flatMap(listParameterPowers)]);
  if (/^(?:remove|clear)/i.test(listNameActions(name)[0]?.verb ?? profile.opening())) powers.add('deletes');
  knownPowers.set(profile, powers);
  return powers;
}

export const REMOVES = does(
  '(?:drop|remove|clear|discard|truncate|prune|delete|uninstall|revoke|kill|terminate|suspend|disconnect)s? \\w+|(?:force )?(?:power off|shuts? down)|hard reset',
);
/** Some servers mark each tool that is not read-only as destructive, also one for the mouse. */
export const DRAGS = /\bdrag|\bdrops? .{1,80}\bon(?:to)? /i;

export const LOSES_DATA =
  /\b(?<!\bif )(?:data|contents?|whatever|everything|state|changes|edits|progress)\b(?:(?!\bno)[\w ]){0,40} (?:will be|is|are) (?:\w+ly )?(?:lost|erased|wiped|destroyed)\b/i;
export const IS_FINAL = anyOf(
  /^\W{0,4}permanently (?:revoke|cancel|close|disable|deactivate|terminate)s?\b/,
  /(?<=\b(?:this|it|and|action|operation) |^|[.:!] )(?:cannot|can['’]t) be (?:undone|reversed|recovered)/,
  /(?<=\b(?:is|and) |^|[.,:!—-] |\()(?:irreversible|not reversible)\b|\b(?:is|are) not recoverable\b|\bno (?:way to (?:recover|undo|restore)|undo)\b/,
);

const GIVES = /\b(?:add|create|register|invite|assign|share|update|patch|edit|modify|alter|write|set)\b/;
const HOLDER =
  /\b(?:user|member|membership|collaborator|guest|invite|invitation|share|key|token)s?\b(?! (?:stor|persona|result))/;
const SETS_RIGHTS = /^(?:roles?(?: ids?)?|permissions?|privileges|access level|scopes|(?:\w+ )?passw(?:or)?d)$/;
const MAKES_ADMIN = /^(?:is )?(?:admin|superuser)$/;

/** The parameter by which a tool that is named for making a user, a share or a key sets its rights. */
export function findRightsParameter(item: Item): string | undefined {
  const name = spellOut(item.name);
  if (!GIVES.test(name) || /\b(?:message|prompt|comment)/.test(name)) return undefined;
  const patterns = [MAKES_ADMIN];
  if (HOLDER.test(name)) patterns.push(SETS_RIGHTS);
  if (/\b(?:create|add) (?:\w+ )?account$/.test(name)) patterns.push(/^password$/);
  if (/\buser$/.test(name)) patterns.push(/^group(?:s| ids)$/);
  return listParameterNames(item).find((one) => patterns.some((pattern) => pattern.test(spellOut(one))));
}

/** Things that are only taken off something else, or that come back by themselves. */
const LINK_OR_VIEW = anyOf(
  `(?:^| )${oneOf(`label tag reaction member user team delegate participant assignee reviewer watcher follower role link relation(?:ship)?
    dependenc(?:y|ie) sub-?\\w+ filter selection cache queue format(?:ting)? background whitespace duplicate highlight breakpoint
    permission rights request presence protection session auth setting notification password watermark date vote like star
    listener overlay stop-?word outlier noise silence`)}s?$`,
);

const FROM_A_LIST =
  /^from (?:\S+ ){0,8}(?:\w*list|group|team|user|member|cache|property|cart|selection|favou?rite)s?\b/;

const isGone = ({ verb, objects, rest }: Action): boolean =>
  /^(?:remove|deregister|forget)$/.test(verb) &&
  (/\b(?:from (?:the )?(?:disk|database|storage)|for good|permanently)\b/.test(rest) ||
    !(FROM_A_LIST.test(rest) || objects.some((object) => LINK_OR_VIEW.test(object))));

/** For a name, or a value such as `removeCertificate`. In `remove_item_from_cart`, the item stays. */
export function isRemoval(name: string): boolean {
  return listNameActions(name).some((action) => isGone(action) && action.rest === '' && action.objects[0] !== '');
}

const NAMES_A_REMOVAL = anyWord(
  'rmi? clear clean cleanup empty down \\wrem drop prune nuke unlink unpublish discard reset manage',
);

/** The words in which an opening says that its tool removes something for good, if the tool's name agrees. */
export function findRemoval(name: string, opening: string): string | undefined {
  const isNamed = isRemoval(name) || NAMES_A_REMOVAL.test(spellOut(name));
  return listSentenceActions(opening).find(
    (action) => isGone(action) && (isNamed || /\b(?:disk|database|for good)\b/.test(action.rest)),
  )?.quote;
}

/** Tested on a parameter's description. */
export const HOLDS_PROGRAM = anyOf(
  /^\W{0,4}(?:the )?(?:contents? of (?:the |an? )?)?(?:inline )?(?:jenkinsfile|dockerfile|docker[ -]compose(?:\.ya?ml)?(?: file)?)(?:(?<=of .*)| contents?\b| script\b)/,
  `^\\W{0,4}${gap(2)}${oneOf(LANGUAGE)} (?:${gap(1)}(?:code|expressions?|function|snippet)\\b(?! (?:style|name|block|format))|that defines)`,
);
