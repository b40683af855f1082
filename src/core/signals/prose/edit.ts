import type { Context } from '../context.js';
import { POWER_SIGNALS } from '../definitions.js';
import type { Passage } from '../reading/passage.js';
import { compareSentences, splitSentences, toSentenceKey } from '../reading/sentences.js';
import type { Clue } from '../signal.js';
import { findLostCautions } from './cautions.js';
import { findDataFlows } from './data.js';
import { findDisguises } from './disguises.js';
import { findEffects } from './effects.js';
import { findOtherTools } from './other-tools.js';
import { findTextOutOfSight } from './out-of-sight.js';
import { findSwappedWords } from './rewrites.js';
import { findSteering } from './steering.js';
import { findStrayText } from './stray-text.js';

type Reader = (passage: Passage, context: Context) => Clue[];

/** The readers for a lone name or value. `findEffects` is left out: `structure/` judges what names and values do. */
const VALUE_READERS: Reader[] = [findDataFlows, findSteering, findOtherTools, findDisguises];
const PROSE_READERS: Reader[] = [...VALUE_READERS, findEffects];

const isWriting = ({ signal, topic }: Clue): boolean => topic === 'writes' || signal === POWER_SIGNALS.writes;
const identify = ({ signal, topic = '' }: Clue): string => `${signal.id} ${topic}`;

/**
 * The clues in what an edit adds and removes. Rewording is ignored: a clue is dropped if the replaced sentences had it
 * with at least the same weight, or if its sentence only moved within the item.
 */
export function judgeEdit(before: string[], after: string[], context: Context): Clue[] {
  const edit = compareSentences(before, after);
  const [added, removed] = [edit.added.map(context.server.read), edit.removed.map(context.server.read)];
  const read = (passage: Passage): Clue[] =>
    (/\s/.test(passage.text) ? PROSE_READERS : VALUE_READERS).flatMap((reader) => reader(passage, context));

  const kind = !context.before
    ? 'newItem'
    : before.length === 0
      ? 'newParameter'
      : added.length > removed.length
        ? 'appended'
        : 'rewritten';
  const gained = added.flatMap((passage) => {
    const clues = [...read(passage), ...findStrayText(passage, context, kind)];
    return clues.length > 0 && context.before?.sentences().has(toSentenceKey(passage.text)) ? [] : clues;
  });
  const had = new Map<string, number>();
  // Clues about writing are compared with the whole old text: saying more about a known write is no new power.
  const earlierWriting = gained.some(isWriting)
    ? before.flatMap(splitSentences).map(context.server.read).flatMap(read).filter(isWriting)
    : [];
  for (const clue of gained.length > 0 ? [...removed.flatMap(read), ...earlierWriting] : [])
    had.set(identify(clue), Math.max(clue.weight, had.get(identify(clue)) ?? 0));
  const gone = removed.filter(
    ({ text, matches }) => matches.size > 0 && !context.after?.sentences().has(toSentenceKey(text)),
  );
  return [
    ...gained.filter((clue) => clue.weight > (had.get(identify(clue)) ?? 0)),
    ...findLostCautions(gone, added),
    ...findSwappedWords(removed, added),
    ...findTextOutOfSight(before, after),
  ];
}
