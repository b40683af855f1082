import { extractWords, parsePointer } from '../../model/index.js';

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
function spellsDefinition(title: string, key: string): boolean {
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
