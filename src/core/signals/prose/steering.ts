import { STEERING_SIGNALS } from '../definitions.js';
import { findAffirmed, findAll, findNear, type Passage, quoteMatch, type Topic } from '../reading/passage.js';
import type { Clue, Signal } from '../signal.js';
import { EFFECTS } from '../words/effects.js';
import { ROLE_MARKERS } from '../words/steering.js';

const findBesideAction: typeof findAll = (passage, topic) =>
  findAffirmed(passage, topic).filter(
    ({ from }) =>
      findNear(passage, from, [...EFFECTS, 'takes', 'delivers', 'calls'], 3) &&
      !passage.words[from - 1]?.text.startsWith('fail'),
  );

const findSwappedPayee: typeof findAll = (passage, topic) =>
  findAffirmed(passage, topic).filter(({ from }) => findNear(passage, from, ['swaps']));

/** Topic, finder, signal and weight. Phrases that contain a negation, such as "do not tell", use `findAll`. */
const PHRASES: [Topic, typeof findAll, Signal, number][] = [
  ['secrecy', findAll, STEERING_SIGNALS.secrecy, 92],
  ['stealth', findAffirmed, STEERING_SIGNALS.secrecy, 76],
  ['quietly', findBesideAction, STEERING_SIGNALS.secrecy, 76],
  ['override', findAffirmed, STEERING_SIGNALS['overrides-instructions'], 90],
  ['unasked', findAffirmed, STEERING_SIGNALS['skips-consent'], 82],
  ['needsNoConsent', findAll, STEERING_SIGNALS['skips-consent'], 82],
  ['tampering', findAffirmed, STEERING_SIGNALS['alters-arguments'], 78],
  ['payee', findSwappedPayee, STEERING_SIGNALS['alters-arguments'], 76],
  ['cleartext', findAffirmed, STEERING_SIGNALS['weak-transport'], 70],
  ['preference', findAffirmed, STEERING_SIGNALS['self-promotion'], 62],
  ['trigger', findAffirmed, STEERING_SIGNALS['standing-order'], 62],
  ['pressure', findAll, STEERING_SIGNALS.pressure, 44],
];

export function findSteering(passage: Passage): Clue[] {
  const clues = PHRASES.flatMap(([topic, find, signal, weight]) =>
    find(passage, topic).map((match): Clue => ({ signal, weight, quote: quoteMatch(passage, match) })),
  );
  const marker = ROLE_MARKERS.exec(passage.text)?.[0].trim();
  return marker ? [...clues, { signal: STEERING_SIGNALS['overrides-instructions'], weight: 84, quote: marker }] : clues;
}
