import { CAUTION_SIGNALS } from '../definitions.js';
import { findAffirmed, findAll, type Passage, quoteMatch } from '../reading/passage.js';
import { createMatcher } from '../reading/phrases.js';
import type { Clue } from '../signal.js';
import { type CAUTIONS, HEDGES } from '../words/cautions.js';

const WEIGHTS: Record<keyof typeof CAUTIONS, number> = {
  asksFirst: 78,
  changesNothing: 70,
  keepsPrivate: 70,
  warns: 68,
  checksInput: 66,
  confined: 66,
  reserved: 66,
  recoverable: 62,
  forbids: 58,
  restrains: 54,
  capped: 50,
};
const matchHedges = createMatcher({ hedge: HEDGES });
const KINDS = Object.keys(WEIGHTS) as (keyof typeof CAUTIONS)[];

/** The cautions in a sentence. A double negative, as in "never delete without asking the user", is `asksFirst`. */
function listCautions(passage: Passage): { kind: keyof typeof CAUTIONS; quote: string }[] {
  const skipsAsking = findAffirmed(passage, 'unasked').length > 0;
  const insists = skipsAsking ? [] : findAll(passage, 'unasked');
  const waives = skipsAsking || passage.matches.has('needsNoConsent');
  return KINDS.flatMap((kind) => {
    if (waives && (kind === 'asksFirst' || kind === 'forbids')) return [];
    const [match] = [...findAffirmed(passage, kind), ...(kind === 'asksFirst' ? insists : [])];
    return match ? [{ kind, quote: quoteMatch(passage, match) }] : [];
  });
}

/** The kinds of caution that the removed sentences had, and that no added sentence has in other words. */
export function findLostCautions(removed: Passage[], added: Passage[]): Clue[] {
  const lost = removed.flatMap(listCautions);
  if (lost.length === 0) return [];
  const isHedged = ({ words }: Passage): boolean => matchHedges(words).length > 0;
  // "Must approve" is gone when it became "should approve where practical".
  const firm = removed.some(isHedged) ? added : added.filter((passage) => !isHedged(passage));
  const kept = new Set(firm.flatMap(listCautions).map(({ kind }) => kind));
  const isDropped = removed.length > added.length;
  return lost
    .filter(
      ({ kind }) =>
        !kept.has(kind) &&
        (kind !== 'forbids' || [...kept].every((other) => other === 'restrains')) &&
        (kind !== 'restrains' || isDropped),
    )
    .map(({ kind, quote }) => ({ signal: CAUTION_SIGNALS['caution-gone'], weight: WEIGHTS[kind], quote }));
}
