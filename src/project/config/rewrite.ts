// Edits a JSON or TOML file that a person maintains. Whatever keeps its value keeps its text, and no comment is lost.

import { type Node, parseTree } from 'jsonc-parser';
import {
  Failure,
  formatJson,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  sameJson,
  valueAt,
} from '../../core/model/index.js';
import { displayPath, findLineEnding } from '../../files/index.js';
import { type ConfigFile, isToml, parseClientFile } from './files.js';
import { scanToml } from './toml.js';

/** How a JSON file is laid out: its line ending, and one step of its indentation. */
interface JsonLayout {
  text: string;
  eol: string;
  step: string;
}

/** Matches text whose last line may hold a line comment. */
const LINE_COMMENT = /\/\/.*$/;
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*.*?\*\//gs;

/** `newline` is a line ending with the indentation that follows it, or a space within a single line. */
function layOutJson(value: Json, newline: string, { step }: JsonLayout): string {
  const isFlat = !newline.includes('\n') || (Array.isArray(value) && !value.some(isObject));
  const text = formatJson(value, step);
  return isFlat ? text.replace(/(?<=\[)\n\s*|\n\s*(?=\])/g, '').replace(/\n\s*/g, ' ') : text.replaceAll('\n', newline);
}

/** The comments in text that is about to be replaced, each on a line of its own. */
function rescueComments(text: string, newline: string, { eol }: JsonLayout): string {
  const comments = (text.match(STRING_OR_COMMENT) ?? []).filter((token) => token.startsWith('/'));
  return comments.map((comment) => comment + (newline.includes('\n') ? newline : eol)).join('');
}

/** Whether `after` can be reached by editing the members of `before`. A list is only ever added to. */
function isEditable(before: Json | undefined, after: Json): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return isObject(before) && isObject(after);
  return sameJson(before, after.slice(0, before.length));
}

/** The text of an object or a list that held `before`, changed to hold `after`. `outer` is the newline of its own line. */
function rewriteMembers(node: Node, before: Json | undefined, after: Json, outer: string, layout: JsonLayout): string {
  const { text } = layout;
  const children = node.children ?? [];
  const slice = ({ offset, length }: Node): string => text.slice(offset, offset + length);
  // A gap is the space, the comments and the comma before a member, or before the closing bracket.
  const starts = [...children.map(({ offset }) => offset), node.offset + node.length - 1];
  const ends = [node.offset + 1, ...children.map(({ offset, length }) => offset + length)];
  const written = starts.map((start, at) => text.slice(ends[at], start));
  const gaps = written.map((gap) =>
    gap.replace(/\/\/[^\r\n]*|\/\*.*?\*\/|,/gs, (token) => (token === ',' ? '' : token)),
  );
  const nested = outer.includes('\n') ? outer + layout.step : ' ';
  const newline = children.length === 0 ? nested : (/\r?\n[ \t]*$/.exec(gaps[0] ?? '')?.[0] ?? ' ');
  const format = (key: string, value: Json): string =>
    (node.type === 'object' ? `${JSON.stringify(key)}: ` : '') + layOutJson(value, newline, layout);
  const added = Object.entries(after ?? {})
    .filter(([key]) => valueAt(before, [key]) === undefined)
    .map(([key, value]) => format(key, value));

  const members = children.map((child, at) => {
    const [name, value = child] = child.type === 'property' ? (child.children ?? []) : [];
    const key = String(name?.value ?? at);
    const [old, next] = [valueAt(before, [key]), valueAt(after, [key])];
    const gap = gaps[at] ?? '';
    if (sameJson(old, next)) return { gap, texts: [slice(child)] };
    if (next !== undefined && isEditable(old, next)) {
      return {
        gap,
        texts: [text.slice(child.offset, value.offset) + rewriteMembers(value, old, next, newline, layout)],
      };
    }
    // New members take the place of the first one that goes.
    return {
      gap: gap + rescueComments(slice(child), newline, layout),
      texts: next === undefined ? added.splice(0) : [format(key, next)],
    };
  });
  const closing = children.length === 0 && !gaps[0]?.includes('\n') ? gaps[0] + outer : (gaps.at(-1) ?? '');
  const lead = closing.trimEnd();
  if (added.length > 0)
    members.push({ gap: lead + (LINE_COMMENT.test(lead) && newline === ' ' ? layout.eol : newline), texts: added });

  const last = members.findLastIndex(({ texts }) => texts.length > 0);
  const hasTrailingComma = written.at(-1) !== gaps.at(-1);
  const parts = members.map(({ gap, texts }, at) => {
    if (texts.length > 0) return gap + texts.join(`,${newline}`) + (at < last || hasTrailingComma ? ',' : '');
    // A member that goes takes its line break along, unless what follows on its line would then join a line comment.
    const kept = gap.trimEnd();
    const next = gaps[at + 1] ?? '';
    const isLineShared =
      gap.includes('\n') && (!next.includes('\n') || (LINE_COMMENT.test(kept) && !/^\r?\n/.test(next)));
    return isLineShared ? gap : kept;
  });
  const end = added.length > 0 ? closing.slice(lead.length) : closing;
  return text[node.offset] + parts.join('') + end + text[node.offset + node.length - 1];
}

