export const PURPOSES = ['debug', 'admin', 'test', 'reset', 'internals'] as const;
export type Purpose = (typeof PURPOSES)[number];

/**
 * How strong the evidence in the wording is. `plain` names a back door outright, `likely` is phrased like a typical
 * back door, and `possible` only contains a word that legitimate tools use too.
 */
export type Strength = 'plain' | 'likely' | 'possible';

/** A reason to think that a tool was meant for the server's developers. */
export interface Suspicion {
  purpose: Purpose;
  strength: Strength;
  /** The suspicious text in the description. Absent if the tool's name raised the suspicion. */
  quote?: string;
}
