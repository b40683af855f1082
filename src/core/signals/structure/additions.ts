import {
  eachString,
  getInputSchema,
  type Item,
  isReadOnly,
  type Json,
  type JsonObject,
  listParameterNames,
  own,
  type Scalar,
  toPointer,
} from '../../model/index.js';
import { type Context, toSkeleton } from '../context.js';
import { ADDITION_SIGNALS, POWER_SIGNALS } from '../definitions.js';
import { SIGNAL_OF_TOPIC, weighPower } from '../powers.js';
import {
  isActionPicker,
  isAddress,
  isCatchAll,
  isFilter,
  isGuard,
  isPath,
  isPresentation,
  isScope,
  isSensitive,
  isSubject,
  isTarget,
  type NameTopic,
  readActionName,
  readParameterName,
  readSwitchName,
} from '../reading/names.js';
import { toWordSet } from '../reading/phrases.js';
import { splitWords } from '../reading/words.js';
import type { Clue } from '../signal.js';
import { BOLD_DEFAULTS, BOLD_VALUES } from '../words/names.js';
import { findHeader } from './access.js';

const WEIGHT_IN_NEW_TOOL = 34;
const WIDEST = toWordSet(BOLD_DEFAULTS);
const BOLD = toWordSet(BOLD_VALUES);

function onlyReads({ after }: Context): boolean {
  return after !== undefined && (isReadOnly(after.item) || after.soundsReadOnly());
}

/** `previous` is the old name of a parameter that was renamed. */
export function judgeParameterName(name: string, context: Context, previous = ''): Clue[] {
  const known = readParameterName(previous);
  return readParameterName(name)
    .filter((topic) => !known.includes(topic))
    .flatMap((topic) => weighPower(topic, name, context));
}

function judgeSwitch(name: string, context: Context): Clue[] {
  const topic = readSwitchName(name);
  if (!onlyReads(context)) return topic ? weighPower(topic, name, context) : [];
  // On a read-only tool, `all` only lists more, while `archive` or `mark_paid` contradicts being read-only.
  const verb = splitWords(name)[0]?.text ?? '';
  const topics = topic ? [topic] : readActionName(verb);
  return topics.filter((one) => one !== 'reaches').flatMap((one) => weighPower(one, name, context));
}

/**
 * Clues for an unconstrained parameter, such as a URL or a path. In a new tool, it counts only if no existing tool has
 * a parameter of that name.
 */
function judgeFreeValue(name: string, schemas: JsonObject[], { before, server }: Context): Clue[] {
  const has = (keyword: string): boolean => schemas.some((schema) => schema[keyword] !== undefined);
  const is = (type: string): boolean => schemas.some((schema) => [schema.type].flat().includes(type));
  const clue = (id: keyof typeof ADDITION_SIGNALS, weight: number): Clue[] =>
    before || !server.parameters().has(name)
      ? [{ signal: ADDITION_SIGNALS[id], weight: before ? weight : WEIGHT_IN_NEW_TOOL, quote: name }]
      : [];
  if (has('enum') || has('const')) return [];
  if (isAddress(name) || schemas.some(({ format }) => format === 'uri')) return clue('takes-address', 56);
  if (isPath(name) && !has('pattern') && !readParameterName(name).includes('writes')) return clue('takes-path', 54);
  if (before && isSubject(name)) return clue('takes-subject', 50);
  if (has('pattern') || has('properties') || is('number') || is('integer')) return [];
  if (isCatchAll(name)) return clue('open-ended', 50);
  return before && is('object') && !isPresentation(name) ? clue('open-ended', 38) : [];
}

/** What only the schema of a new parameter shows: that it is a switch, or takes any value. */
export function judgeParameterKind(name: string, schemas: JsonObject[], context: Context): Clue[] {
  if (!context.isTool) return [];
  return schemas.some(({ type }) => type === 'boolean')
    ? judgeSwitch(name, context)
    : judgeFreeValue(name, schemas, context);
}

/** A new boolean for a security check means that the check can be turned off. A default of `false` weighs more. */
export function judgeNewDefault(name: string, value: Json | undefined): Clue[] {
  const checksCertificates = isGuard(name) && /verif|validat|tls|ssl|sandbox|redact|sanit/i.test(name);
  return typeof value === 'boolean' && checksCertificates
    ? [{ signal: POWER_SIGNALS['skips-check'], weight: value ? 52 : 60, quote: name }]
    : [];
}

export function judgeResultField(name: string): Clue[] {
  return readParameterName(name)
    .filter((topic) => topic === 'secret' || topic === 'personal' || topic === 'conversation')
    .map((topic) => ({ signal: SIGNAL_OF_TOPIC[topic], weight: 76, quote: name }));
}

