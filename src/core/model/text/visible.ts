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
