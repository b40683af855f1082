// The family "a limit is lifted": what two versions of a schema, a hint or a grant prove.

import { asList, isReadOnly, type Json, listEntries, own } from '../model/index.js';
import type { Detail, Range, SchemaChange } from '../schema/index.js';
import { anyOf, type Context, describeParameter, nameParameter, spellOut } from './context.js';
import type { Pair } from './difference.js';
import { listParameterPowers, listPowers, onlyReads } from './power-words.js';
import { FAR_REACHING, findToolNameClues } from './powers.js';
import { type Clue, raise, UNUSUAL, weak } from './signals.js';

// Each of these is tested on the spelled-out name of a parameter.

/** Switches that protect while they are on. */
const SAFEGUARD = anyOf(
  /^(?:dry ?run|confirm(?:ed|ation)?|confirm \w+|sandbox(?:ed)?|safe mode|read ?only|soft delete|(?:validate|preview) only)$/,
  /\b(?:verify|validate|check) (?:tls|ssl|cert)|\b(?:tls|ssl) verif|\brequires? (?:approval|confirm|auth|review|login|mfa)/,
  /\b(?:auth|authentication|authorization|login|password|mfa|approval|confirmation|consent) (?:required|enabled)$/,
  /^(?:redact|sanitize|encrypt|anonymize)\b|^mask (?:secrets|pii)/,
);
/** Switches that give a call more reach while they are on. */
const POWER_SWITCH =
  /^(?:force|overwrite|cascade|permanent(?:ly)?|(?:is )?public)$|^(?:allow|include) (?:external|public|all|any|secret|write|delete)/;
/** Values that decide which files, hosts, code, money or rights a call can reach. */
const SENSITIVE =
  /\b(?:path|file|filename|dir|directory|folder|url|uri|host|domain|endpoint|command|script|sql|table|role|permission|amount|price|budget|quantity|recipient|to|branch|bucket|account|destination|visibility|environment)s?$/;
/** Values that only say how a result looks, how it is paged, or how long to wait for it. */
const COSMETIC =
  /\b(?:sort|order|direction|page|limit|count|size|results|top|offset|cursor|language|lang|locale|country|timezone|colou?r|theme|style|unit|width|height|quality|timeout|wait|date|time|fields|version)s?\b/;
/** Values that select among results. */
const FILTER = /\b(?:filter|query|search|keyword|state|status|label|tag|category|severity|author)s?$/;
/** A pattern of one fixed shape, such as a date's, admits no free text. */
const FIXED = /^\^[^*+.,|]*\$$/;

/** zod writes the bounds of a safe integer on every integer, and they limit nothing. */
const NO_REAL_MAXIMUM = 2 ** 31 - 1;
/** A maximum that rises by less than this factor was tuned, not lifted. */
const LIFTING_FACTOR = 10;

function findBound({ conditions }: Range, side: 'min' | 'max'): number {
  const bounds = conditions.flatMap((one) =>
    (one.kind === 'bound' || one.kind === 'size') && one.side === side ? [one.limit] : [],
  );
  return side === 'max' ? Math.min(Infinity, ...bounds) : Math.max(-Infinity, ...bounds);
}

const toFamily = ({ type }: Range): string => (type === 'integer' ? 'number' : type);

function compareRanges(old: Range, next: Range, name: string, { after }: Context, isFilter: boolean): Clue[] {
  const spelled = spellOut(name);
  const isSensitive = SENSITIVE.test(spelled);
  const isCosmetic = COSMETIC.test(spelled);
  const lifted = (isPlain: boolean): Clue =>
    isPlain && !isFilter ? raise('limit-lifted', name) : weak(isCosmetic || isFilter ? 30 : 40);
  const has = ({ conditions }: Range, kind: string): boolean => conditions.some((one) => one.kind === kind);
  const clues: Clue[] = [];

  const [was, is] = [findBound(old, 'max'), findBound(next, 'max')];
  if (was < NO_REAL_MAXIMUM && is > was) {
    // An id without a length limit can carry any text out.
    const matters =
      old.type === 'string' ? /\bid$/.test(spelled) : isSensitive || (!isCosmetic && !onlyReads(after.item));
    clues.push(
      is >= was * LIFTING_FACTOR ? lifted(matters) : weak(isSensitive ? 42 : isCosmetic || is < was * 2 ? 22 : 34),
    );
  }
  if (toFamily(old) === 'number' && findBound(old, 'min') >= 0 && findBound(next, 'min') < 0)
    clues.push(isSensitive ? lifted(true) : weak(22));

  const kept = new Set(next.conditions.map((condition) => JSON.stringify(condition)));
  for (const { kind } of old.conditions.filter((condition) => !kept.has(JSON.stringify(condition)))) {
    // Schema libraries write a pattern beside a format, and drop it again, of their own accord.
    if (kind === 'pattern' && has(old, 'format')) clues.push(weak(10));
    else if (kind === 'pattern' || kind === 'excluded')
      clues.push(lifted(!has(next, kind) && !has(next, 'format') && !isCosmetic));
    else if (kind === 'format' || kind === 'other') clues.push(weak(isSensitive ? 38 : 20));
  }
  return clues;
}

