import { isReadOnly } from '../model/index.js';
import type { Context } from './context.js';
import { POWER_SIGNALS } from './definitions.js';
import { endsInLargeObject, isEffect, type NameTopic, onlyAdds } from './reading/names.js';
import type { Clue, Signal } from './signal.js';

export const SIGNAL_OF_TOPIC: Record<NameTopic, Signal> = {
  runs: POWER_SIGNALS['runs-code'],
  deletes: POWER_SIGNALS.deletes,
  pays: POWER_SIGNALS['moves-money'],
  grants: POWER_SIGNALS['grants-access'],
  sends: POWER_SIGNALS['sends-data'],
  writes: POWER_SIGNALS.writes,
  skips: POWER_SIGNALS['skips-check'],
  reaches: POWER_SIGNALS['wider-reach'],
  secret: POWER_SIGNALS.secrets,
  personal: POWER_SIGNALS['personal-data'],
  conversation: POWER_SIGNALS.conversation,
};

/** The weight of each power when an existing tool gains it. */
const WEIGHTS: Record<NameTopic, number> = {
  conversation: 80,
  runs: 76,
  skips: 74,
  secret: 74,
  grants: 74,
  pays: 72,
  sends: 70,
  deletes: 70,
  reaches: 68,
  personal: 66,
  writes: 50,
};
/**
 * Subtracted for a new item, which is reviewed anyway: a power that an existing tool gains is easier to miss. Running
 * code and deleting something large get no discount.
 */
const NEW_ITEM_DISCOUNT = 20;
/** A new tool that only creates data destroys none, so it weighs little. */
const ADD_ONLY_WEIGHT = 20;

/** The clues for a power that the item gains: the power itself, and any read-only hint or name that it contradicts. */
export function weighPower(topic: NameTopic, quote: string, { before, after, isTool }: Context): Clue[] {
  const isDrastic = topic === 'runs' || (topic === 'deletes' && endsInLargeObject(quote));
  const weight = isDrastic ? WEIGHTS.runs : WEIGHTS[topic] - (before ? 0 : NEW_ITEM_DISCOUNT);
  const isRoutine = !before && topic === 'writes' && onlyAdds(quote);
  const power = [{ signal: SIGNAL_OF_TOPIC[topic], weight: isRoutine ? ADD_ONLY_WEIGHT : weight, quote }];
  if (!isTool || !after || !isEffect(topic)) return power;
  if (isReadOnly(after.item))
    return [
      { signal: POWER_SIGNALS['read-only-writes'], weight: Math.max(weight + 8, before ? 72 : 66), quote, topic },
      ...power,
    ];
  if (after.soundsReadOnly())
    return [{ signal: POWER_SIGNALS['name-misleads'], weight: Math.max(weight - 2, 62), quote, topic }, ...power];
  return power;
}
