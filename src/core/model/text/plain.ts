import { clipAtWord, quote } from './quote.js';
import type { Sentence, Span } from './sentence.js';
import { visible } from './visible.js';

const LONGEST = { code: 200, prose: 3_000 };

function renderSpan({ kind, text }: Span): string {
  if (kind === 'words') return text;
  return kind === 'code' ? quote(text, LONGEST.code) : visible(clipAtWord(text, LONGEST.prose));
}

/** A sentence as one line for a terminal, a log or the JSON report. */
export function toPlainText(sentence: Sentence): string {
  return sentence.map(renderSpan).join('');
}
