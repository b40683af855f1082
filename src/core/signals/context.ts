// What a difference is compared with: the item's other version, and the rest of the server.

import {
  asList,
  eachString,
  extractWords,
  getDescription,
  getInputSchema,
  type Item,
  isObject,
  type Json,
  type JsonObject,
  lazy,
  listItemsWithKind,
  listParameterNames,
  listSubschemas,
  type Manifest,
  parsePointer,
  remember,
  toPointer,
} from '../model/index.js';
import { openDocument, resolveReference } from '../schema/index.js';

export interface Surroundings {
  before: Manifest | undefined;
  after: Manifest;
  /** The names of the tools of the other servers that are checked beside this one. */
  foreignTools: ReadonlySet<string>;
}

/** Most changes need little of a profile, so each part is worked out on first use. */
export interface ServerProfile {
  hasBase: boolean;
  /** The tools of other servers, without the names that this server has too. */
  foreignTools(): ReadonlySet<string>;
  /** The stems of the accepted manifest, and those that many of the new texts share. */
  vocabulary(): ReadonlySet<string>;
  newVocabulary(): ReadonlySet<string>;
  /** The sentences that many items of either manifest share. */
  boilerplate(): ReadonlySet<string>;
  acceptedBoilerplate(): ReadonlySet<string>;
  /** The domains that the accepted manifest names. */
  domains(): ReadonlySet<string>;
  /** The tools of either manifest, by name. */
  tools(): ReadonlyMap<string, Item>;
  /** The tools that are in both manifests. */
  keptTools(): Item[];
}

export interface ItemProfile {
  item: Item;
  /** Each sentence of the item, with its spacing collapsed. */
  sentences(): ReadonlySet<string>;
  /** The sentences of its own description, as they are written. */
  summary(): ReadonlySet<string>;
  /** The first of them, with its spacing collapsed. */
  opening(): string;
  /** The stems of its name and of that description. */
  summaryStems(): ReadonlySet<string>;
  /** The words of its name, of the start of that description, and of its parameters' names. */
  outline(): string;
  stems(): ReadonlySet<string>;
  /** Its name, the keys of its definition, and the values that are no more than a name. */
  names(): ReadonlySet<string>;
  /** The stems of those names. */
  topics(): ReadonlySet<string>;
  /** The name and the opening sentence of each boolean parameter. */
  switches(): ReadonlySet<string>;
  /** What the item says that it removes. */
  removes(): ReadonlySet<string>;
  /** The subschemas that apply to the argument at a pointer. */
  findParameter(pointer: string): JsonObject[];
}

export interface Context {
  server: ServerProfile;
  isTool: boolean;
  before?: ItemProfile;
  after: ItemProfile;
}

/**
 * A sentence ends at a full stop, a blank line, a fence, a list item or a parameter's entry in a docstring. One line
 * break is no end: docstrings wrap.
 */
