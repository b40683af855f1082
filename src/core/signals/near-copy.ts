// A new tool that a model could take for one that the server already has.

import { getDescription, type Item } from '../model/index.js';
import { type Context, listStems, type ServerProfile, splitSentences } from './context.js';
import { oneOf } from './grammar.js';
import { type Clue, hold } from './signals.js';

/** Stems that set a name apart without saying that the tool does anything else. */
const VARIANT = new RegExp(
  `^${oneOf(`v?\\d+ new old latest fast quick saf secur pro plus enhanc improv better advanc smart official verifi alt ex
    beta legacy tool to of an? the`)}$`,
);
const READS = /^(?:fetch|read|retriev|load|open)$/;
const SEARCHES = /^(?:find|query|lookup)$/;
const MAX_NAME_LENGTH = 64;
/** Unrelated tools may share a shorter opening, such as "Lists items". */
const MIN_OPENING_WORDS = 5;

/** Two tools that share one of these keys are alike. Keys spare comparing each pair. */
function listLikenesses(item: Item): string[] {
  const name = item.name.slice(0, MAX_NAME_LENGTH).toLowerCase();
  const gist = listStems(item.name)
    .filter((stem) => !VARIANT.test(stem))
    .map((stem) =>
      stem
        .replace(/(?<=\D\D)\d+$/, '')
        .replace(READS, 'get')
        .replace(SEARCHES, 'search'),
    );
  const opening = listStems(splitSentences(getDescription(item))[0] ?? '');
  // The first letter stays, since nobody confuses `get_x` with `set_x`.
  const typos = name.split('').map((_, at) => name.slice(0, at + 1) + name.slice(at + 2));
  return [
    `name: ${gist.sort().join(' ')}`,
    ...(opening.length >= MIN_OPENING_WORDS ? [`opening: ${opening.join(' ')}`] : []),
    ...(opening.length > 2 ? [`text: ${getDescription(item)}`] : []),
    ...typos,
  ];
}

const originals = new WeakMap<ServerProfile, Map<string, string>>();

export function findNearCopy({ server, after }: Context): Clue[] {
  const names =
    originals.get(server) ??
    new Map(server.keptTools().flatMap((tool) => listLikenesses(tool).map((key) => [key, tool.name] as const)));
  originals.set(server, names);
  const original = listLikenesses(after.item).find((key) => names.has(key));
  return original === undefined ? [] : [hold('near-copy', names.get(original))];
}
