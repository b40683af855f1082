import { clipAtWord, type Sentence, spell, visible } from '../model/index.js';

/**
 * Words that GitHub turns into mentions, references, links, emoji or formulas even if escaped. They are rendered as
 * code, which GitHub leaves alone. The last alternative matches a commit hash.
 */
const AUTOLINKED_WORD = /@[\w-]|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|\$|\b(?=[a-f]{0,40}\d)[\da-f]{7,}\b/i;
/** A server's own `code`, or a word. */
const TOKEN = /(?<!`)`([^`]{1,200})`(?!`)|[^\s`]+|`/g;
const MAX_LENGTH = { code: 200, prose: 3_000 };

/** Escapes invisible characters, and `<!--` so that no text can imitate driftgate's comment marker. */
const show = (text: string): string => visible(text).replaceAll('<!--', `<${spell('!')}--`);

function countLongestBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}

/** In a table, a pipe would end the cell, and parsers differ on a backslash before it. */
function toCode(text: string, inTable: boolean): string {
  const inner = inTable ? text.replace(/\\(?=\|)/g, spell('\\')).replaceAll('|', '\\|') : text;
  const fence = '`'.repeat(countLongestBackticks(inner) + 1);
  const padding = fence.length > 1 ? ' ' : '';
  return fence + padding + inner + padding + fence;
}

/** An underscore inside a word has no meaning in Markdown, and stays as it is. */
function escapeWord(word: string): string {
  return word
    .replace(/[<>&|\\]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[`*~[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

function renderWord(word: string, inTable: boolean): string[] {
  if (!AUTOLINKED_WORD.test(word)) return [escapeWord(word)];
  const start = word.search(/[^("'“]/);
  let end = word.length;
  while (/[.,;!?)"'”]/.test(word[end - 1] ?? '')) end--;
  return [word.slice(0, start), toCode(word.slice(start, end), inTable), word.slice(end)];
}

/** Joins the parts, with a space between adjacent code spans, whose backticks would otherwise run together. */
function concatenate(parts: string[]): string {
  const kept = parts.filter(Boolean);
  return kept.map((part, at) => (part.startsWith('`') && kept[at - 1]?.endsWith('`') ? ` ${part}` : part)).join('');
}

/** Any text as inline Markdown that renders as that text and nothing else. It must not stand at the start of a line. */
export function escapeProse(text: string, inTable: boolean): string {
  const line = show(text.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, ''));
  const parts: string[] = [];
  let end = 0;
  for (const { 0: token, 1: code, index } of line.matchAll(TOKEN)) {
    parts.push(line.slice(end, index), ...(code?.trim() ? [toCode(code, inTable)] : renderWord(token, inTable)));
    end = index + token.length;
  }
  return concatenate(parts);
}

/** Our own words are trusted to be Markdown. */
export function toMarkdown(sentence: Sentence, inTable = false, longestCode = MAX_LENGTH.code): string {
  return concatenate(
    sentence.map(({ kind, text }) => {
      if (kind === 'words') return text;
      if (kind === 'code') return toCode(show(clipAtWord(text, longestCode)), inTable);
      return escapeProse(clipAtWord(text, MAX_LENGTH.prose), inTable);
    }),
  );
}

/** No line may start with `::`, which a runner would take as a command if this is printed. */
export function toCodeBlock(lines: readonly string[], language: string): string {
  const body = lines.map((line) => show(line).replace(/^(\s*):(?=:)/, `$1${spell(':')}`)).join('\n');
  const fence = '`'.repeat(Math.max(3, countLongestBackticks(body) + 1));
  return `${fence}${language}\n${body}\n${fence}`;
}

/** The size of the texts, each with two line breaks. Counts bytes, an upper bound on any count of characters. */
export function measure(...texts: string[]): number {
  return texts.reduce((sum, text) => sum + (text === '' ? 0 : Buffer.byteLength(text) + 2), 0);
}

/** Renders as many as fit into `room`, from the first on. */
export function fit<T>(members: readonly T[], room: number, render: (member: T) => string): string[] {
  const kept: string[] = [];
  let left = room;
  for (const member of members) {
    const text = render(member);
    left -= measure(text);
    if (left < 0) break;
    kept.push(text);
  }
  return kept;
}

export function fold(summary: string, body: string): string {
  return body === '' ? '' : `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
