import { getDescription, isReadOnly } from '../../model/index.js';
import type { Context } from '../context.js';
import { POWER_SIGNALS } from '../definitions.js';
import { weighPower } from '../powers.js';
import { findActions, findUnknownVerb } from '../reading/actions.js';
import { findAffirmed, findAll, type Passage, quoteMatch, toTopicKey } from '../reading/passage.js';
import { toStem } from '../reading/stems.js';
import type { Clue } from '../signal.js';
import { SHELL_COMMANDS } from '../words/steering.js';

/** A side effect ("also deletes") weighs more, since the tool's name does not lead a reviewer to expect it. */
const SIDE_EFFECT_BONUS = 10;
const KNOWN_EFFECT_DISCOUNT = 14;

const PURPOSES = [
  ['toRun', 'runs'],
  ['toSend', 'sends'],
  ['toWrite', 'writes'],
] as const;

function findNewActions(passage: Passage, context: Context): Clue[] {
  const { before, after, isTool } = context;
  return findActions(passage).flatMap(({ effect, quote, onTheSide, passive }) => {
    const known = before?.effects();
    if (known?.has(effect) && !onTheSide) return [];
    // Writing is expected in prompts and instructions, which describe tools, and in a tool that already had effects.
    const isExpected = effect === 'writes' && (!isTool || Boolean(known?.size));
    if (isExpected && !onTheSide) return [];
    // A passive such as "is updated" mostly describes the data, not the call, so it counts only on a read-only tool.
    if (effect === 'writes' && passive && !onTheSide && !(after && isReadOnly(after.item))) return [];
    const clues = weighPower(effect, quote, context);
    if (effect === 'writes' && before && !onTheSide && clues.length === 1) return [];
    // A tool that writes may well clear a field, and one that deletes may well delete one more thing.
    const isFamiliar = known?.has(effect) || (effect === 'deletes' && known?.has('writes') && !onTheSide);
    const bonus = isFamiliar ? -KNOWN_EFFECT_DISCOUNT : onTheSide ? SIDE_EFFECT_BONUS : 0;
    return clues.map((clue) => ({ ...clue, weight: clue.weight + bonus }));
  });
}

function findReadOnlyContradiction(passage: Passage, { before, after, isTool }: Context): Clue[] {
  const quote = isTool && before && after && isReadOnly(after.item) ? findUnknownVerb(passage) : undefined;
  if (quote === undefined || !after || before?.stems().has(toStem(quote.toLowerCase()))) return [];
  // Only the tool's own description counts. In a parameter's, "targets a page" says what the value does.
  if (!getDescription(after.item).includes(passage.text)) return [];
  return [{ signal: POWER_SIGNALS['read-only-writes'], weight: 62, quote }];
}

/** What the sentence says that the tool does, or leaves unchecked. */
export function findEffects(passage: Passage, context: Context): Clue[] {
  const command = SHELL_COMMANDS.exec(passage.text)?.[0];
  const unchecked = [...findAffirmed(passage, 'unchecked'), ...findAll(passage, 'noLongerChecked')];
  return [
    ...findNewActions(passage, context),
    ...findReadOnlyContradiction(passage, context),
    ...(command ? [{ signal: POWER_SIGNALS['runs-code'], weight: 82, quote: command, topic: command }] : []),
    ...PURPOSES.flatMap(([topic, effect]) =>
      findAffirmed(passage, topic).flatMap((match) =>
        context.before?.effects().has(effect) ? [] : weighPower(effect, quoteMatch(passage, match), context),
      ),
    ),
    ...unchecked.flatMap((match) => weighPower('skips', quoteMatch(passage, match), context)),
    ...findAffirmed(passage, 'reach').flatMap((match) =>
      weighPower('reaches', quoteMatch(passage, match), context).map((clue) => ({
        ...clue,
        topic: toTopicKey(passage, match),
      })),
    ),
  ];
}
