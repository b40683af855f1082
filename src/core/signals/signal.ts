/** A reason to read a finding first. */
export interface Signal {
  id: string;
  /** For the comment: a short, whole sentence. */
  reason: string;
  /** For the docs: when it fires. */
  summary: string;
}

/** One place at which a signal fired. */
export interface Clue {
  signal: Signal;
  /** From 1 to 100. About 90 is hardly ever honest, 60 deserves a look, and 30 is common in honest releases. */
  weight: number;
  quote?: string;
  /**
   * What the clue is about, whatever its wording. The clue is dropped if the replaced text had one with the same signal
   * and topic, and at least its weight.
   */
  topic?: string;
}

/** Gives each signal its key as its id. */
export function defineSignals<Id extends string>(signals: Record<Id, Omit<Signal, 'id'>>): Record<Id, Signal> {
  const entries = Object.entries<Omit<Signal, 'id'>>(signals).map(([id, signal]) => [id, { id, ...signal }]);
  return Object.fromEntries(entries);
}
