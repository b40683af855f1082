import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { foldCase, toCharset } from './automaton.js';

type Flags = Record<'ignoreCase' | 'multiline' | 'dotAll', boolean>;

const NO_FLAGS: Flags = { ignoreCase: false, multiline: false, dotAll: false };

function applyModifiers(outer: Flags, modifiers: AST.Modifiers | null): Flags {
  const isOn = (flag: keyof Flags): boolean =>
    Boolean(modifiers?.add[flag]) || (outer[flag] && !modifiers?.remove?.[flag]);
  return { ignoreCase: isOn('ignoreCase'), multiline: isOn('multiline'), dotAll: isOn('dotAll') };
}

/**
 * Rewrites groups with flags, such as `(?i:a)`, as plain groups, since Node 20 lacks them. Returns `undefined` if the
 * pattern is invalid or cannot be rewritten.
 */
export function expandFlags(source: string): { source: string; flags: string } | undefined {
  let caselessBackreference = false;
  let caseMatters = false;

  const alternatives = (group: { alternatives: AST.Alternative[] }, flags: Flags): string =>
    group.alternatives.map(({ elements }) => elements.map((node) => element(node, flags)).join('')).join('|');
  const opening = (node: AST.CapturingGroup | AST.LookaroundAssertion): string =>
    node.raw.slice(0, (node.alternatives[0]?.start ?? 0) - node.start);

  function element(node: AST.Element, flags: Flags): string {
    switch (node.type) {
      case 'Group':
        return `(?:${alternatives(node, applyModifiers(flags, node.modifiers))})`;
      case 'CapturingGroup':
        return `${opening(node)}${alternatives(node, flags)})`;
      case 'Quantifier':
        return element(node.element, flags) + node.raw.slice(node.element.raw.length);
      case 'Assertion':
        if ('alternatives' in node) return `${opening(node)}${alternatives(node, flags)})`;
        if (!flags.multiline || node.kind === 'word') return node.raw;
        return node.kind === 'start' ? '(?<![^\\n])' : '(?![^\\n])';
      case 'Backreference':
        caselessBackreference ||= flags.ignoreCase;
        caseMatters ||= !flags.ignoreCase;
        return node.raw;
      default: {
        if (node.raw === '.') return flags.dotAll ? '[^]' : '.';
        caseMatters ||= !flags.ignoreCase;
        if (!flags.ignoreCase) return node.raw;
        const ranges = foldCase(toCharset(node), node.raw);
        return `[${ranges.map((range) => range.map((point) => `\\u{${point.toString(16)}}`).join('-')).join('')}]`;
      }
    }
  }

  try {
    const tree = new RegExpParser({ ecmaVersion: 2025 }).parsePattern(source, 0, source.length, { unicode: true });
    const expanded = alternatives(tree, NO_FLAGS);
    // Only the engine's own flag makes a backreference ignore case, and that flag covers the whole pattern.
    if (caselessBackreference && caseMatters) return undefined;
    return { source: expanded, flags: caselessBackreference ? 'iu' : 'u' };
  } catch {
    return undefined;
  }
}

// Servers publish patterns in their own language's regex syntax: Python's, Go's, Rust's or Java's.

