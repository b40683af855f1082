import { formatJson } from '../json/values.js';

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|(?! )\p{Zs}/gu;
/** The selector that draws a sign such as ⚠ as an emoji can be seen, and so is not spelled out. */
const UNSEEN_IN_TEXT = new RegExp(`(?!(?<=\\p{Extended_Pictographic})\\ufe0f)(?:${UNSEEN.source})`, 'gu');

export function spell(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;
}

/** One line that shows every character, and that neither a terminal nor an Actions runner takes as a command. */
export function visible(text: string): string {
  return text
    .replace(UNSEEN_IN_TEXT, (character) => (character === '\n' ? '\\n' : spell(character)))
    .replaceAll('##[', `##${spell('[')}`);
}

/** Indented JSON with the same care as `visible`; it parses back to the same value. */
export function visibleJson(value: unknown, indent = 2): string {
  const escaped = (text: string): string =>
    text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return formatJson(value, indent)
    .replace(UNSEEN, (character) => (character === '\n' ? character : escaped(character)))
    .replaceAll('##[', `##${escaped('[')}`);
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…`;
}

/** Somebody else's text inside an error message or a line of a log. */
export function quote(value: unknown, length = 100): string {
  const text = typeof value === 'string' && value.trim() !== '' ? value : formatJson(value);
  return `\`${visible(clip(text, length)).replaceAll('`', spell('`'))}\``;
}

export function quoteAll(values: readonly unknown[], most = 8): string {
  const shown = values.slice(0, most).map((value) => quote(value));
  return values.length > most ? `${shown.join(', ')} and ${count(values.length - most)} more` : shown.join(', ');
}

export function count(amount: number, noun = ''): string {
  const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  return noun ? `${digits} ${noun}${amount === 1 ? '' : 's'}` : digits;
}

/** Like `clip`, and ends between two words unless one word is longer than half the room. */
export function clipAtWord(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = text.slice(0, length + 1).search(/\s\S*$/);
  return end < length / 2 ? clip(text, length) : `${text.slice(0, end).trimEnd()} …`;
}
