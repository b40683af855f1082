import type { Sentence } from '../model/index.js';

/** Something for the reader to do next. */
export interface Step {
  /** Starts in lower case, and ends in its own punctuation. */
  text: Sentence;
  command?: string;
  /** The language of `command`; shell by default. */
  language?: string;
}
