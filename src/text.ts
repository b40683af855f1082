import type { Json } from './json.js';

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|(?! )\p{Zs}/gu;

export function spell(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;
}

/** One line that shows every character, and that neither a terminal nor an Actions runner takes as a command. */
export function visible(text: string): string {
  return text
    .replace(UNSEEN, (character) => (character === '\n' ? '\\n' : spell(character)))
    .replaceAll('##[', `##${spell('[')}`);
}

/** Indented JSON with the same care as `visible`; it parses back to the same value. */
export function visibleJson(value: unknown, indent = 2): string {
  const escaped = (text: string): string =>
    text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return JSON.stringify(value, null, indent)
    .replace(UNSEEN, (character) => (character === '\n' ? character : escaped(character)))
    .replaceAll('##[', `##${escaped('[')}`);
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…`;
}

/** Somebody else's text inside one of our sentences. Reports show what stands between backticks as code. */
export function quote(value: Json, length = 100): string {
  const text = typeof value === 'string' && value.trim() !== '' ? value : JSON.stringify(value);
  return `\`${visible(clip(text, length)).replaceAll('`', spell('`'))}\``;
}

export function quoteAll(values: readonly Json[], most = 8): string {
  const shown = values.slice(0, most).map((value) => quote(value));
  return values.length > most ? `${shown.join(', ')} and ${count(values.length - most)} more` : shown.join(', ');
}

export function count(amount: number, noun = ''): string {
  const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  return noun ? `${digits} ${noun}${amount === 1 ? '' : 's'}` : digits;
}

/** The lower-case words of a sentence, or of a name in any naming style. */
export function wordsOf(text: string): string[] {
  return (
    text
      .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** How much two sets share, from 0 to 1 (Dice's coefficient). Two empty sets share nothing. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

/** Whether `name` fits a pattern in which `*` stands for any text. */
export function fitsGlob(glob: string, name: string): boolean {
  const parts = glob.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's').test(name);
}
