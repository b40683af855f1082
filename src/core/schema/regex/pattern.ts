import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
import { remember } from '../../model/index.js';
import { attempt, Undecided } from '../budget.js';
import { type Automaton, buildAutomaton, findSingleCharacter, type Reading } from './automaton.js';
import { expandFlags } from './flags.js';
import { hasForeignSyntax, translateForeignSyntax } from './foreign.js';

export interface Pattern {
  native: RegExp;
  /** Whether the automaton expresses the pattern exactly, so that every `Reading` gives the same one. */
  exact: boolean;
  automaton(reading: Reading): Automaton;
}

/** Many tools share a pattern, so compiled ones are kept, up to a size that does not grow with the number of tools. */
const MOST_CACHED = { patterns: 256, states: 500_000 };
const cache = new Map<string, Pattern | undefined>();
let cachedStates = 0;

/** The pattern, unless it does not compile. */
export function compilePattern(source: string): Pattern | undefined {
  return remember(cache, source, () => {
    if (cache.size >= MOST_CACHED.patterns || cachedStates > MOST_CACHED.states) {
      cache.clear();
      cachedStates = 0;
    }
    const standard = parse(source, source, 'u');
    // Escapes such as `\_` compile only without the Unicode flag. That mode reads `\A` and `\Z` as plain letters, so
    // foreign syntax is translated instead.
    return standard ?? (hasForeignSyntax(source) ? parseForeign(source) : parse(source, source, ''));
  });
}

function parseForeign(written: string): Pattern | undefined {
  const translated = translateForeignSyntax(written);
  const expanded = translated === undefined ? undefined : expandFlags(translated);
  return expanded && parse(written, expanded.source, expanded.flags);
}

function parse(written: string, source: string, flags: string): Pattern | undefined {
  let tree: AST.Pattern;
  let native: RegExp;
  try {
    tree = new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, { unicode: flags !== '' });
    native = new RegExp(source, flags);
  } catch {
    return undefined;
  }
  let exact = true;
  visitRegExpAST(tree, {
    onBackreferenceEnter: () => {
      exact = false;
    },
    onAssertionEnter: (node) => {
      exact &&= node.kind !== 'lookbehind' || findSingleCharacter(node) !== undefined;
    },
  });
  const built = new Map<Reading, Automaton | Undecided>();
  function automaton(reading: Reading): Automaton {
    const result = remember(built, exact ? 'more' : reading, () => {
      const made = attempt(() => buildAutomaton(tree, reading, written));
      cachedStates += made instanceof Undecided ? 0 : made.states;
      return made;
    });
    if (result instanceof Undecided) throw result;
    return result;
  }
  return { native, exact, automaton };
}
