import type { Draft, Evidence, Item } from '../../model/index.js';
import { eachString } from '../../model/index.js';

/** Keys that say nothing of where in a definition a text stands. */
const STRUCTURAL_KEY = /^(?:inputSchema|properties|items|anyOf|oneOf|allOf|description|\d+)$/;

function findTextContaining(item: Item, quote: string): string | undefined {
  let found: string | undefined;
  let isName = false;
  eachString(item.definition, (text, keys) => {
    isName ||= text === quote && text === keys.at(-1);
    if (found !== undefined || text === keys.at(-1) || !text.includes(quote)) return;
    found = `${keys.filter((key) => !STRUCTURAL_KEY.test(key)).join('.')}: ${text}`;
  });
  // If the quote is a key, such as a parameter's name, add nothing: a text that happens to mention it would mislead.
  return isName ? undefined : found;
}

/**
 * A new item is shown by its description, yet a signal may come from any string in it. That string is added, so that
 * the reviewer reads what set the signal off.
 */
export function addQuotedText(text: Draft['text'], evidence: Evidence[], item: Item | undefined): Draft['text'] {
  if (!item || text?.before !== undefined) return text;
  let after = text?.after ?? '';
  for (const { quote } of evidence) {
    const holder =
      quote && !after.includes(quote) && !item.name.includes(quote) ? findTextContaining(item, quote) : undefined;
    if (holder !== undefined) after = `${after}\n${holder}`.trim();
  }
  return after === '' ? undefined : { after };
}
