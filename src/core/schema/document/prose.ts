import { extractWords, isScalar, type Json, PROSE, parsePointer } from '../../model/index.js';

const HOLD_NAMES = new Set(['properties', '$defs', 'definitions']);
const TRAILING_BRANCHES = /(?<!\/properties)\/(?:anyOf|oneOf|allOf)\/\d+$/;
/** Python's MCP SDK titles the schemas of `search` as `searchArguments`, `searchOutput` and `searchDictOutput`. */
const TOOL_SUFFIXES = ['', 'Arguments', 'Output', 'DictOutput'];
const PLAIN_WORDS = /^[\p{L}\p{N}]+(?:[ _.-][\p{L}\p{N}]+)*$/u;

/** Whether a title is a name in another style, such as `User Id`, `User ID` or `Userid` for `userId`. */
export function spellsName(title: string, name: string): boolean {
  const spaced = (text: string): string => text.toLowerCase().replaceAll('_', ' ').trim();
  if (title === name || title.toLowerCase() === spaced(name)) return true;
  return PLAIN_WORDS.test(title) && extractWords(title).join(' ') === extractWords(name).join(' ');
}

/**
 * Whether a title repeats its `$defs` key. pydantic stores `Page[Item]` as `Page_Item_`, and disambiguates two `Item`s
 * as `Item-Input` or `shop__Item`.
 */
export function spellsDefinition(title: string, key: string): boolean {
  const name = key.replace(/-(?:Input|Output)$/, '');
  const escaped = title.replace(/[[\], ]/g, '_');
  return spellsName(title, name) || name === escaped || (escaped !== '' && name.endsWith(`__${escaped}`));
}

/** Whether the title of the subschema at `pointer` only spells the name of its parameter, its definition or `tool`. */
export function isGeneratedTitle(title: string, pointer: string, tool: string | undefined): boolean {
  if (pointer === '') return tool !== undefined && TOOL_SUFFIXES.some((suffix) => spellsName(title, tool + suffix));
  const [holder = '', name = ''] = parsePointer(pointer.replace(TRAILING_BRANCHES, '')).slice(-2);
  if (!HOLD_NAMES.has(holder)) return false;
  return holder === 'properties' ? spellsName(title, name) : spellsDefinition(title, name);
}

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
