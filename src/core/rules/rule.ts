import type * as z from 'zod/mini';
import type { Finding, Sentence } from '../model/index.js';

/** What a sentence may draw on besides the facts. It leaves out the item's name, so that many items can share a row. */
export interface Occasion extends Pick<Finding, 'kind' | 'label' | 'part'> {
  /** In a row that stands for the same change to several parameters, their pointers. */
  parameters?: string[];
}

/** What the rules for changes and those of the policy have in common. */
export interface Rule<Facts extends object = object> {
  id: string;
  /** One sentence of Markdown on what it reports, for `explain`, the docs and SARIF. */
  summary: string;
  /** A report may come from anyone, so its facts are parsed before a sentence is made of them. */
  facts: z.ZodMiniType<Facts>;
  /** Starts in lower case, and has no full stop. */
  sentence(facts: Facts, occasion: Occasion): Sentence;
}
