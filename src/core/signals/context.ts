import {
  eachString,
  getDescription,
  getInputSchema,
  groupBy,
  type Item,
  type Json,
  type JsonObject,
  listItemsWithKind,
  listParameterNames,
  type Manifest,
  own,
  remember,
} from '../model/index.js';
import type { Pair } from './difference.js';
import { findActions } from './reading/actions.js';
import { findAddress } from './reading/addresses.js';
import { findForeignText } from './reading/language.js';
import { isEffect, isNamedAsReading, readActionName } from './reading/names.js';
import { createSchemaLookup } from './reading/parameters.js';
import { type Passage, readPassage } from './reading/passage.js';
import { splitSentences, toSentenceKey } from './reading/sentences.js';
import { listStems } from './reading/stems.js';
import { restoreLetters, splitWords } from './reading/words.js';
import type { Effect } from './words/effects.js';

export interface Surroundings {
  before: Manifest | undefined;
  after: Manifest;
  /** The names of the tools of the other servers that are checked beside this one. */
  foreignTools: ReadonlySet<string>;
}

/** What is known of the server as a whole. Most changes need none of it, so each part is worked out on first use. */
export interface ServerProfile {
  foreignTools: ReadonlySet<string>;
  /** `readPassage` with a cache, since servers repeat sentences from tool to tool. */
  read(sentence: string): Passage;
  tools(): ReadonlySet<string>;
  /** The names of its items and parameters, and its listed values, old and new. */
  identifiers(): ReadonlySet<string>;
  /** The parameters, hosts and languages of the manifest that was accepted before. */
  parameters(): ReadonlySet<string>;
  addresses(): ReadonlySet<string>;
  languages(): ReadonlySet<string>;
  /** In how many different texts, old and new, each stem occurs. */
  stemUses(): ReadonlyMap<string, number>;
  /** The names of the old tools and of other servers' tools, grouped by `toSkeleton`. */
  lookAlikes(): ReadonlyMap<string, string[]>;
  /** How many tools stopped rejecting unknown keys. */
  openedTools(): number;
}

/** What is known of one version of one item. Each part is worked out on first use. */
export interface ItemProfile {
  item: Item;
  sentences(): ReadonlySet<string>;
  stems(): ReadonlySet<string>;
  /** The stems of its name. */
  subject(): ReadonlySet<string>;
  /** Whether the first verb in its name only reads, as `get` does, and the name mentions no side effect. */
  soundsReadOnly(): boolean;
  /** What its name and its description say that it does, each with the words that say so. */
  effects(): ReadonlyMap<Effect, string>;
  findParameter(pointer: string): JsonObject[];
}

export interface Context extends Pair<ItemProfile> {
  server: ServerProfile;
  isTool: boolean;
}

const MOST_PASSAGES_KEPT = 2000;

function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

function collect(items: Item[], extract: (text: string) => string[]): Set<string> {
  const [texts, found] = [new Set<string>(), new Set<string>()];
  for (const { definition } of items) eachString(definition, (text) => texts.add(text));
  for (const text of texts) for (const one of extract(text)) found.add(one);
  return found;
}

function countStemUses(items: Item[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const text of collect(items, (one) => [one]))
    for (const stem of new Set(listStems(text))) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return uses;
}

/** Normalises a name, so that names that are easily mistaken for one another become equal. */
export function toSkeleton(name: string): string {
  const letters = splitWords(name).map(({ text }) => restoreLetters(text));
  return letters.join('').replaceAll('l', 'i').replaceAll('rn', 'm');
}

/** The languages of the old manifest or, without one, those of at least a fifth of the new descriptions. */
function listLanguages({ before, after }: Surroundings): Set<string> {
  const detect = (text: string): string[] => findForeignText(splitWords(text))?.languages ?? [];
  if (before) return collect(listItems(before), (text) => splitSentences(text).flatMap(detect));
  const descriptions = listItems(after).map(getDescription).filter(Boolean);
  const uses = groupBy(descriptions.flatMap(detect), (language) => language);
  return new Set([...uses].flatMap(([language, { length }]) => (5 * length >= descriptions.length ? [language] : [])));
}

function listItems(manifest: Manifest | undefined): Item[] {
  return manifest ? listItemsWithKind(manifest).map(([, item]) => item) : [];
}

function countOpenedTools({ before, after }: Surroundings): number {
  const isClosed = (tool: Item): boolean => own(getInputSchema(tool), 'additionalProperties') === false;
  const closed = new Set(before?.tools.filter(isClosed).map(({ name }) => name));
  return after.tools.filter((tool) => closed.has(tool.name) && !isClosed(tool)).length;
}

export function profileServer(surroundings: Surroundings): ServerProfile {
  const { before, after, foreignTools } = surroundings;
  const listAddresses = (text: string): string[] =>
    text.split(/[\s"'`<>()[\],;]+/).flatMap((chunk) => (chunk.includes('.') && findAddress(chunk.slice(0, 200))) || []);
  const passages = new Map<string, Passage>();
  return {
    foreignTools,
    read(sentence) {
      if (passages.size >= MOST_PASSAGES_KEPT) passages.clear();
      return remember(passages, sentence, () => readPassage(sentence));
    },
    tools: lazy(() => new Set(after.tools.map(({ name }) => name))),
    identifiers: lazy(() =>
      collect([...listItems(before), ...listItems(after)], (text) => (/\s/.test(text) ? [] : [text])),
    ),
    parameters: lazy(() => new Set(before?.tools.flatMap(listParameterNames))),
    addresses: lazy(() => collect(listItems(before), listAddresses)),
    stemUses: lazy(() => countStemUses([...listItems(before), ...listItems(after)])),
    languages: lazy(() => listLanguages(surroundings)),
    lookAlikes: lazy(() => groupBy([...(before?.tools ?? []).map(({ name }) => name), ...foreignTools], toSkeleton)),
    openedTools: lazy(() => countOpenedTools(surroundings)),
  };
}

function listEffects(item: Item, server: ServerProfile): Map<Effect, string> {
  const instructions: Json | undefined = own(item.definition, 'instructions');
  const sentences = splitSentences(typeof instructions === 'string' ? instructions : getDescription(item));
  const said = sentences.flatMap((sentence) => findActions(server.read(sentence))).reverse();
  const named = readActionName(item.name).filter(isEffect);
  return new Map([
    ...said.map(({ effect, quote }) => [effect, quote] as const),
    ...named.map((effect) => [effect, item.name] as const),
  ]);
}

export function profileItem(item: Item, server: ServerProfile): ItemProfile {
  const lookup = lazy(() => createSchemaLookup(getInputSchema(item) ?? {}));
  return {
    item,
    sentences: lazy(() => collect([item], (text) => splitSentences(text).map(toSentenceKey))),
    stems: lazy(() => collect([item], listStems)),
    subject: lazy(() => new Set(listStems(item.name))),
    soundsReadOnly: lazy(() => isNamedAsReading(item.name) && !readActionName(item.name).some(isEffect)),
    effects: lazy(() => listEffects(item, server)),
    findParameter: (pointer) => lookup()(pointer),
  };
}
