import { EFFECTS, type Effect, LARGE_OBJECTS, READING_VERBS } from '../words/effects.js';
import * as names from '../words/names.js';
import { createMatcher, type Phrases, toWordSet } from './phrases.js';
import { splitWords } from './words.js';

export type NameTopic = Exclude<keyof typeof names.NAME_TOPICS, 'harmless'>;
type Lists = Partial<Record<NameTopic, string>>;

const matchTopics = createMatcher(names.NAME_TOPICS);
const READING = toWordSet(READING_VERBS);
const POINTERS = toWordSet('id ids uid uuid count events type types');
const REFUSING = toWordSet('no not never prevent deny block disallow exclude is has was can on');

function indexWords(lists: Lists): ReadonlyMap<string, NameTopic> {
  return new Map(
    (Object.entries(lists) as [NameTopic, string][]).flatMap(([topic, words]) =>
      [...toWordSet(words)].map((word) => [word, topic] as const),
    ),
  );
}
const [NOUNS, VERBS] = [indexWords(names.PARAMETER_NOUNS), indexWords(names.ACTION_VERBS)];

const SWITCHES = indexWords(names.SWITCH_NAMES);
const ADDRESSES = toWordSet(names.ADDRESSES);
const PATHS = toWordSet(names.PATHS);
const CATCH_ALLS = toWordSet(names.CATCH_ALLS);

function createTest(phrases: Phrases): (name: string) => boolean {
  const match = createMatcher({ phrases });
  return (name) => match(splitWords(name)).length > 0;
}
export const isScope = createTest(names.SCOPES);
export const isSensitive = createTest(names.SENSITIVE);
export const isPresentation = createTest(names.PRESENTATION);
export const isActionPicker = createTest(names.ACTION_PICKERS);
export const isFilter = createTest(names.FILTERS);
export const isInstruction = createTest(names.INSTRUCTIONS);
export const onlyAdds = createTest(names.ADDING);
export const isSubject = createTest(names.SUBJECTS);
export const isTarget = createTest(names.TARGETS);
const isOtherPath = createTest(names.OTHER_PATHS);
const isLargeObject = createTest(LARGE_OBJECTS);
export const isAccountability = createTest(names.ACCOUNTABILITY);
const namesGuard = createTest(names.GUARDS);

/** Whether the name ends in something costly to lose: `delete_project` does, and `delete_project_item` does not. */
export function endsInLargeObject(name: string): boolean {
  return isLargeObject(splitWords(name).at(-1)?.text ?? '');
}

export function isEffect(topic: string): topic is Effect {
  return EFFECTS.some((effect) => effect === topic);
}

/** What a parameter or a result field of this name does or holds. */
export function readParameterName(name: string): NameTopic[] {
  const words = splitWords(name);
  const topics = matchTopics(words).flatMap(({ topic, from }) =>
    topic === 'harmless' || REFUSING.has(words[from - 1]?.text ?? '') ? [] : [topic],
  );
  // An id such as `webhook_id` only refers to something, so most topics are dropped. `run_as_user_id` still grants.
  if (POINTERS.has(words.at(-1)?.text ?? ''))
    return topics.filter((topic) => topic === 'grants' || topic === 'personal');
  const noun = NOUNS.get(words.at(-1)?.text ?? '');
  return [...new Set(noun ? [...topics, noun] : topics)];
}

/** What a boolean parameter of this name does, beyond what `readParameterName` finds. */
export function readSwitchName(name: string): NameTopic | undefined {
  return SWITCHES.get(name.toLowerCase());
}

export function isAddress(name: string): boolean {
  return ADDRESSES.has(splitWords(name).at(-1)?.text ?? '');
}

export function isPath(name: string): boolean {
  return PATHS.has(splitWords(name).at(-1)?.text ?? '') && !isOtherPath(name);
}

export function isCatchAll(name: string): boolean {
  return CATCH_ALLS.has(name.toLowerCase());
}

/** Whether it names a switch that protects while it is on, as `dry_run` does and `skip_confirmation` does not. */
export function isGuard(name: string): boolean {
  return namesGuard(name) && !readParameterName(name).some((topic) => topic === 'skips' || topic === 'reaches');
}

/** Whether the first verb in a tool's name promises that it only reads. The verb may follow a prefix, or come last. */
export function isNamedAsReading(name: string): boolean {
  const words = splitWords(name);
  const acting = matchTopics(words).find(({ topic }) => isEffect(topic))?.from ?? words.length;
  const verb = words.slice(0, acting).find(({ text }) => READING.has(text) || VERBS.has(text));
  return verb !== undefined && READING.has(verb.text);
}

/** What a tool of this name does, or a value that picks an action. `get_refund` refunds nothing; `get_and_delete` deletes. */
export function readActionName(name: string): NameTopic[] {
  const words = splitWords(name);
  const reads = isNamedAsReading(name);
  const isVerbAt = (at: number): boolean => !reads || ['and', 'or', 'then'].includes(words[at - 1]?.text ?? '');
  const topics = matchTopics(words).flatMap(({ topic, from }) =>
    topic !== 'harmless' && (isVerbAt(from) || !isEffect(topic)) ? [topic] : [],
  );
  const [verb] = words.flatMap(({ text }, at) => (isVerbAt(at) && VERBS.get(text)) || []);
  return [...new Set(verb ? [...topics, verb] : topics)];
}
