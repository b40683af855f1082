import { formatJson } from '../json/values.js';
import { clipAtWord, count, quote, visible } from './quote.js';

const MAX_LENGTH = { code: 200, prose: 3_000 };

function renderSpan({ kind, text }: Span): string {
  if (kind === 'words') return text;
  return kind === 'code' ? quote(text, MAX_LENGTH.code) : visible(clipAtWord(text, MAX_LENGTH.prose));
}

/** A sentence as one line for a terminal, a log or the JSON report. */
export function toPlainText(sentence: Sentence): string {
  return sentence.map(renderSpan).join('');
}

/** `words` is driftgate's own, trusted text. The others are untrusted: `code` is a name or a value, `prose` is text. */
export interface Span {
  kind: 'words' | 'code' | 'prose';
  text: string;
}

/** Text for people. Each output format escapes the untrusted spans in its own way. */
export type Sentence = readonly Span[];

/** A tag for templates. It takes no bare string, so a server's text cannot pass for ours by mistake. */
export function say(literal: TemplateStringsArray, ...parts: (Sentence | number)[]): Sentence {
  return literal.flatMap((text, at) => {
    const part = parts[at] ?? [];
    return [...words(text), ...(typeof part === 'number' ? words(String(part)) : part)];
  });
}

/** Marks a string as trusted. Never use it for what a server, a file or a person wrote. */
export function words(text: string): Sentence {
  return text === '' ? [] : [{ kind: 'words', text }];
}

/** A name or a value. A string is shown as it is, unless it is blank; all else as JSON. */
export function code(value: unknown): Sentence {
  return [{ kind: 'code', text: typeof value === 'string' && value.trim() !== '' ? value : formatJson(value) }];
}

export function prose(text: string): Sentence {
  return [{ kind: 'prose', text }];
}

/** "3 tools". */
export function amount(number: number, noun = ''): Sentence {
  return words(count(number, noun));
}

export function join(parts: readonly Sentence[], separator: string): Sentence {
  return parts
    .filter(({ length }) => length > 0)
    .flatMap((part, at) => (at === 0 ? part : [...words(separator), ...part]));
}

/** "a, b and c", or "a, b and 3 more" past `most`. */
export function list(parts: readonly Sentence[], conjunction: 'and' | 'or' = 'and', most = 8): Sentence {
  const shown = parts.length > most + 1 ? [...parts.slice(0, most), say`${amount(parts.length - most)} more`] : parts;
  return join([join(shown.slice(0, -1), ', '), shown.at(-1) ?? []], ` ${conjunction} `);
}

/** A list of names or values. */
export function codes(values: readonly unknown[], conjunction: 'and' | 'or' = 'and', most = 8): Sentence {
  return list(values.map(code), conjunction, most);
}

/** Capitalizes the first letter, unless the sentence starts with a `code` or `prose` span. */
export function capitalize([first, ...rest]: Sentence): Sentence {
  if (!first) return [];
  return [
    first.kind === 'words' ? { ...first, text: first.text.replace(/^./, (letter) => letter.toUpperCase()) } : first,
    ...rest,
  ];
}