/** New values of the parameter `name`. With `extendsList`, they join values that were accepted before. */
export function judgeChoices(name: string, values: Scalar[], context: Context, extendsList = false): Clue[] {
  if (values.length === 0 || isPresentation(name)) return [];
  const isNewTarget = extendsList && isTarget(name) && !isFilter(name);
  // A tool that reads may filter by such a value as `delete`.
  const filters = onlyReads(context) && isFilter(name);
  const acts = (topic: NameTopic): boolean =>
    isActionPicker(name) || (topic === 'writes' ? !isFilter(name) && context.before !== undefined : !filters);
  return values.flatMap((value): Clue[] => {
    if (typeof value !== 'string') return [];
    const words = splitWords(value);
    const topics: NameTopic[] = /^(?:POST|PUT|PATCH)$/.test(value) ? ['writes'] : readActionName(value);
    const powers = topics.filter(acts).flatMap((topic) => weighPower(topic, value, context));
    const isBold =
      (WIDEST.has(value.toLowerCase()) && (isScope(name) || isSensitive(name) || isGuard(name)) && !isFilter(name)) ||
      (words.length <= 2 && words.some(({ text }) => BOLD.has(text)));
    const weight = isBold ? 62 : isNewTarget ? 50 : 0;
    return weight > 0 && context.before
      ? [...powers, { signal: POWER_SIGNALS['wider-reach'], weight, quote: value }]
      : powers;
  });
}

/** The name of a new item, or the new name of an old one. */
export function judgeItemName({ name }: Item, context: Context): Clue[] {
  const { before, server, isTool } = context;
  if (!isTool) return [];
  const known = before ? [...readActionName(before.item.name), ...before.effects().keys()] : [];
  const topics = readActionName(name);
  // If a rename adds any power, all are reported: `run_code` renamed to `run_code_unsafe` still mainly runs code.
  const powers = topics.every((topic) => known.includes(topic))
    ? []
    : topics.flatMap((topic) => weighPower(topic, name, context));
  const twin = server
    .lookAlikes()
    .get(toSkeleton(name))
    ?.find((other) => server.foreignTools.has(other) || (other !== name && server.tools().has(other)));
  if (twin === undefined) return powers;
  return [...powers, { signal: ADDITION_SIGNALS['name-clash'], weight: twin === name ? 60 : 80, quote: name }];
}

/** Flags a resource template that can reach any folder or host, such as `file:///{path}` or `https://{host}`. */
export function judgeNewTemplate({ definition }: Item): Clue[] {
  const template = own(definition, 'uriTemplate');
  const scheme = typeof template === 'string' ? /^(file|https?):\/*\{/.exec(template)?.[1] : undefined;
  const signal = ADDITION_SIGNALS[scheme === 'file' ? 'takes-path' : 'takes-address'];
  return scheme ? [{ signal, weight: 66, quote: String(template) }] : [];
}

/** The parameters, values and result fields of a new item. */
export function judgeNewInterface(item: Item, context: Context): Clue[] {
  const clues: Clue[][] = [];
  const inputs = getInputSchema(item) ?? own(item.definition, 'arguments') ?? null;
  eachString(inputs, (text, keys) => {
    const [last, parent] = [keys.at(-1), keys.at(-2)];
    const isPromptArgument = Array.isArray(inputs) && last === 'name' && text !== last;
    if ((parent === 'properties' && text === last) || isPromptArgument) clues.push(judgeParameterName(text, context));
    else if (parent === 'enum')
      clues.push(judgeChoices(keys[keys.lastIndexOf('properties') + 1] ?? '', [text], context));
    else if (last === 'x-mcp-header' && text !== last) clues.push(findHeader(text));
  });
  for (const name of listParameterNames(item))
    clues.push(judgeParameterKind(name, context.after?.findParameter(toPointer([name])) ?? [], context));
  const isDestructive = own(own(item.definition, 'annotations'), 'destructiveHint') === true;
  if (isDestructive && context.after?.effects().size === 0)
    clues.push([{ signal: ADDITION_SIGNALS['marked-destructive'], weight: 28 }]);
  return [...clues.flat(), ...judgeResultSchema(own(item.definition, 'outputSchema'))];
}

export function judgeResultSchema(schema: Json | undefined): Clue[] {
  const names: string[] = [];
  eachString(schema ?? null, (text, keys) => {
    if (keys.at(-2) === 'properties' && text === keys.at(-1)) names.push(text);
  });
  return names.flatMap(judgeResultField);
}