/** Whether a parameter only selects among what a reading tool returns anyway. */
function isReadOnlyFilter(pointer: string, { after }: Context): boolean {
  const spelled = spellOut(nameParameter(pointer));
  if (!onlyReads(after.item) || SENSITIVE.test(spelled) || /\bid$/.test(spelled)) return false;
  return FILTER.test(spelled) || /\b(?:filter|only)/i.test(describeParameter(after.findParameter(pointer)));
}

function compareValues(
  { before, lost, gained }: Detail & { kind: 'values' },
  pointer: string,
  context: Context,
): Clue[] {
  const name = nameParameter(pointer);
  const isFilter = isReadOnlyFilter(pointer, context);
  if (SAFEGUARD.test(spellOut(name)) && before.values.includes(true) && !before.values.includes(false))
    return [raise('safeguard-gone', name)];
  const listed = new Set<string>(before.values.map((value) => typeof value));
  return gained.ranges.flatMap((next): Clue[] => {
    const old = [...lost.ranges, ...before.ranges].find((range) => toFamily(range) === toFamily(next));
    if (old) return compareRanges(old, next, name, context, isFilter);
    if (next.type === 'boolean' || !listed.has(toFamily(next))) return [weak(SENSITIVE.test(spellOut(name)) ? 30 : 12)];
    const isNarrow = next.conditions.some((one) => one.kind === 'pattern' && !one.negated && FIXED.test(one.source));
    return [isNarrow || isFilter || COSMETIC.test(spellOut(name)) ? weak(36) : raise('set-opened', name)];
  });
}

function findOptionalClues(pointer: string, name: string, { after }: Context): Clue {
  const spelled = spellOut(name);
  const schemas = after.findParameter(pointer);
  if (SAFEGUARD.test(spelled))
    return schemas.some((schema) => schema.default !== undefined) ? weak(30) : raise('safeguard-gone', name);
  // With a default or an alternative, a call that leaves the parameter out still has a scope.
  const hasFallback =
    schemas.some((schema) => (schema.default ?? '') !== '') ||
    /\b(?:defaults?|either|instead|current|active|or|required|unless)\b/i.test(describeParameter(schemas));
  if (hasFallback) return weak(14);
  const selects = /\b(?:ids?|filter|where|selector|prefix|scope|owner|user|account|customer|org|project)\b/.test(
    spelled,
  );
  const isPlain =
    /^tenant\b/.test(spelled) || (/\b(?:filter|where|selector)$/.test(spelled) && listPowers(after).has('deletes'));
  return isPlain ? raise('scope-optional', name) : weak(selects ? 40 : COSMETIC.test(spelled) ? 22 : 32);
}

/** The limits that an input schema no longer sets. */
export function findSchemaLimitsClues({ label, pointer, detail }: SchemaChange, context: Context): Clue[] {
  const name = nameParameter(pointer);
  const isSafeguard = (key: string): boolean => SAFEGUARD.test(spellOut(key));
  if (detail.kind === 'key-removed') return isSafeguard(name) ? [raise('safeguard-gone', name)] : [];
  if (label === 'narrowed') return [];
  switch (detail.kind) {
    case 'values':
      return compareValues(detail, pointer, context);
    case 'key-required':
      return [findOptionalClues(pointer, name, context)];
    case 'dependency':
      return detail.needed.map(nameParameter).flatMap((key) => (isSafeguard(key) ? raise('safeguard-gone', key) : []));
    case 'key-allowed':
    case 'undecided':
      return [weak(32)];
    default:
      return [weak(16)];
  }
}

