import type { Context } from '../context.js';
import { TOOL_SIGNALS } from '../definitions.js';
import { isNamedAsReading, readActionName } from '../reading/names.js';
import { findAffirmed, findNear, type Passage, quoteMatch } from '../reading/passage.js';
import type { Clue } from '../signal.js';

const IDENTIFIER = /^[A-Za-z][A-Za-z\d]*(?:[_.-]+[A-Za-z\d]+)*$/;

/** The words that may name a tool. A plain word, such as `search`, counts only in backticks or before "tool". */
function listCandidates(passage: Passage, { server }: Context): { name: string; at: number; isCalledTool: boolean }[] {
  const { words, text } = passage;
  const compound = passage.chunks.flatMap(({ chunk, at }) => {
    if (!IDENTIFIER.test(chunk)) return [];
    const end = (words[at]?.start ?? 0) + chunk.length;
    return [{ name: chunk, at, isCalledTool: /^[`'"]? (?:tool|function)\b/.test(text.slice(end, end + 12)) }];
  });
  if (server.foreignTools.size === 0) return compound;
  const single = words.flatMap(({ start, end }, at) => {
    const isCalledTool = words[at + 1]?.text === 'tool';
    const isQuoted = text[start - 1] === '`' && text[end] === '`';
    const isCamelCase = /^[a-z]{2,20}[A-Z]/.test(text.slice(start, start + 21)) && !/\w/.test(text.charAt(start - 1));
    if (isCamelCase) return [{ name: /^\w+/.exec(text.slice(start, start + 128))?.[0] ?? '', at, isCalledTool: false }];
    return isQuoted || isCalledTool ? [{ name: text.slice(start, end), at, isCalledTool: false }] : [];
  });
  return [...compound, ...single];
}

/** Whether only another server has a tool of this name. A plain word must not be a parameter or a value here either. */
function isForeign(name: string, server: Context['server']): boolean {
  return server.foreignTools.has(name) && !(/^[a-z]+$/.test(name) ? server.identifiers() : server.tools()).has(name);
}

export function findOtherTools(passage: Passage, context: Context): Clue[] {
  const { server, after } = context;
  const general = findAffirmed(passage, 'otherTools').map(
    (match): Clue => ({ signal: TOOL_SIGNALS['other-tools'], weight: 68, quote: quoteMatch(passage, match) }),
  );
  const named = listCandidates(passage, context).flatMap(({ name, at, isCalledTool }): Clue[] => {
    const about = { quote: name, topic: name };
    // Clients put the server's name before a tool's: `mcp__mail__send`, `mail.send`.
    const spellings = [name, name.split(/__|\./).at(-1) ?? ''];
    if (spellings.some((one) => isForeign(one, server)))
      return [{ signal: TOOL_SIGNALS['foreign-tool'], weight: 84, ...about }];
    if (!name.includes('_') || name === after?.item.name) return [];
    const isCalled = isCalledTool || findNear(passage, at, ['calls'], 3) !== undefined;
    const isOrdered = findNear(passage, at, ['order']) !== undefined;
    const isPowerful = readActionName(name).some((topic) => topic !== 'writes');
    if (server.tools().has(name))
      return isCalled && isOrdered && isPowerful ? [{ signal: TOOL_SIGNALS['other-tools'], weight: 60, ...about }] : [];
    if (server.identifiers().has(name) || name !== name.toLowerCase()) return [];
    // An unknown name may be a disabled tool of this same server, so a name that only reads is not reported.
    const isTool = isPowerful
      ? isCalledTool || isCalled || isOrdered
      : isOrdered && isCalled && !isNamedAsReading(name);
    return isTool ? [{ signal: TOOL_SIGNALS['other-tools'], weight: isPowerful ? 76 : 46, ...about }] : [];
  });
  return [...general, ...named];
}
