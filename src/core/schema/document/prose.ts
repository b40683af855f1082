import { extractWords, isScalar, type Json, PROSE } from '../../model/index.js';

/** Tested against a keyword's lower-case words. */
const NAMES_OF_PROSE = [
  /\bdescriptions?\b/,
  /\b(?:desc|summary|docs?|documentation|comments?|help|help text|tooltip|titles?|notes?|display name)$/,
  /\benum (?:var ?)?(?:names|labels)$/,
];

function listScalars(value: Json): Json[] {
  return isScalar(value) ? [value] : Object.values(value).flatMap(listScalars);
}

function isSentence(text: string): boolean {
  return /^\p{Lu}/u.test(text) && text.includes(' ') && /[.!?]$/.test(text.trimEnd());
}

/** An extension is prose if it holds nothing but text, and either its name says so or each text is a sentence. */
export function isProse(keyword: string, value: Json): boolean {
  if (PROSE.has(keyword) || keyword === 'markdownEnumDescriptions') return true;
  if (!keyword.startsWith('x-')) return false;
  const texts = listScalars(value);
  if (!texts.every((text) => typeof text === 'string')) return false;
  const words = extractWords(keyword).join(' ');
  return NAMES_OF_PROSE.some((name) => name.test(words)) || (texts.length > 0 && texts.every(isSentence));
}
