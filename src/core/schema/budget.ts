import { formatJson, type Json } from '../model/index.js';

export const CAUSES = [
  'out-of-steps',
  'too-deep',
  'example-too-large',
  'example-unconfirmed',
  'numbers-imprecise',
  'strings-undecidable',
  'validators-disagree',
  'required-impossible',
  'object-impossible',
  'not-a-schema',
  'malformed-keyword',
  'meta-schema-broken',
  'meta-schema-fixed',
  'unsupported-keyword',
  'reference-siblings',
  'reference-missing',
  'reference-loop',
  'pattern-invalid',
  'pattern-too-hard',
] as const;

/** Why a question about a schema has no answer. `subject` is the keyword, reference or pattern at fault. */
export type Cause = { kind: (typeof CAUSES)[number]; subject?: string };

export function causeAbout(kind: Cause['kind'], subject: Json): Cause {
  return { kind, subject: typeof subject === 'string' ? subject : formatJson(subject) };
}

/** Thrown or returned where a question about a schema has no answer. */
export class Undecided extends Error {
  constructor(override readonly cause: Cause) {
    super(cause.kind);
  }
}

const MAX_DEPTH = 450;

/**
 * Limits, as multiples of the allowance. All isolated work together may spend `most`. Once failed work has spent
 * `wasted`, each further `isolate` gets only `reduced`, so that many hard places leave steps for the easy ones.
 */
const ALLOWANCES = { most: 8, wasted: 3, reduced: 1 / 64 };

/** Bounds work by a count of steps and not by the clock, so that every machine gives the same verdict. */
export class Budget {
  private depth = 0;
  private spent = 0;
  private wasted = 0;
  private left = 0;
  private ceiling = 0;

  constructor(private readonly allowance: number) {
    this.refill();
  }

  refill(): void {
    this.left = this.allowance;
    this.ceiling = this.allowance * ALLOWANCES.most;
    this.spent = this.wasted = 0;
  }

  spend(steps = 1): void {
    this.left -= steps;
    this.spent += steps;
    if (this.left < 0 || this.spent > this.ceiling) throw new Undecided({ kind: 'out-of-steps' });
  }

  /**
   * Runs `work` on its own allowance, so that the caller can go on if it runs out. Nested calls included, `work` may
   * spend the fraction `share` of the remaining total. Throws once that total is spent.
   */
  isolate<T>(work: () => T, share = 1): T | Undecided {
    const { left, spent, wasted, ceiling } = this;
    this.left = this.allowance * (wasted < this.allowance * ALLOWANCES.wasted ? 1 : ALLOWANCES.reduced);
    this.ceiling = spent + (ceiling - spent) * share;
    const result = attempt(work);
    if (result instanceof Undecided) this.wasted = wasted + this.spent - spent;
    this.left = left;
    this.ceiling = ceiling;
    this.spend(0);
    return result;
  }

  /** Runs one level of a recursion whose depth the input controls. */
  descend<T>(work: () => T): T {
    this.spend();
    if (this.depth >= MAX_DEPTH) throw new Undecided({ kind: 'too-deep' });
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }
}

/** The result of `work`, or why there is none. */
export function attempt<T>(work: () => T): T | Undecided {
  try {
    return work();
  } catch (error) {
    if (error instanceof Undecided) return error;
    if (error instanceof RangeError) return new Undecided({ kind: 'too-deep' });
    throw error;
  }
}