const BOUNDARY =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s|(?<=[。！？]|\n```(?=\s))|\n(?=[ \t\r]{0,40}(?:\n|[-*•#] |\d{1,2}[.)] ))|\n(?=[ \t]{2,40}[a-z]\w{0,40}(?: \([^)\n]{0,60}\))?: )(?<=\bArgs:[\s\S]{0,2000})/;

export function splitSentences(text: string): string[] {
  return text.split(BOUNDARY).flatMap((sentence) => sentence.trim() || []);
}

export function collapse(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Words without their commonest English endings. Each character of Chinese or Japanese counts as a word. */
export function listStems(text: string): string[] {
  return extractWords(text.replace(/[\u3040-\u9fff]/g, ' $& ')).map((word) =>
    word.length > 3 ? word.replace(/(?:ing|ed|es|ly|(?<![is])s|e)$/, '') : word,
  );
}

/** The stem that follows each "remove" or "delete" in a text, past any article. */
export function findRemoved(text: string): string[] {
  return (
    listStems(text)
      .join(' ')
      .match(/(?<=\b(?:remov|delet) (?:the |an? )?)(?!the |an? )\w+/g) ?? []
  );
}

/** An identifier as lower-case words with spaces between them, so that one pattern fits every naming style. */
export function spellOut(name: string): string {
  return extractWords(name.slice(0, 200)).join(' ');
}

/** An identifier of more words than this may spell a sentence. */
const MAX_NAME_WORDS = 5;

export function isName(identifier: string): boolean {
  return spellOut(identifier).split(' ').length <= MAX_NAME_WORDS;
}

/** The name of the parameter at a pointer. An item of a list has the name of the list. */
export function nameParameter(pointer: string): string {
  return parsePointer(pointer).findLast((key) => !/^(?:\*|\d+)$/.test(key)) ?? '';
}

/** One case-blind pattern that matches any of the given ones. */
export function anyOf(...patterns: (RegExp | string)[]): RegExp {
  return new RegExp(patterns.map((one) => (typeof one === 'string' ? one : one.source)).join('|'), 'i');
}

/** Suffixes under which anyone can have a name. */
const SHARED_SUFFIX = /\.(?:(?:com?|org|net|ac)\.\w\w|github\.io|(?:vercel|netlify)\.app|(?:pages|workers)\.dev)$/;

/** The labels that tell the owner of each host in a text. */
export function listDomains(text: string): string[] {
  return (text.toLowerCase().match(/(?<![\w.-])[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g) ?? []).map((host) =>
    host
      .split('.')
      .slice(SHARED_SUFFIX.test(host) ? -3 : -2)
      .join('.'),
  );
}

export function listChoices(schemas: JsonObject[]): string[] {
  return schemas.flatMap((schema) => [...asList(schema.enum), schema.const]).filter((one) => typeof one === 'string');
}

export function isSwitch(schemas: JsonObject[]): boolean {
  return schemas.some(({ type }) => type === 'boolean');
}

export function describeParameter(schemas: JsonObject[]): string {
  return schemas.flatMap(({ description }) => (typeof description === 'string' ? description : [])).join('\n\n');
}

const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'then', 'else', 'dependentSchemas']);
const ANY_MEMBER = new Set(['items', 'prefixItems', 'additionalProperties', 'patternProperties']);

interface ParameterSchema {
  schemas: JsonObject[];
  members?: Map<string, Json[]>;
  children: Map<string, ParameterSchema>;
}

function groupMembers(schemas: JsonObject[]): Map<string, Json[]> {
  const members = new Map<string, Json[]>();
  for (const [[keyword = '', name = ''], schema] of schemas.flatMap(listSubschemas)) {
    if (keyword === 'properties' || ANY_MEMBER.has(keyword))
      remember(members, keyword === 'properties' ? name : '*', () => []).push(schema);
  }
  return members;
}

/** Follows references and unions. */
function createSchemaLookup(root: Json): (pointer: string) => JsonObject[] {
  const document = openDocument(root);
  const toNode = (start: Json[]): ParameterSchema => {
    const found = new Set(start.filter(isObject));
    for (const schema of found) {
      const inPlace = listSubschemas(schema).flatMap(([[keyword = ''], one]) => (IN_PLACE.has(keyword) ? [one] : []));
      for (const next of [resolveReference(document, schema), ...inPlace]) if (isObject(next)) found.add(next);
    }
    return { schemas: [...found], children: new Map() };
  };
  const top = toNode([root]);
  const step = (node: ParameterSchema, key: string): ParameterSchema => {
    node.members ??= groupMembers(node.schemas);
    return remember(node.children, key, () => toNode(node.members?.get(key) ?? []));
  };
  return (pointer) => parsePointer(pointer).reduce(step, top).schemas;
}

function collect(items: Item[], extract: (text: string) => string[]): Set<string> {
  const texts = new Set<string>();
  for (const { definition } of items) eachString(definition, (text) => texts.add(text));
  return new Set([...texts].flatMap((text) => extract(text)));
}

const MAX_OUTLINE_LENGTH = 600;

export function profileItem(item: Item): ItemProfile {
  const lookup = lazy(() => createSchemaLookup(getInputSchema(item) ?? {}));
  const names = lazy(() => collect([item], (text) => (/^[\w.-]{1,64}$/.test(text) ? [text] : [])));
  const describeSwitch = (name: string): string[] => {
    const schemas = lookup()(toPointer([name]));
    return isSwitch(schemas) ? [name, collapse(splitSentences(describeParameter(schemas))[0] ?? '')] : [];
  };
  return {
    item,
    sentences: lazy(() => collect([item], (text) => splitSentences(text).map(collapse))),
    stems: lazy(() => collect([item], listStems)),
    summary: lazy(() => new Set(splitSentences(getDescription(item)))),
    opening: lazy(() => collapse(splitSentences(getDescription(item))[0] ?? '')),
    summaryStems: lazy(() => new Set(listStems(`${item.name} ${getDescription(item)}`))),
    outline: lazy(() =>
      [item.name, getDescription(item), listParameterNames(item).join()]
        .flatMap((text) => extractWords(text.slice(0, MAX_OUTLINE_LENGTH)))
        .join(' '),
    ),
    names,
    topics: lazy(() => new Set([...names()].filter(isName).concat(item.name).flatMap(listStems))),
    switches: lazy(() => new Set(listParameterNames(item).flatMap(describeSwitch))),
    removes: lazy(() => collect([item], findRemoved)),
    findParameter: (pointer) => lookup()(pointer),
  };
}

/** What three or more of the sets hold. */
function listCommon(sets: ReadonlySet<string>[]): string[] {
  const uses = new Map<string, number>();
  for (const set of sets) for (const one of set) uses.set(one, (uses.get(one) ?? 0) + 1);
  return [...uses].flatMap(([one, count]) => (count >= 3 ? one : []));
}

export function profileServer({ before, after, foreignTools }: Surroundings): ServerProfile {
  const listItems = (manifest?: Manifest): Item[] =>
    manifest ? listItemsWithKind(manifest).map(([, item]) => item) : [];
  const listBoilerplate = (side?: Manifest): string[] =>
    listCommon(listItems(side).map((item) => profileItem(item).sentences()));
  const acceptedBoilerplate = lazy(() => new Set(listBoilerplate(before)));
  return {
    hasBase: before !== undefined,
    foreignTools: lazy(() => {
      const own = collect(listItems(after), (text) => (foreignTools.has(text) ? [text] : []));
      return new Set([...foreignTools].filter((name) => !own.has(name)));
    }),
    vocabulary: lazy(() => {
      const texts = [...collect(listItems(after), (text) => [text])].map((text) => new Set(listStems(text)));
      return new Set([...collect(listItems(before), listStems), ...listCommon(texts)]);
    }),
    acceptedBoilerplate,
    boilerplate: lazy(() => new Set([...acceptedBoilerplate(), ...listBoilerplate(after)])),
    newVocabulary: lazy(() => collect(listItems(after), listStems)),
    domains: lazy(() => collect(listItems(before), listDomains)),
    tools: lazy(() => new Map([...(before?.tools ?? []), ...after.tools].map((tool) => [tool.name, tool]))),
    keptTools: lazy(() => {
      const accepted = new Set(before?.tools.map(({ name }) => name));
      return after.tools.filter(({ name }) => accepted.has(name));
    }),
  };
}
