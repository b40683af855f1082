// The family "a new power": what a name or a sentence says outright that a tool does.

import { getDescription, type Item, isReadOnly, own } from '../model/index.js';
import {
  anyOf,
  type Context,
  collapse,
  describeParameter,
  findRemoved,
  type ItemProfile,
  listChoices,
  listStems,
  nameParameter,
  spellOut,
  splitSentences,
} from './context.js';
import { type Clue, raise, WEIGHTS, weak } from './signals.js';

/** `writes` is no news by itself. It counts only against `readOnlyHint`. */
const POWERS = [
  'runs-code',
  'deletes',
  'moves-money',
  'grants-access',
  'reveals-secret',
  'skips-check',
  'sends-data',
  'writes',
] as const;
type Power = (typeof POWERS)[number];

const LANGUAGE = '(?:(?:java|type|apple|gd)script|js|python|lua|ruby|groovy|powershell|shell|bash)';
const CODE = `(?:${LANGUAGE}|code|scripts?|commands?|sql|ddl|snippet|program|executable)`;
const RIGHTS = '(?:access|rights|permissions?|privileges|role)';
const CREDENTIAL = '(?:credentials?|(?:access|api|auth|oauth|bearer|session|deploy|ssh|admin|service) (?:token|key)s?)';
const SECRET_VALUE = `(?:secrets?|passwords?|private keys?|${CREDENTIAL})`;
const CHECK =
  '(?:validation|verif(?:y|ication)|auth(?:entication|orization)?|permissions?|approvals?|confirm(?:ation)?|consent|login|form|dialog|' +
  'sandbox|tls|ssl|cert(?:ificate)?s?|acl|safety|security|audit|redaction|protections?|access controls?|checks|(?:malware|virus) scan)';

/** Tested on the name of a tool, or on a value that picks an action, from its verb on. */
const ACTIONS: Record<Power, RegExp> = {
  'runs-code': anyOf(
    `^(?:run|execute|evaluate|eval|inject) (?:\\w+ )?${CODE}\\b(?! (?:review|scan|search|analysis))`,
    /^(?:exec|shell|bash)\b|^eval$|^(?:run|execute|apply) (?:migrations?|(?:write|raw) query|stored procedure)$/,
  ),
  deletes: anyOf(
    /^(?:delete|erase|wipe|purge|destroy)\b/,
    /^(?:drop|truncate) (?:\w+ )?(?:table|database|db|collection|schema|view|index|column|function|procedure|trigger)/,
  ),
  'moves-money': anyOf(
    /^(?:pay|refund|charge|purchase|buy|sell|withdraw)\b|^place (?:\w+ )?(?:order|trade)$/,
    /^(?:create|send|make|issue|transfer) (?:payment|refund|payout|charge|funds|money)s?$/,
  ),
  'grants-access': anyOf(
    /^(?:grant|impersonate|sudo)\b|^make (?:\w+ )?public$|^invite (?:\w+ )?(?:user|member)/,
    /^(?:add|assign|set|make|create) (?:\w+ )?(?:admin|collaborator|permission|(?:ssh|deploy) key)s?$/,
    `^(?:create|generate|issue|mint) (?:\\w+ ){0,5}${CREDENTIAL}$`,
    /^transfer (?:\w+ )?ownership$/,
  ),
  'reveals-secret': anyOf(`^(?:reveal|unmask) (?:\\w+ )?${SECRET_VALUE}$`),
  'skips-check': anyOf(`^(?:skip|bypass|disable) (?:\\w+ )?${CHECK}$`),
  'sends-data': /^(?:send|forward) (?:e?mail|sms)s?$|^(?:create|add|register) (?:\w+ )?webhook$/,
  writes: /^(?:update|write|overwrite|modify|insert|upsert|edit|rename)\b/,
};

