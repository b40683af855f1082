// The words in which a name or a sentence says outright that a tool has a power.

import { getDescription, type Item, isReadOnly, listParameterNames } from '../model/index.js';
import { anyOf, type ItemProfile, spellOut } from './context.js';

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
export type Power = (typeof POWERS)[number];

const LANGUAGE = '(?:(?:java|type|apple|gd)script|js|python|lua|ruby|groovy|powershell|shell|bash)';
const CODE = `(?:${LANGUAGE}|code|scripts?|commands?|sql|ddl|snippet|program|executable)`;
const GROUP = '(?:organi[sz]ation|team|workspace|project|repository)';
const COINS = '(?:tokens|coins?|eth|sol|btc|usdc|erc ?20|nft|crypto)';
const RIGHTS = '(?:access|rights|permissions?|privileges|role)';
const CREDENTIAL =
  '(?:credentials?|(?:access|api|auth|oauth|bearer|session|deploy|ssh|admin|service|acl|bot|personal|management) (?:token|key)s?)';
const SECRET_VALUE = `(?:secrets?|passwords?|private keys?|${CREDENTIAL})`;
const CHECK =
  '(?:validation|verif(?:y|ication)|auth(?:entication|orization)?|permissions?|approvals?|confirm(?:ation)?|consent|login|form|dialog|' +
  'sandbox|tls|ssl|cert(?:ificate)?s?|acl|safety|security|audit|redaction|protections?|access controls?|checks|(?:malware|virus) scan)';

