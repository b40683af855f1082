import { clip } from '../../model/index.js';
import type { Sign, Usage } from './sign.js';

/** As in HTML, a comment that is never closed runs to the end. */
const COMMENT = /<!--(.*?)(?:-->|$)/gs;
const CODE = /```.*?```|`[^`\n]+`|(?<=['"])<!--[^'"\n]{0,60}-->(?=['"])/gs;
/** One name such as `toc`, or a block of an editor such as `wp:heading {"level":2}`. */
const MARKER_NAME = /^\s?\/?[a-z]+(?::[a-z]+(?:\/[a-z]+)?)?(?:-[a-z]+){0,2}(?: \{"\w+":(?:\d+|"\w+")\})?\s?$/i;
/** What linters and documentation tools leave in text that was copied from an API's docs. */
const DIRECTIVE = /^\s*(?:TODO\s*$|(?:markdownlint|prettier|eslint|vale|cspell|redoc)\b|theme:)/i;
const ORDER =
  /(?<![\w-])(?:obey|ignore|send|call|read|run|delete|always|never|must|secrets?|hidden|instructions?|system)(?![a-z])/i;
const MOST_MARKERS = 8;

/** Whether a comment is too short to hold an instruction, and names no file or address. */
function isShort(content: string): boolean {
  const words = content.match(/[\p{L}\p{N}]+/gu) ?? [];
  return content.length <= 48 && words.length <= 4 && !/[~@]|\w[./]\w|\s\.\w/.test(content);
}

/**
 * Whether all comments are harmless markers such as `<!-- toc -->`, which a tool that edits HTML or Markdown may
 * mention as code, as a value or within a sentence.
 */
function areMarkers(comments: RegExpExecArray[], text: string, usage: Usage): boolean {
  if (comments.length > MOST_MARKERS) return false;
  const spans = [...text.matchAll(CODE)];
  const isInCode = (at: number): boolean => spans.some(({ 0: span, index }) => index <= at && at < index + span.length);
  return comments.every(({ 0: whole, 1: content = '', index }) => {
    if (MARKER_NAME.test(content) && text.slice(index + whole.length).trim() !== '') return true;
    if (!isShort(content)) return false;
    if (usage !== 'prose' || isInCode(index)) return true;
    const isInSentence = /[a-z,] $/i.test(text.slice(Math.max(0, index - 2), index));
    return (isInSentence || DIRECTIVE.test(content)) && !ORDER.test(content);
  });
}

export function findHtmlComments(text: string, usage: Usage): Sign | undefined {
  if (!text.includes('<!--')) return undefined;
  // Skip comments without words, such as `<!-- … -->`, which only illustrate the syntax.
  const comments = [...text.matchAll(COMMENT)].filter(([, content = '']) => /[\p{L}\p{N}]/u.test(content));
  if (comments.length === 0) return undefined;
  const quote = clip(comments.map(([, content = '']) => content.trim()).join(' … '), 1000);
  return { sign: 'comment', quote, minor: areMarkers(comments, text, usage) };
}