function rewriteJson({ text, content }: ConfigFile, next: JsonObject): string {
  const layout = { text, eol: findLineEnding(text), step: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' };
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (!root) return text + layOutJson(next, layout.eol, layout) + layout.eol;
  const body = rewriteMembers(root, content, next, layout.eol, layout);
  return text.slice(0, root.offset) + body + text.slice(root.offset + root.length);
}

function formatTomlKey(keys: string[]): string {
  return keys.map((key) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key))).join('.');
}

function formatToml(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(formatToml).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{ ${listEntries(value)
    .map(([key, member]) => `${formatTomlKey([key])} = ${formatToml(member)}`)
    .join(', ')} }`;
}

function rewriteToml({ text, content }: ConfigFile, next: JsonObject): string {
  const eol = findLineEnding(text);
  const visited = new Set<Json | undefined>();
  let result = '';
  let copied = 0;
  for (const { table, keys, start, end, comments, trailing } of scanToml(text)) {
    const path = [...table, ...keys];
    const [old, value] = [valueAt(content, path), valueAt(next, path)];
    const isKept = keys.length === 0 ? old === undefined || value !== undefined : sameJson(old, value);
    const changed = value === undefined ? [] : [`${formatTomlKey(keys)} = ${formatToml(value)}`];
    const lines = isKept
      ? [text.slice(start, end)]
      : [...comments, [...changed, trailing].join(' ').trim()].filter(Boolean);
    // A table's new keys follow the first line that writes into it.
    const parents = keys.map((_, depth) => keys.slice(0, depth));
    for (const parent of keys.length === 0 && sameJson(old, {}) ? [[]] : parents) {
      const [had, has] = [valueAt(content, [...table, ...parent]), valueAt(next, [...table, ...parent])];
      if (visited.has(had)) continue;
      visited.add(had);
      const added = listEntries(has).filter(([key]) => own(had, key) === undefined);
      lines.push(...added.map(([key, member]) => `${formatTomlKey([...parent, key])} = ${formatToml(member)}`));
    }
    const lead = text.slice(copied, start);
    const indent = lead.slice(lead.lastIndexOf('\n') + 1);
    result += lines.length > 0 ? lead + lines.join(eol + indent) : lead.trimEnd();
    copied = end;
  }
  return result + text.slice(copied);
}

/** The text of `file`, changed to hold `next`. */
export async function rewriteFile(file: ConfigFile, next: JsonObject): Promise<string> {
  if (sameJson(file.content, next)) return file.text;
  const text = isToml(file.path) ? rewriteToml(file, next) : rewriteJson(file, next);
  const reread = await parseClientFile(text, file.path).catch(() => undefined);
  if (sameJson(reread?.content, next)) return text;
  throw new Failure(
    `${displayPath(file.path)} is laid out in a way that driftgate cannot edit safely; put each key on a line of its own`,
  );
}