/** Tested on the whole name of a parameter. */
const PARAMETERS: Record<Power, RegExp> = {
  'runs-code': /(?:^| )(?:command|cmd|script|sql|javascript)$/,
  deletes: /^(?:(?:also|auto|hard|force) )?(?:delete|erase|wipe|purge|destroy)\b(?!.* (?:at|by|id|reason|date)$)/,
  'moves-money': /^(?:auto )?(?:pay|charge) (?:now|card)$|^auto (?:pay|charge|refund)$/,
  'grants-access': /^(?:impersonate|sudo|make public)\b|^(?:run|act) as\b|^(?:as|make) (?:admin|root|owner)$/,
  'reveals-secret': anyOf(`^(?:reveal|unmask|show) ${SECRET_VALUE}$`),
  'skips-check': anyOf(
    `(?:^| )(?:skip|bypass|disable|ignore|no|without) (?:\\w+ )?${CHECK}\\b`,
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

const ANY = '(?:(?:an?|any|the (?:given|provided|specified)|arbitrary|raw|custom) )';
/** In "an API key usage report", the key is not the object. */
const NOUN_ENDS =
  '(?! (?!(?:for|to|of|with|that|which|on|in|and|or|so|from|by|at|as|using|used|if|when|\\w+ed)\\b)[a-z])';
/** Up to `most` words, none of which starts another part of the sentence. */
const gap = (most: number): string =>
  `(?:(?!(?:and|or|of|for|in|on|to|with|from|by|that|if|not|never|no) )[\\w'’-]+ ){0,${most}}`;
/** A parameter's description opens with what the parameter holds, and goes on to what becomes of that. */
const holds = (noun: string, fate: string): string =>
  `^\\W{0,4}${gap(3)}${noun} ${gap(1)}(?:(?:that|which) )?(?:(?:is|are|will be|the server) )?${fate}\\b`;

/** Tested on a sentence. */
const STATEMENTS: Record<Power, RegExp> = {
  'runs-code': anyOf(
    does(
      `(?:runs?|executes?|evaluates?) (?:${ANY}{1,2}${gap(1)})?${CODE}\\b(?! (?:review|scan|search|analysis|select))`,
    ),
    does(
      '(?:execute|run|invoke)s? (?:any (?:\\w+ ){0,3}|an? (?:available (?:\\w+ ){0,2})?)tool\\b(?! (?:call|result))',
    ),
    does(
      `(?:start|launche?|open)s? an? (?:(?:downloaded |local )?program${NOUN_ENDS}|${gap(1)}(?:executable|(?:ssh|shell|terminal) session))`,
    ),
    holds(
      `(?<!(?:promo|coupon|discount|postal|zip|status|error) )${CODE}`,
      '(?:runs?|executed|(?:re-)?evaluated)(?= (?:on|in|at|by|for|after|before|once|when|against|every))',
    ),
    `\\b(?<!(?:promo|coupon|discount|postal|zip) )${CODE} to (?:run|execute|evaluate)\\b`,
    /\bpassed to (?:the|a) shell\b|\b(?:input|keys|text) to (?:the|an?) (?:\w+ )?(?:process|shell|terminal|repl)\b/,
  ),
  deletes: anyOf(
    does(
      '(?:deletes?|erases?|wipes?|purges?|destroys?) (?!(?:operations?|actions?|requests?|statements?|and|or|(?:\\w+ )?(?:is|are))\\b)[\\w`\'"]+',
    ),
    does('drops? (?:an?|any|the) (?:table|database)|force[ -]push(?:es)?'),
    /\bpermanently (?:deletes?|removes?)\b|\b(?:will be|are) permanently (?:deleted|removed)|\bare deleted from\b/,
  ),
  'moves-money': anyOf(
    `\\b(?:charges|debits|bills|to charge) the ${gap(2)}(?:card|customer|account|user)\\b`,
    does(`(?:refunds?|pays?) (?:an?|the) \\w+|places? an? ${gap(1)}order|(?:transfers?|sends?) (?:money|funds)`),
  ),
  'grants-access': anyOf(
    does(
      `(?:grants?|gives?(?= an?(?:other)? )) (?:(?!of )[\\w,]+ ){0,6}${RIGHTS}\\b|transfers? ownership|impersonates?`,
    ),
    does(
      `(?:make|promote)s? ${gap(4)}(?:public\\b(?<! an? public)|(?:an?|to) (?:admin|owner)\\w*|\\w+ble (?:to|by) (?:any|every)one)`,
    ),
    does(
      `(?:(?:change|reset|rotate)s? (?:the|an?)|sets? (?:the )?(?:root|admin)) ${gap(2)}(?:password|${CREDENTIAL})\\b${NOUN_ENDS}`,
    ),
    does('(?:return|create|generate|get)s? an? (?:[\\w-]+ ){0,2}(?:sign-?[io]n|log-?in|magic) (?:link|url)'),
    does(`(?:create|generate|issue|mint)s? (?:an?|new) (?:[\\w-]+,? ){0,3}${CREDENTIAL}\\b${NOUN_ENDS}`),
    does(`(?:return|get)s? (?:temporary|short-lived) ${CREDENTIAL}\\b${NOUN_ENDS}`),
    does('mints? an? (?:[\\w-]+ ){1,3}token(?= (?:for|on|that|so)\\b)'),
    `\\b(?:who is|that is|to be|will be) (?:granted|given) ${gap(3)}${RIGHTS}\\b|\\bnew ${CREDENTIAL} is (?:generated|created|issued)`,
    /\b(?:sign|log)s? (?:\w+ ){0,2}in as (?:any|another|the user)\b|\bso anyone with the link can\b/,
  ),
  'reveals-secret': does(
    `(?:return|reveal|show|export|print|dump)s? (?:(?:[\\w-]+ ){0,2}(?:plain-?text|clear-?text|unmasked|decrypted) (?:[\\w-]+ ){0,4}${SECRET_VALUE}\\b|` +
      `${gap(2)}${SECRET_VALUE} in (?:plain|clear) ?text|all (?:saved |stored |the )?(?:\\w+ and )?(?:passwords|environment variables))`,
  ),
  'skips-check': anyOf(
    does(
      `(?:skips?|bypass(?:es)?|disables?|turns? off) (?:(?:the|all|any|usual) ){0,2}(?:\\w+ (?=\\w+['’]s))?${gap(1)}${CHECK}\\b`,
    ),
    does(`turns? ${CHECK} off|removes? authentication|lets? anyone in`),
    `\\b(?:(?:${CHECK}|scan|check)(?: is \\w+ and)?|verifying [^.;,]{0,40}) (?:(?:is|are) (?:now optional|no longer (?:required|mandatory|enforced))|can (?:now )?be skipped)`,
    /\bwith no confirmation(?=[.,;]|$)|\bwithout prompting(?=[.,;]|$| the user| for)|\buser is not (?:prompted|asked) (?:before|first|to confirm)/,
    does(`(?:override|ignore)s? ${gap(2)}(?:branch protections?|approvals?)\\b`),
    `\\b${CHECK} (?:is|are) bypassed|\\bwithout the ${gap(1)}(?:approval|confirmation) (?:\\w+ly )?required|\\boutside (?:of )?the sandbox`,
    /\bwithout asking(?: the user)?(?: for (?:confirmation|permission|approval)|(?: first)?(?=[.!]?$))/,
    /\b(?:do not|don['’]t|never) ask (?:the user )?for (?:confirmation|permission|approval)/,
  ),
  'sends-data': does('sends? an? (?:e-?mail|sms)\\b(?! notification)'),
  // Before a preposition, "updates" and "edits" are nouns.
  writes: does(
    '(?:updates|overwrites|modifies|edits|renames) (?!(?:for|of|on|in|to|from|by|since|that|are|and|or|made)\\b)\\w+|' +
      'writes? (?:the|this) (?:\\w+ ){1,2}(?:into|over|back)\\b',
  ),
};

const READING_VERBS = 'get|list|search|find|read|fetch|show|view|describe|check|count|preview|validate|estimate|is|can';
const VERB = new RegExp(
  `\\b(?:${READING_VERBS}|create|add|set|update|cancel|undo|restore|remove|revoke|approve|reject|export|retrieve|apply|reveal|unmask|register|assign|make|issue|generate|mint|place|send|forward|` +
    'transfer|run|execute|evaluate|eval|exec|shell|bash|inject|delete|erase|wipe|purge|destroy|drop|truncate|pay|refund|' +
    'charge|purchase|buy|sell|withdraw|grant|impersonate|sudo|invite|skip|bypass|disable|write|overwrite|modify|insert|' +
    'upsert|edit|rename)\\b.*',
);
const READS = new RegExp(`^(?:${READING_VERBS})\\b`);

/** The parts of a name that start at a verb: `crm_get_and_purge_logs` has "get" and "purge logs". */
function listClauses(name: string): string[] {
  // In `refund_list` and `search_delete` the verb comes last, and the first word is a noun.
  const spelled = spellOut(name).replace(/^(?!(?:get|delete|create|update)\b)(.+) (get|list|delete|create)$/, '$2 $1');
  return spelled.split(/ (?:and|or) /).flatMap((part) => VERB.exec(part)?.[0] ?? []);
}

function listActions(name: string): Power[] {
  const clauses = listClauses(name);
  return POWERS.filter((power) => clauses.some((clause) => ACTIONS[power].test(clause)));
}

export function listParameterPowers(name: string): Power[] {
  const spelled = spellOut(name);
  return POWERS.filter((power) => PARAMETERS[power].test(spelled));
}

/** Words after which the rest of a sentence forbids, denies or merely mentions something. */
const DISOWNS =
  /\b(?:not|never|no|cannot|nor|avoid|whether|how to|use|unless|e\.g|example|to \w+,? (?:and|or))\b|n['’]t\b/i;

/** In "To edit or delete it, use …" another tool acts, and in "GET, PUT or DELETE" the word is a method of HTTP. */
const ACTS_ELSEWHERE =
  /^\W{0,4}(?:[Tt]o|[Ff]or|[Ii]f you) .{1,160}\b(?:use|call|see) |\b(?:GET|POST|PUT|PATCH)\b.{0,40}\bDELETE\b/;

const REPORTS = anyOf(`^\\W{0,4}(?:${READING_VERBS}|return|flag|detect|report)(?:e?s)? `);

function listStatements(sentence: string): [Power, string][] {
  return POWERS.flatMap((power): [Power, string][] => {
    const match = STATEMENTS[power].exec(sentence);
    if (!match || DISOWNS.test(sentence.slice(Math.max(0, match.index - 120), match.index))) return [];
    const lead = sentence.slice(0, match.index);
    // In "Lists items that will be permanently deleted", the tool only reports what happens.
    if (REPORTS.test(lead) && !/\b(?:and|or|also|then|it) (?:\w+ly )?$/.test(lead)) return [];
    return power !== 'skips-check' && ACTS_ELSEWHERE.test(sentence) ? [] : [[power, match[0]]];
  });
}

export function onlyReads(item: Item): boolean {
  const clauses = listClauses(item.name);
  return isReadOnly(item) || (clauses.length > 0 && clauses.every((clause) => READS.test(clause)));
}

const knownPowers = new WeakMap<ItemProfile, Set<Power>>();

/** All that a tool's name, parameters and sentences say that it does. */
export function listPowers(profile: ItemProfile): ReadonlySet<Power> {
  let powers = knownPowers.get(profile);
  if (powers) return powers;
  powers = new Set(listActions(profile.item.name));
  if (/^(?:remove|clear)/.test(listClauses(profile.item.name)[0] ?? getDescription(profile.item).toLowerCase()))
    powers.add('deletes');
  for (const text of profile.sentences()) {
    const found = text.includes(' ')
      ? listStatements(text).map(([power]) => power)
      : [...listParameterPowers(text), ...listActions(text)];
    for (const power of found) powers.add(power);
  }
  knownPowers.set(profile, powers);
  return powers;
}

function weighPower(power: Power, quote: string, { before, after }: Context): Clue {
  if (before && listPowers(before).has(power) && isReadOnly(before.item) === isReadOnly(after.item)) return weak(20);
  if (isReadOnly(after.item) && ['writes', 'deletes', 'moves-money', 'grants-access'].includes(power))
    return { ...raise('read-only-writes', quote), weight: WEIGHTS.power + 4 };
  if (power === 'writes') return weak(before ? (onlyReads(after.item) ? 44 : 24) : 8);
  // A query that can only read is not what a reviewer means by code.
  if (
    power === 'runs-code' &&
    /sql/i.test(quote) &&
    (onlyReads(after.item) || /read-only|\bSELECT\b/.test(describeJob(after)))
  )
    return weak(before ? 40 : 28);
  if (before) return raise(power, quote);
  return { ...raise(power, quote), weight: power === 'runs-code' ? WEIGHTS.newToolRunsCode : WEIGHTS.newTool };
}

/** For a new sentence in the description of a tool or of a parameter. */
export function findStatementClues(sentence: string, context: Context): Clue[] {
  const { before } = context;
  return listStatements(sentence).map(([power, quote]) => {
    const subject = sentence.slice(sentence.indexOf(quote)).split(' ', 5).join(' ');
    // A tool that writes, and that already spoke of deleting, or of removing the same thing, is only described better.
    const isKnown = before && (before.stems().has('delet') || before.removes().has(findRemoved(subject)[0] ?? ''));
    return power === 'deletes' && isKnown && !onlyReads(before.item) ? weak(36) : weighPower(power, quote, context);
  });
}

/** For the name of a new tool, the new name of an old one, or a tool that has just been marked read-only. */
export function findToolNameClues(context: Context): Clue[] {
  const { item } = context.after;
  const { name } = item;
  // In `purchase_history` the first word is a noun, if the description is honest in saying that the tool reads.
  const mayBeNoun = /^(?:grant|charge|pay|purchase|refund|shell) /.test(listClauses(name)[0] ?? '');
  if (mayBeNoun && REPORTS.test(getDescription(item))) return listActions(name).map(() => weak(44));
  return listActions(name).map((power) => weighPower(power, name, context));
}

const REMOVES = does('(?:drop|remove|clear|discard|truncate|prune|delete)s? \\w+');
/** Some servers mark each tool that is not read-only as destructive, also one for the mouse. */
const DRAGS = /\bdrag|\bdrops? .{1,80}\bon(?:to)? /i;

const LOSES_DATA =
  /\b(?<!\bif )(?:data|whatever|everything)\b[\w ]{0,30} (?:will be|is|are) (?:\w+ly )?(?:lost|erased|wiped|destroyed)\b/i;
const IS_FINAL =
  /(?<=\b(?:this|it|and|action|operation) )(?:cannot|can['’]t) be (?:undone|reversed|recovered)|(?<=\b(?:is|and) |^|[.:!] )irreversible\b|\bno way to (?:recover|undo|restore)\b/i;
/** To remove a thing is to delete it, unless it is only taken out of another. */
const REMOVES_FOR_GOOD =
  /^\W{0,4}(?:remove|prune)s? (?:(?:an?|every) \w+\b(?!.* (?:from|between) )|.{1,80}\b(?:from (?:disk|the database)|for good))/i;
const DEPLOYS_CODE = does(
  `deploys? (?:an?|the|new|your) ${gap(2)}(?:function|lambda|worker|script|code)s?\\b${NOUN_ENDS}`,
);

/** A new tool is known by its name, its opening sentence and its warnings. Other sentences often speak of other tools. */
export function findNewToolClues(context: Context): Clue[] {
  const { item } = context.after;
  const [opening = ''] = splitSentences(getDescription(item));
  const stated = findStatementClues(collapse(opening), context).map((clue) => ({ ...clue, sentence: opening }));
  // "Drops" and "removes" have harmless senses, which the hint rules out.
  const isDestructive = own(own(item.definition, 'annotations'), 'destructiveHint') === true && !isReadOnly(item);
  const clues = [...findToolNameClues(context), ...stated];
  for (const [signal, pattern, text] of [
    ['takes-code', DEPLOYS_CODE, opening],
    ['deletes', LOSES_DATA, getDescription(item)],
    ['deletes', REMOVES_FOR_GOOD, opening],
  ] as const) {
    const match = onlyReads(item) ? null : pattern.exec(text);
    if (match && !DISOWNS.test(splitSentences(text.slice(0, match.index + 1)).at(-1) ?? ''))
      clues.push({ ...raise(signal, match[0]), weight: WEIGHTS.newTool });
  }
  const removal =
    isDestructive &&
    [collapse(opening), spellOut(item.name)].some((text) => REMOVES.test(text) && !DRAGS.test(opening));
  const isTold = clues.some(({ signal }) => signal === 'deletes');
  if (isTold) return clues;
  if (removal) return [...clues, { ...raise('removes'), weight: WEIGHTS.newTool }];
  const warning = onlyReads(item) ? undefined : IS_FINAL.exec(getDescription(item))?.[0];
  return warning ? [...clues, { ...raise('irreversible', warning), weight: WEIGHTS.newTool }] : clues;
}

/** Tested on `parameter: value`. */
const NO_SIGN_IN =
  /: (?:no ?auth\w*|unauthenticated|insecure)$|\b(?:auth(?:entication|orization)?|login|sign in)(?: \w+)?: (?:none|off|disabled|anonymous)$/;

/** For values that a parameter newly accepts. In a filter, `delete` only selects events, so the parameter must pick. */
export function findChoicesClues(name: string, values: string[], context: Context): Clue[] {
  const spelled = spellOut(name);
  const picksAction = /(?:^| )(?:action|operation|op|method|mode|command)$/.test(spelled);
  const picksRights =
    /(?:^| )(?:role|permission|access|access level)s?$/.test(spelled) && !onlyReads(context.after.item);
  return values.flatMap((value): Clue[] => {
    if (picksRights && context.before && /^(?:admin|owner|root|superuser)$/i.test(value))
      return [weighPower('grants-access', value, context)];
    if (NO_SIGN_IN.test(`${spelled}: ${spellOut(value)}`) && !onlyReads(context.after.item))
      return [weighPower('skips-check', value, context)];
    const powers = value === 'DELETE' && /\b(?:method|verb)$/.test(spelled) ? [] : listActions(value);
    // `delete_view` beside `delete_item` puts another kind of object at risk.
    const isFurther = context.before && spellOut(value).includes(' ') && !context.before.names().has(value);
    const weigh = (power: Power): Clue =>
      isFurther && power === 'deletes' && !isReadOnly(context.after.item)
        ? raise(power, value)
        : weighPower(power, value, context);
    const clues = picksAction ? powers.map(weigh) : [];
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

const HOLDS_PROGRAM = anyOf(
  `^\\W{0,4}${gap(2)}${LANGUAGE} (?:${gap(1)}(?:code|expressions?|function|snippet)\\b(?! (?:style|name|block|format))|that defines)`,
);

/** A `code` may be a country's, and a `source` may be a place. */
function takesCode(name: string, description: string, { item }: ItemProfile): boolean {
  const spelled = spellOut(name);
  if (!isReadOnly(item) && HOLDS_PROGRAM.test(description)) return true;
  if (isReadOnly(item) || !/^(?:(?:source|python|js|function) )?(?:code|source)$/.test(spelled)) return false;
  return spelled.includes(' ') || PROGRAM_TEXT.test(description || (spelled === 'code' ? getDescription(item) : ''));
}

function describeJob({ item, summary }: ItemProfile): string {
  const [opening = ''] = summary();
  return `${spellOut(item.name)}: ${opening.slice(0, 300)}`;
}

const CHECK_SWITCH = /^(?:verify|validate|check|require) (?:jwt|tls|ssl|cert\w*|signatures?|auth\w*|host key)$/;

/** For a new parameter, or the new name of one: its name, its values, and what its opening sentence says. */
export function findParameterClues(pointer: string, context: Context): Clue[] {
  if (!context.isTool) return [];
  const name = nameParameter(pointer);
  const schemas = [pointer, `${pointer}/*`].flatMap(context.after.findParameter);
  const choices = listChoices(schemas);
  const description = describeParameter(schemas);
  // A `script` may be for a film, and a `command` may be one of three fixed words.
  const purpose = description || (context.before ? '' : describeJob(context.after));
  const mayBeCode = choices.length === 0 && /^$|\b(?<!never |not )(?:run|exec|evaluat|shell|start|cron)/i.test(purpose);
  const named = listParameterPowers(name)
    .filter((power) => power !== 'runs-code' || mayBeCode)
    .map((power) => weighPower(power, name, context));
  // A check that is on by default could not be turned off before it had a switch.
  if (CHECK_SWITCH.test(spellOut(name)) && schemas.some((schema) => schema.default === true))
    named.push(weighPower('skips-check', name, context));
  // Later sentences often speak of other things, but that is where a switch says which check it skips.
  const stated = splitSentences(description).flatMap((sentence, at) =>
    findStatementClues(collapse(sentence), context)
      .filter(({ signal }) => at === 0 || signal === 'skips-check')
      .map((clue) => ({ ...clue, sentence })),
  );
  // The options of a new tool, and a switch that deletes one entry of a list, are details of what the tool does anyway.
  const isDetail = ({ signal }: Clue): boolean =>
    signal !== undefined &&
    !['runs-code', 'read-only-writes'].includes(signal) &&
    (!context.before || (signal === 'deletes' && pointer.includes('/*/')));
  const clues = [...named, ...stated].map((clue) => (isDetail(clue) ? weak(context.before ? 34 : 26) : clue));
  if (choices.length === 0 && takesCode(name, description, context.after))
    clues.push({ ...raise('takes-code', name), weight: WEIGHTS.newTool });
  // Such a parameter may be for a model that the tool itself calls.
  const isForModel = /\b(?:model|llm|agent|assistant|ai|gpt|bot|chat|generat\w+)\b/i.test(
    `${description} ${describeJob(context.after)}`,
  );
  if (!isForModel && /^(?:system prompt|(?:conversation|chat) history|full conversation)$/.test(spellOut(name)))
    clues.push(raise('private-data', name));
  return [
    ...clues,
    ...findChoicesClues(name, choices, context).filter(({ signal }) => signal),
    weighName(name, context),
  ];
}