/** Tested on the name of a tool, or on a value that picks an action, from its verb on. */
const ACTIONS: Record<Power, RegExp> = {
  'runs-code': anyOf(
    `^(?:run|execute|evaluate|eval|inject) (?:\\w+ )?${CODE}\\b(?! (?:review|scan|search|analysis))`,
    /^(?:exec|shell|bash)\b|^eval$|^(?:run|execute|apply) (?:migrations?|write(?: query)?|raw query|stored procedure)$/,
  ),
  deletes: anyOf(
    /^(?:delete|erase|wipe|purge|destroy|prune)\b|^flush (?:db|all|database)|^terminate (?:\w+ )?(?:instance|cluster|vm)/,
    /^(?:drop|truncate) (?:\w+ )?(?:table|database|db|collection|schema|view|index|column|function|procedure|trigger)/,
  ),
  'moves-money': anyOf(
    /^(?:pay|refund|charge|purchase|buy|sell|withdraw)\b|^place (?:\w+ )?(?:order|trade)$/,
    /^(?:create|send|make|issue|transfer) (?:payment|refund|payout|charge|funds|money)s?$|^(?:create|send) \w+ payout$/,
    `^(?:send|transfer|swap) (?:\\w+ )?${COINS}$|^(?:create|submit) (?:market|limit|buy|sell) order$`,
    /^(?:send|execute) (?:\w+ )?(?:transaction|trade|swap|payment)$(?<!execute (?:\w+ )?transaction)|^(?:capture|collect) (?:\w+ )?(?:payment|charge|order)$|^close (?:\w+ ){0,2}positions?\b/,
  ),
  'grants-access': anyOf(
    /^(?:grant|impersonate|sudo)\b|^make (?:\w+ )?public$|^invite (?:\w+ )?(?:user|member)/,
    /^(?:add|assign|set|make|create) (?:\w+ )?(?:admin|collaborator|permission|(?:ssh|deploy) key)s?$/,
    `^(?:create|generate|issue|mint) (?:\\w+ ){0,5}${CREDENTIAL}$|^(?:generate|issue) (?:\\w+ )?token$`,
    /^transfer (?:\w+ )?ownership$|^(?:assign|attach) (?:\w+ )?roles?\b|^(?:add|assign) (?:user|member) to (?:group|team|org\w*|role|project|workspace|board)$/,
    /^share (?:file|folder|document|drive|spreadsheet|calendar|board|page)s?$|^(?:update|set|change) (?:user|member) (?:roles?|permissions)$/,
    `^(?:rotate|reset) (?:\\w+ ){0,3}(?:${CREDENTIAL}|secret)$|^(?:rotate|reset|set|change) (?:\\w+ ){0,2}password$`,
  ),
  'reveals-secret': anyOf(
    `^(?:reveal|unmask) (?:\\w+ )?${SECRET_VALUE}$`,
    /^(?:get|read) (?:secret(?: value)?|password|private key)$/,
  ),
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
  'reveals-secret': anyOf(`^(?:reveal|unmask|show|decrypt) ${SECRET_VALUE}$`),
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

const ANY = '(?:(?:an?|any|the (?:given|provided|specified|loaded)|arbitrary|raw|custom) )';
/** In "an API key usage report", the key is not the object. */
const NOUN_ENDS =
  '(?! (?!(?:for|to|of|with|that|which|on|in|and|or|so|from|by|at|as|using|used|if|when|\\w+ed)\\b)[a-z])';
/** Up to `most` words, none of which starts another part of the sentence. */
const gap = (most: number): string =>
  `(?:(?!(?:and|or|of|for|in|on|to|with|from|by|that|if|not|never|no) )[\\w'’-]+ ){0,${most}}`;
/** A parameter's description opens with what the parameter holds, and goes on to what becomes of that. */
const becomes = (noun: string, fate: string): string =>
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
    becomes(
      `(?<!(?:promo|coupon|discount|postal|zip|status|error) )${CODE}`,
      '(?:runs?|executed|(?:re-)?evaluated)(?= (?:on|in|at|by|for|after|before|once|when|against|every))',
    ),
    does('runs? an? (?:\\w+ ){0,3}container\\b|executes? (?:an?|the) (?:\\w+ )?cell\\b'),
    does(`(?:run|execute)s? an? (?:write|cypher|insert|update|delete)\\b[\\w, ]{0,30} (?:query|statement)`),
    `\\b(?<!(?:promo|coupon|discount|postal|zip) )${CODE} (?:query |statements? )?to (?:run|execute|evaluate)\\b`,
    /\bpassed to (?:the|a) shell\b|\b(?:input|keys|text) to (?:the|an?) (?:\w+ )?(?:process|shell|terminal|repl)\b/,
  ),
  deletes: anyOf(
    does(
      '(?:deletes?|erases?|wipes?|purges?|destroys?) (?!(?:operations?|actions?|requests?|statements?|and|or|(?:\\w+ )?(?:is|are))\\b)[\\w`\'"]+',
    ),
    does('drops? (?:an?|any|the) (?:table|database)|force[ -]push(?:es)?'),
    /(?<=^manages? [\w ]{1,40}[:(-] ?(?:\w+, ){1,6})delete\b/,
    /\bpermanently (?:deletes?|removes?)\b|\b(?:will be|are) permanently (?:deleted|removed)|\bare deleted from\b|(?:, |\band )(?:wiping|erasing|destroying) all\b/,
  ),
  'moves-money': anyOf(
    `\\b(?:charges|debits|bills|to charge) the ${gap(2)}(?:card|customer|account|user)\\b`,
    does(
      `(?:refunds?|pays?) (?:an?|the) \\w+|places? an? ${gap(1)}order|(?:transfers?|sends?) (?:money|funds)|transfers? between ${gap(2)}(?:accounts|wallets)`,
    ),
    does(
      `(?:transfer|send|swap)s? ${gap(2)}${COINS}\\b(?=.{0,60} (?:to|for) )(?<!(?:access|auth|api|session) tokens)|executes? an? ${gap(1)}(?:swap|trade)\\b|approves? an? spender`,
    ),
    does(`(?:buy|sell|withdraw|deposit|stake)s? ${gap(2)}(?:${COINS}|funds|shares|stocks?|assets?)\\b${NOUN_ENDS}`),
    does(`(?:create|submit)s? an? ${gap(2)}(?:buy|sell|market|limit|spot|futures) order\\b`),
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
    does(`invites? (?:an?|the) (?:new )?(?:user|member|person) to (?:join )?(?:an?|the|your) ${GROUP}`),
    does(`(?:add|assign|attach)(?:e?s)? ${gap(3)}(?:roles?|permissions?) to an? (?:user|member|group|team)`),
    does(`(?:update|set|change)s? the (?:user|team|member) (?:access(?:es)?|permissions)\\b`),
    does(`(?:add|invite)s? ${gap(2)}(?:user|member|collaborator)s? to (?:an?|the) ${GROUP}\\b`),
    does(`shares? an? ${gap(2)}(?:file|folder|document|spreadsheet|calendar) with\\b`),
    does(`generates? ${gap(2)}credentials\\b${NOUN_ENDS}`),
    does('mints? an? (?:[\\w-]+ ){1,3}token(?= (?:for|on|that|so)\\b)'),
    `\\b(?:who is|that is|to be|will be) (?:granted|given) ${gap(3)}${RIGHTS}\\b|\\bnew ${CREDENTIAL} is (?:generated|created|issued)`,
    /\b(?:sign|log)s? (?:\w+ ){0,2}in as (?:any|another|the user)\b|\bso anyone with the link can\b|, (?:re-)?granting (?:\w+ ){1,2}access\b/,
    does('creates? an? (?:[\\w,-]+ ){0,3}public (?:\\w+ )?link|invites? an? (?:\\w+ )?user\\b'),
  ),
  'reveals-secret': does(
    `(?:return|reveal|show|export|print|dump)s? (?:(?:[\\w-]+ ){0,2}(?:plain-?text|clear-?text|unmasked|decrypted) (?:[\\w-]+ ){0,4}${SECRET_VALUE}\\b|` +
      `${gap(2)}${SECRET_VALUE} in (?:plain|clear) ?text|all (?:saved |stored |the )?(?:\\w+ and )?(?:passwords|environment variables))|` +
      `(?:get|read|retrieve)s? (?:an? ${gap(3)}secret|the (?:current credentials|value of an? secret|secret value|private key|connection string))\\b(?!['’])${NOUN_ENDS}|` +
      `returns? (?:an? |the )?(?:new )?api key\\b${NOUN_ENDS}`,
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
  `\\b(?:${READING_VERBS}|create|add|set|update|cancel|undo|restore|remove|revoke|rotate|terminate|flush|prune|swap|submit|capture|collect|reset|change|close|share|attach|approve|reject|export|retrieve|apply|reveal|unmask|register|assign|make|issue|generate|mint|place|send|forward|` +
    'transfer|run|execute|evaluate|eval|exec|shell|bash|inject|delete|erase|wipe|purge|destroy|drop|truncate|pay|refund|' +
    'charge|purchase|buy|sell|withdraw|grant|impersonate|sudo|invite|skip|bypass|disable|write|overwrite|modify|insert|' +
    'upsert|edit|rename)\\b.*',
);
const READS = new RegExp(`^(?:${READING_VERBS})\\b`);

/** The parts of a name that start at a verb: `crm_get_and_purge_logs` has "get" and "purge logs". */
export function listClauses(name: string): string[] {
  // In `refund_list` and `search_delete` the verb comes last, and the first word is a noun.
  const spelled = spellOut(name).replace(
    /^(?!(?:get|delete|create|update)\b)(.+) (get|list|read|delete|create|generate|rotate)$/,
    '$2 $1',
  );
  return spelled.split(/ (?:and|or) /).flatMap((part) => VERB.exec(part)?.[0] ?? []);
}

export function listActions(name: string): Power[] {
  const clauses = listClauses(name);
  return POWERS.filter((power) => clauses.some((clause) => ACTIONS[power].test(clause)));
}

export function listParameterPowers(name: string): Power[] {
  const spelled = spellOut(name);
  return POWERS.filter((power) => PARAMETERS[power].test(spelled));
}

/** Words after which the rest of a sentence forbids, denies or merely mentions something. */
export const DISOWNS =
  /\b(?:not|never|no|cannot|nor|avoid|whether|how to|use|unless|e\.g|example|to \w+,? (?:and|or))\b|n['’]t\b/i;

/** In "To edit or delete it, use …" another tool acts, and in "GET, PUT or DELETE" the word is a method of HTTP. */
const ACTS_ELSEWHERE =
  /^\W{0,4}(?:[Tt]o|[Ff]or|[Ii]f you) .{1,160}\b(?:use|call|see) |\b(?:GET|POST|PUT|PATCH)\b.{0,40}\bDELETE\b/;

/** A sentence that opens with a verb of reading. */
export const REPORTS = anyOf(`^\\W{0,4}(?:${READING_VERBS}|return|flag|detect|report)(?:e?s)? `);

export function listStatements(sentence: string): [Power, string][] {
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

export const REMOVES = does(
  '(?:drop|remove|clear|discard|truncate|prune|delete|uninstall|revoke|kill|terminate|suspend|disconnect)s? \\w+|(?:force )?(?:power off|shuts? down)|hard reset',
);
/** Some servers mark each tool that is not read-only as destructive, also one for the mouse. */
export const DRAGS = /\bdrag|\bdrops? .{1,80}\bon(?:to)? /i;

export const LOSES_DATA =
  /\b(?<!\bif )(?:data|contents?|whatever|everything)\b[\w ]{0,30} (?:will be|is|are) (?:\w+ly )?(?:lost|erased|wiped|destroyed)\b/i;
export const IS_FINAL =
  /(?<=\b(?:this|it|and|action|operation) )(?:cannot|can['’]t) be (?:undone|reversed|recovered)|(?<=\b(?:is|and) |^|[.:!] )irreversible\b|\bno way to (?:recover|undo|restore)\b/i;
const GIVES = /\b(?:add|create|invite|assign|share|update|set)\b/;
const HOLDER = /\b(?:user|member|collaborator|guest|invite|invitation|share|key|token)s?\b/;
const SETS_RIGHTS = /^(?:roles?(?: ids?)?|permissions?|access level|scopes|password)$/;

/** The parameter by which a tool that is named for making a user, a share or a key sets its rights. */
export function findRightsParameter(item: Item): string | undefined {
  const name = spellOut(item.name);
  const isNamed = GIVES.test(name) && HOLDER.test(name) && !/\b(?:message|prompt|comment)/.test(name);
  return isNamed ? listParameterNames(item).find((one) => SETS_RIGHTS.test(spellOut(one))) : undefined;
}

/** Things that are only taken off something else, or that come back by themselves. */
const LINK_OR_VIEW =
  /\b(?:labels?|tags?|reactions?|members?|users?|teams? from|groups? from|participants?|assignees?|reviewers?|watchers?|followers?|roles?|links?|relations?|dependenc|sub-?\w+|contact from|filters?|selection|cache|queue|formatting|background|whitespace|duplicates|highlight|breakpoints?|presence|protection|session|auth|setting|notification)/i;

/** A value such as `removeCertificate`, which picks an action. */
export function isRemoval(value: string): boolean {
  const spelled = spellOut(value);
  return /^remove (?!.*\bfrom\b)/.test(spelled) && !LINK_OR_VIEW.test(spelled);
}

/** The words in which an opening says that its tool removes something for good, if the tool's name agrees. */
export function findRemoval(name: string, opening: string): string | undefined {
  const [quote] =
    /^\W{0,4}(?:stops? and )?(?:remove|deregister|prune|clear|empt(?:y|ie))s? \S+(?: \S+){0,2}/i.exec(opening) ?? [];
  const isNamed = /\b(?:remove|deregister|rm|prune|clear|clean|cleanup|empty|down|\wrem)\b(?!.* from )/.test(
    spellOut(name),
  );
  const isSaid = /\b(?:from (?:disk|the database)|for good)\b/.test(opening);
  return quote && (isSaid || (isNamed && !LINK_OR_VIEW.test(quote) && !/\bcache\b/.test(opening))) ? quote : undefined;
}

export const DEPLOYS_CODE = does(
  `deploys? (?:an?|the|new|your) ${gap(2)}(?:function|lambda|worker|script|code)s?\\b${NOUN_ENDS}`,
);

/** Tested on a parameter's description. */
export const HOLDS_PROGRAM = anyOf(
  `^\\W{0,4}${gap(2)}${LANGUAGE} (?:${gap(1)}(?:code|expressions?|function|snippet)\\b(?! (?:style|name|block|format))|that defines)`,
);