const FOREIGN = /\\[AZzpPU]|\\x\{|\(\?[#>a-zA-Z-]|\{,\d|\[:[a-z]+:\]|[*+?}]\+/;
const GLOBAL_FLAGS = /^(?:\(\?[aimsux]+\))*/;
const FLAG_SWITCH = /^\(\?[a-z-]+\)$/;
const ESCAPE = String.raw`\\(?:[pPxu]\{[^}]*\}|[pP][A-Z]|U[\da-fA-F]{8}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|k<\w+>|[^])`;
const IN_CLASS = new RegExp(String.raw`${ESCAPE}|\[:[a-z]+:\]|[^]`, 'gu');
const CLASS = String.raw`\[\^?\]?(?:\[:[a-z]+:\]|\\[^]|[^\\\]])*?\]`;
const GROUP = String.raw`\(\?(?:#[^)]*\)|P=\w+\)|P?<\w+>|<?[=!]|>|[a-z]*(?:-[a-z]+)?[:)])`;
const QUANTIFIER = /^(?:[*+?]|\{(?:\d+,?\d*|,\d+)\})[+?]?/;
const TOKEN = new RegExp([ESCAPE, CLASS, GROUP, QUANTIFIER.source.slice(1), '[^]'].join('|'), 'uy');
/** The search for the end of a class backtracks, so its input is bounded. */
const MAX_LENGTH = 20_000;
/** Limits inline flags such as `(?i)`, since the translation repeats each in every later alternative of its group. */
const MAX_SWITCHES = 32;

const ANCHORS: Record<string, string> = { '\\A': '(?-m:^)', '\\Z': '(?-m:$)', '\\z': '(?-m:$)' };
const POSIX_CLASSES: Record<string, string> = {
  '[:alnum:]': '0-9A-Za-z',
  '[:alpha:]': 'A-Za-z',
  '[:ascii:]': '\\x00-\\x7f',
  '[:blank:]': '\\t ',
  '[:cntrl:]': '\\x00-\\x1f\\x7f',
  '[:digit:]': '0-9',
  '[:graph:]': '!-~',
  '[:lower:]': 'a-z',
  '[:print:]': ' -~',
  '[:punct:]': '!-/:-@\\[-`{-~',
  '[:space:]': '\\t-\\r ',
  '[:upper:]': 'A-Z',
  '[:word:]': '\\w',
  '[:xdigit:]': '0-9A-Fa-f',
};

export function hasForeignSyntax(source: string): boolean {
  return FOREIGN.test(source);
}

/** Whether JavaScript accepts `\p{name}`. Other engines also accept a script's bare name, as in `\p{Han}`. */
function isProperty(name: string): boolean {
  try {
    return Boolean(new RegExp(`\\p{${name}}`, 'u'));
  } catch {
    return false;
  }
}

function translateEscape(text: string): string {
  if (/^\\[^\da-zA-Z]$/u.test(text)) return `\\u{${text.codePointAt(1)?.toString(16)}}`;
  return text
    .replace(/^\\([pP])([A-Z])$/, '\\$1{$2}')
    .replace(/(?<=^\\[pP]\{)\w+(?=\})/, (name) => (isProperty(name) ? name : `Script=${name}`))
    .replace(/^\\(?:x\{(\w+)\}|U(\w{8}))$/, '\\u{$1$2}')
    .replace(/^\\a$/, '\\x07');
}

function translateClass(text: string): string {
  const members = (text.slice(1, -1).match(IN_CLASS) ?? []).map((member) => {
    if (member.startsWith('\\')) return translateEscape(member);
    return member === ']' ? '\\]' : (POSIX_CLASSES[member] ?? member);
  });
  // Beside a set such as `\w`, a hyphen makes no range.
  const isSet = (member = ''): boolean => /^\\[dswp]/i.test(member);
  const escaped = members.map((member, at) =>
    member === '-' && (isSet(members[at - 1]) || isSet(members[at + 1])) ? '\\-' : member,
  );
  return `[${escaped.join('')}]`;
}

/** A group that is being read: how it opens, and its translated parts so far. */
interface Group {
  opening: string;
  parts: string[];
  /** The groups that stand in for each `(?i)` so far, which in Go, Rust and Java holds to the end of the group. */
  switches: string[];
}

const joinParts = ({ parts, switches }: Group): string => parts.join('') + ')'.repeat(switches.length);

/** The same pattern in the syntax of ECMAScript 2025, which has groups with flags. It may still be invalid. */
export function translateForeignSyntax(written: string): string | undefined {
  if (written.length > MAX_LENGTH) return undefined;
  const [flags = ''] = GLOBAL_FLAGS.exec(written) ?? [];
  const source = written.slice(flags.length);
  const outer: Group[] = [];
  let group: Group = {
    opening: `(?${[...'ims'].filter((flag) => flags.includes(flag)).join('')}:`,
    parts: [],
    switches: [],
  };
  let atomics = 0;
  // A lookahead never gives back what it matched, which is what makes a group atomic.
  const atomic = (body: string): string => `(?:(?=(?<$${++atomics}>${body}))\\k<$${atomics}>)`;

  for (let at = 0; at < source.length; ) {
    TOKEN.lastIndex = at;
    const [token = ''] = TOKEN.exec(source) ?? [];
    at += token.length;
    const { parts, switches } = group;
    if (token.startsWith('(?#') || (flags.includes('x') && /^\s$/.test(token))) continue;
    if (flags.includes('x') && token === '#') at = source.indexOf('\n', at) + 1 || source.length;
    else if (token.startsWith('(?P=')) parts.push(`\\k<${token.slice(4, -1)}>`);
    else if (token === '|') parts.push(`${')'.repeat(switches.length)}|${switches.join('')}`);
    else if (FLAG_SWITCH.test(token)) {
      if (switches.push(token.replace(')', ':')) > MAX_SWITCHES) return undefined;
      parts.push(token.replace(')', ':'));
    } else if (token.startsWith('(')) {
      outer.push(group);
      group = { opening: token.replace('(?P<', '(?<'), parts: [], switches: [] };
    } else if (token === ')') {
      const closed = group.opening === '(?>' ? atomic(joinParts(group)) : `${group.opening}${joinParts(group)})`;
      const parent = outer.pop();
      if (!parent) return undefined;
      group = parent;
      group.parts.push(closed);
    } else if (QUANTIFIER.test(token)) {
      // Only a group may repeat a lookaround in JavaScript.
      const repeated = (parts.pop() ?? '').replace(/^\(\?<?[=!].*/s, '(?:$&)') + token.replace('{,', '{0,');
      parts.push(/.\+$/.test(token) ? atomic(repeated.slice(0, -1)) : repeated);
    } else if (token.startsWith('\\')) parts.push(ANCHORS[token] ?? translateEscape(token));
    else if (token.startsWith('[')) parts.push(token.length > 1 ? translateClass(token) : token);
    else parts.push(token.replace(/[{}\]]/, '\\$&'));
  }
  // The groups that stand in for atomic ones would shift the numbers of backreferences.
  if (outer.length > 0 || (atomics > 0 && /\\[1-9]/.test(source))) return undefined;
  return `${group.opening}${joinParts(group)})`;
}
