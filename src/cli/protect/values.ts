// The values of `env`, `headers` and `oauth`. The config gets committed, so it names each by a variable, and the value
// itself stays in the client's file.

import { quote } from '../../core/model/index.js';
import {
  describeLaunch,
  type ListedEntry,
  LONE_VARIABLE,
  listVariables,
  nameInputVariable,
  type ServerEntry,
  SYSTEM_VARIABLE,
} from '../../project/index.js';

export const VALUE_FIELDS = ['env', 'headers', 'oauth'] as const;

interface Value {
  field: (typeof VALUE_FIELDS)[number];
  key: string;
  text: string;
}

/** An entry's values by their place, such as `headers.authorization`. */
function listValues(entry: ServerEntry): Map<string, Value> {
  const { env, headers } = describeLaunch(entry);
  const records = { env, headers, oauth: entry.oauth ?? {} };
  const values = VALUE_FIELDS.flatMap((field) =>
    Object.entries(records[field]).map(([key, value]) => ({ field, key, text: [value].flat().join(' ') })),
  );
  return new Map(
    values.map((one) => [`${one.field}.${one.field === 'headers' ? one.key.toLowerCase() : one.key}`, one]),
  );
}

/** Whether this variable of the server's would change how the guard itself runs. */
export function affectsGuard(name: string): boolean {
  return name === 'NODE_OPTIONS' || (SYSTEM_VARIABLE.test(name) && name !== 'PATH');
}

/** What is known of a server when one client's entry for it is moved. */
export interface Surroundings {
  /** The config's entry so far. */
  known: ServerEntry | undefined;
  /** The entries of this name in all the files that are being protected. */
  namesakes: ServerEntry[];
  /** The variables that already stand for something else. */
  taken: string[];
}

function nameVariable({ field, key }: Value, server: string, taken: string[]): string {
  const keepsName = field === 'env' && /^\w+$/.test(key) && !affectsGuard(key) && !taken.includes(key);
  return keepsName ? key : nameInputVariable(`${server}-${/^authorization$/i.test(key) ? 'token' : key}`);
}

/** What the config says in the place of a value. A value that only some clients give is optional. */
function referTo(place: string, value: Value, { entry, raw }: ListedEntry, around: Surroundings): string {
  const texts = around.namesakes.map((one) => listValues(one).get(place)?.text);
  const prefix = (value.field === 'headers' && /^(?:Bearer|Basic|token) +/i.exec(value.text)?.[0]) || '';
  const scheme = texts.every((text) => text?.startsWith(prefix) ?? true) ? prefix : '';
  const [, before, named, fallback] = LONE_VARIABLE.exec(value.text) ?? [];
  const isVariable = before === scheme && !fallback && listVariables([value.text]).length > 0;
  const name = isVariable && named ? named : nameVariable(value, raw.name, around.taken);
  const isOptional =
    around.known !== undefined ||
    texts.includes(undefined) ||
    (isVariable && (fallback === '' || entry.optionalVariables?.includes(name)));
  return `${scheme}\${${name}${isOptional ? ':-' : ''}}`;
}

/**
 * What the config's entry must gain for a client's entry, and the text that the client must then give for each
 * variable. `hidden` holds the credentials that were taken out of its command or URL.
 */
export function bindValues(
  listed: ListedEntry,
  hidden: Record<string, string>,
  around: Surroundings,
): { added: Pick<ServerEntry, Value['field']>; given: Map<string, string> } {
  const inConfig = listValues(around.known ?? {});
  const taken = [...around.taken, ...Object.keys(hidden)];
  const added: { [Field in Value['field']]?: Record<string, string | string[]> } = {};
  const given = new Map(Object.entries(hidden));
  for (const [place, value] of listValues(listed.entry)) {
    const { field, key, text } = value;
    const reference = inConfig.get(place)?.text ?? referTo(place, value, listed, { ...around, taken });
    if (!inConfig.has(place))
      added[field] = { ...added[field], [key]: place === 'oauth.scopes' ? [reference] : reference };
    if (reference === text) continue;
    const [, scheme = '', variable] = LONE_VARIABLE.exec(reference) ?? [];
    const rest = text.slice(scheme.length);
    if (variable === undefined || !text.startsWith(scheme) || (given.get(variable) ?? rest) !== rest)
      throw listed.origin.fail(
        [field, key],
        `the config's entry has another value for ${quote(place)}; make them the same`,
      );
    given.set(variable, rest);
  }
  return { added: added as ServerEntry, given };
}