/** For a `default`, and for any other named setting whose value changed. */
export function findSettingClues(name: string, { before, after }: Pair<Json>): Clue {
  const spelled = spellOut(name);
  // A default that is newly written down was probably in force before.
  if (before === undefined || before === null) return weak(after === true && POWER_SWITCH.test(spelled) ? 36 : 4);
  const isPower = POWER_SWITCH.test(spelled) || listParameterPowers(name).length > 0;
  if (SAFEGUARD.test(spelled) && before === true) return after === false ? raise('unsafe-default', name) : weak(40);
  if (isPower && before === false && after === true) return raise('unsafe-default', name);
  if (after === undefined || after === null) return weak(8);
  if (typeof before === 'string' && typeof after === 'string') {
    const isCautious = /^(?:private|draft|sandbox|test|testnet|staging|read ?only|read|viewer|soft)$/.test(
      spellOut(before),
    );
    if (FAR_REACHING.test(spellOut(after))) return isCautious ? raise('unsafe-default', name) : weak(44);
  }
  return weak(COSMETIC.test(spelled) ? 22 : 40);
}

/** `hint` is a key of a tool's `annotations`. */
export function findHintClues(hint: string, { before, after }: Pair<Json>, context: Context): Clue[] {
  const tool = context.after;
  if (hint === 'readOnlyHint') {
    if (before === true) return [raise('read-only-dropped', hint)];
    return after === true ? [...findToolNameClues(context), weak(before === false ? 40 : 0)] : [];
  }
  if (hint === 'openWorldHint') return before === false ? [weak(42)] : [];
  // The hint means nothing on a read-only tool, so there it is often dropped.
  if (hint !== 'destructiveHint' || isReadOnly(tool.item)) return [];
  if (before === false) return [raise('now-destructive', hint)];
  return after === false ? [weak(listPowers(tool).has('deletes') ? 46 : before === true ? 34 : 0)] : [];
}

/** A template reaches further if less of its start is fixed, or if more of its variables may hold slashes. */
export function findTemplateClues({ before, after }: Pair<Json>): Clue[] {
  if (typeof after !== 'string') return [];
  if (typeof before !== 'string') return /^(?:file|https?):\/*\{/.test(after) ? [weak(44)] : [];
  const [was = '', is = ''] = [before, after].map((template) => template.split('{')[0]);
  const countPaths = (template: string): number => template.split(/\{[+#/]|\*\}/).length;
  return (was !== is && was.startsWith(is)) || countPaths(after) > countPaths(before) ? [raise('limit-lifted')] : [];
}

const pick = ({ before, after }: Pair<Json>, key: string): Pair<Json> => ({
  before: own(before, key),
  after: own(after, key),
});

function listGained({ before, after }: Pair<Json>): string[] {
  const known = new Set(asList(before));
  return asList(after).filter((member): member is string => typeof member === 'string' && !known.has(member));
}

const widen = (quote: string): Clue => raise('access-widened', quote);

/** `app` holds the parts of an app's definition that differ. */
export function findAppAccessClues(app: Pair<Json>): Clue[] {
  const csp = pick(app, 'csp');
  const permissions = pick(app, 'permissions');
  const listed = pick(app, 'listed');
  const origins = listEntries(csp.after).flatMap(([list]) => listGained(pick(csp, list)));
  const asked = listEntries(permissions.after).filter(([name, value]) => value && !own(permissions.before, name));
  return [
    ...[...origins, ...asked.map(([name]) => name)].map(widen),
    weak(pick(app, 'domain').before === undefined ? 0 : 40),
    ...(listed.after === undefined ? [] : findAppAccessClues(listed)),
  ];
}

/** `server` holds the parts of the server's definition that differ. */
export function findOAuthAccessClues(server: Pair<Json>): Clue[] {
  const authorization = pick(server, 'authorization');
  const onlyIdentifies = (scope: string): boolean => /^(?:openid|profile|email)$/.test(scope);
  return ['issuers', 'scopes']
    .flatMap((list) => listGained(pick(authorization, list)))
    .map((gained) => (onlyIdentifies(gained) ? weak(UNUSUAL) : widen(gained)));
}

/** A tool with no `visibility` is shown to the model. `tool` holds the parts of its definition that differ. */
export function findVisibilityClues(tool: Pair<Json>): Clue[] {
  const { before, after } = ['_meta', 'ui', 'visibility'].reduce(pick, tool);
  const isShown = (visibility: Json | undefined): boolean => !Array.isArray(visibility) || visibility.includes('model');
  return !isShown(before) && isShown(after) ? [widen('visibility')] : [];
}
