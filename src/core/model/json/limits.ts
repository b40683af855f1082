import { Failure } from '../failure.js';
import { count } from '../text/quote.js';

export const LIMITS = { bytes: 64 * 2 ** 20, items: 20_000, pages: 2_000, depth: 200 };

const NAMES: Record<keyof typeof LIMITS, string> = {
  bytes: `${LIMITS.bytes / 2 ** 20} MiB`,
  items: `${count(LIMITS.items)} items`,
  pages: `${count(LIMITS.pages)} pages a list`,
  depth: `${LIMITS.depth} levels of nesting`,
};

/** The levels that a file or a message wraps around a definition. */
const WRAPPING = 8;

export class LimitExceeded extends Failure {
  constructor(limit: keyof typeof LIMITS, what: string) {
    super(`${what} is past the limit of ${NAMES[limit]}`);
  }
}

export function enforce(limit: keyof typeof LIMITS, amount: number, what: string): void {
  if (amount > LIMITS[limit]) throw new LimitExceeded(limit, what);
}

export function enforceDepth(value: unknown, what: string, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  enforce('depth', depth, what);
  for (const member of Object.values(value)) enforceDepth(member, what, depth + 1);
}

/** Refuses JSON that is nested too deep before a parser spends memory on it. */
export function enforceDepthOfText(text: string, what: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') enforce('depth', ++depth - WRAPPING, what);
    else if (character === '}' || character === ']') depth--;
  }
}
