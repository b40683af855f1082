import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { foldCase, toCharset } from './charset.js';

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
