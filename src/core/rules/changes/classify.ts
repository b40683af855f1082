import type { Item, ItemKind } from '../../model/index.js';
import { type Draft, getProse, type Impact, isObject, type Label } from '../../model/index.js';
import type { NoteChange } from '../../schema/index.js';
import type { Difference, Pair } from '../../signals/index.js';
import type { Policy } from '../policy/shape.js';
import { confirmEquivalence, rewriteNoticed } from './equivalence.js';
import {
  capabilityChanged,
  defaultHint,
  fieldChanged,
  hintChanged,
  hintWidened,
  lastModified,
  outputDeclared,
  sandboxWidened,
  scopeAdded,
  visibilityNarrowed,
} from './field-rules.js';
import { type DigestedDifference, findDifferences } from './item-differences.js';
import { baseUnreadable, configChanged, firstSnapshot, itemAdded, itemRemoved, itemRenamed } from './item-rules.js';
import { defaultChanged, opennessChanged, settingChanged, undecided, unknownKeyword } from './keyword-rules.js';
import {
  dependencyChanged,
  parameterAdded,
  parameterAllowed,
  parameterDeclared,
  parameterRemoved,
  parameterRenamed,
  requiredChanged,
  schemaEmptied,
  unknownKeys,
} from './parameter-rules.js';
import { resultContentChanged, resultFailed, resultShapeChanged } from './result-rules.js';
import type { ChangeRule } from './rule.js';
import { skillFileChanged, skillToolsNarrowed, skillToolsWidened } from './skill-rules.js';
import { proseChanged, rewritten, spacing, titleSpellsName } from './text-rules.js';
import { tokenGrowth } from './token-growth.js';
import {
  combinationChanged,
  constraintChanged,
  enumAdded,
  enumChanged,
  enumRemoved,
  furtherItems,
  shapeChanged,
  typeChanged,
} from './value-rules.js';
import { isLong, toText, toWords } from './values.js';

/** The first rule that matches a difference names it, so a special rule stands before a general one. */
export const CHANGE_RULES: readonly ChangeRule[] = [
  itemAdded,
  itemRemoved,
  itemRenamed,
  resultFailed,
  resultContentChanged,
  resultShapeChanged,
  skillFileChanged,
  spacing,
  titleSpellsName,
  proseChanged,
  defaultHint,
  hintWidened,
  hintChanged,
  sandboxWidened,
  scopeAdded,
  skillToolsWidened,
  skillToolsNarrowed,
  lastModified,
  visibilityNarrowed,
  outputDeclared,
  capabilityChanged,
  fieldChanged,
  defaultChanged,
  opennessChanged,
  settingChanged,
  unknownKeyword,
  parameterDeclared,
  rewritten,
  schemaEmptied,
  parameterAdded,
  parameterRemoved,
  parameterRenamed,
  parameterAllowed,
  requiredChanged,
  unknownKeys,
  furtherItems,
  shapeChanged,
  dependencyChanged,
  enumChanged,
  enumRemoved,
  enumAdded,
  constraintChanged,
  typeChanged,
  combinationChanged,
  undecided,
  rewriteNoticed,
  tokenGrowth,
  configChanged,
  firstSnapshot,
  baseUnreadable,
];

const IMPACT_OF_DIRECTION: Record<'input' | 'output', Partial<Record<Label, Impact>>> = {
  input: { widened: 'grants' },
  output: { narrowed: 'describes' },
};

/** A new parameter's own description. What else its schema says is in the full diff. */
function findDescription(pointer: string, notes: NoteChange[]): string {
  return notes
    .filter((note) => note.pointer === pointer && note.keyword === 'description')
    .flatMap(({ values }) => values.after.map(toText))
    .join('\n');
}

/** The server's text that a reviewer has to read to assess the difference. */
function extractText(difference: Difference): Draft['text'] {
  const added = (after: string): Draft['text'] => (after === '' ? undefined : { after });
  switch (difference.type) {
    case 'item':
      return difference.items.after && added(getProse(difference.items.after));
    case 'text':
      return { before: difference.before, after: difference.after };
    case 'schema':
      return added(findDescription(difference.change.pointer, difference.notes));
    case 'member':
    case 'keyword': {
      const { part, before, after } = difference;
      const isSchema = difference.type === 'member' && part === 'output' && isObject(before ?? after);
      return isLong(difference) && !isSchema ? { before: toWords(before), after: toWords(after) } : undefined;
    }
    default:
      return undefined;
  }
}

function toDraft(rule: ChangeRule, facts: object, difference: Difference): Draft {
  const { part, path } = difference;
  const side = part === 'output' ? 'output' : 'input';
  const change = 'change' in difference ? difference.change : undefined;
  const label = rule.label === 'direction' ? (change?.label ?? 'unproven') : rule.label;
  const impact = typeof rule.impact === 'function' ? rule.impact(difference) : rule.impact;
  const { value, undeclared } = change?.witness ?? {};
  return {
    rule: rule.id,
    label,
    impact: impact === 'direction' ? (IMPACT_OF_DIRECTION[side][label] ?? 'breaks') : impact,
    severity: label === 'equivalent' ? 'low' : 'high',
    part,
    path,
    facts,
    from: difference.type === 'name' ? difference.before : undefined,
    witness: change?.witness && { [side === 'input' ? 'arguments' : 'result']: value, undeclared },
    text: label === 'equivalent' ? undefined : extractText(difference),
  };
}

/** Names a difference by the first rule that matches it. */
function classify(difference: Difference): Draft {
  for (const rule of CHANGE_RULES) {
    const facts = rule.match?.(difference);
    if (facts) return toDraft(rule, facts, difference);
  }
  throw new Error(`no rule names a difference of the type ${difference.type}`);
}

/** Each difference between two versions of an item, with the draft of its finding. */
export function classifyItem(kind: ItemKind, items: Pair<Item>, policy: Policy): [DigestedDifference, Draft][] {
  const differences = findDifferences(kind, items);
  const drafts = confirmEquivalence(differences.map(classify), kind, items, policy);
  return differences.map((difference, at) => [difference, drafts[at] as Draft]);
}

/** Whether two versions of an item differ by nothing but `equivalent` findings. */
export function isEquivalent(kind: ItemKind, before: Item, after: Item, policy: Policy = {}): boolean {
  return classifyItem(kind, { before, after }, policy).every(([, { label }]) => label === 'equivalent');
}
