import * as z from 'zod/mini';
import { code, say, words } from '../../model/index.js';
import { isProse, spellsName, UNUSED_TEXT } from '../../schema/index.js';
import { defineChangeRule, describeWhen, nameField, namePlace, placeFacts, taking, toPlace } from './rule.js';
import { isRewrapped } from './spacing.js';

const squeeze = (text: string): string => text.replace(/[ \t\r\n]+/g, ' ').trim();

export const spacing = defineChangeRule({
  id: 'spacing',
  label: 'equivalent',
  impact: 'none',
  summary:
    'Prose is only wrapped or indented differently. Spacing counts in code, tables, lists, quotations, examples, skills and pinned results.',
  facts: z.object({}),
  example: {
    before: { description: 'Reads\n    a report.' },
    after: { description: 'Reads\na report.' },
    gives: ['equivalent none'],
  },
  match(difference) {
    if (difference.type !== 'text' || difference.kind === 'skill' || difference.kind === 'result') return undefined;
    const { keyword, before, after } = difference;
    const isLaidOut = keyword === 'instructions' || (isProse(keyword, after) && !keyword.startsWith('example'));
    return isLaidOut && isRewrapped(before, after) ? {} : undefined;
  },
  sentence: () => say`only the spacing of some prose differs`,
});

function saysNothing(title: string, name = ''): boolean {
  return title === '' || spellsName(title, name);
}

export const titleSpellsName = defineChangeRule({
  id: 'title-spells-name',
  label: 'equivalent',
  impact: 'none',
  summary:
    "A `title` comes or goes that only spells its item's name. Such titles inside a schema count as `rewritten`.",
  facts: z.object({}),
  example: {
    before: { name: 'get_report' },
    after: { name: 'get_report', title: 'Get Report' },
    gives: ['equivalent none'],
  },
  match(difference) {
    if (difference.type !== 'text' || difference.keyword !== 'title') return undefined;
    const { part, items, before, after } = difference;
    const isOwn = part === 'title' || part === 'annotations';
    return isOwn && saysNothing(before, items.before?.name) && saysNothing(after, items.after?.name) ? {} : undefined;
  },
  sentence: () => say`a title that only spells the name came or went`,
});

const NOUNS = ['description', 'title', 'instructions', 'examples', 'example', 'text', UNUSED_TEXT];

export const proseChanged = defineChangeRule({
  id: 'prose-changed',
  label: 'reworded',
  impact: 'describes',
  spansParameters: true,
  summary:
    'A description, a title, an example, a pinned text or the instructions are new, gone or altered, at any depth, even in unused `$defs`.',
  facts: z.object({
    keyword: z.string(),
    change: z.enum(['added', 'removed', 'reworded', 'respaced']),
    /** Absent for a field of the item itself. */
    parameter: z.optional(placeFacts.parameter),
    when: placeFacts.when,
  }),
  example: {
    before: { description: 'Reads a report.' },
    after: { description: 'Reads one report.' },
    gives: ['reworded describes'],
  },
  match(difference) {
    if (difference.type !== 'text') return undefined;
    const { keyword, before, after, part, path, when } = difference;
    const edit = squeeze(before) === squeeze(after) ? 'respaced' : 'reworded';
    const change = before === '' ? 'added' : after === '' ? 'removed' : edit;
    return {
      keyword,
      change,
      ...(part === 'annotations' || part === 'result' || path === undefined ? {} : toPlace(path, when)),
    } as const;
  },
  sentence({ keyword, change, parameter, when }, context) {
    const noun = NOUNS.find((known) => known === keyword);
    const place = { parameter: parameter ?? '', when };
    const of = parameter === undefined ? [] : say` of ${namePlace(place, context)}`;
    return say`${noun ? words(noun) : code(keyword)}${of} ${words(change)}${describeWhen(place)}`;
  },
});

export const rewritten = defineChangeRule({
  id: 'rewritten',
  label: 'equivalent',
  impact: 'none',
  summary:
    'A field is written differently and means the same to a validator, a model and the guard, as when a `$ref` is inlined or a generated `title` comes or goes.',
  facts: z.object({ field: z.string() }),
  example: {
    before: taking({ id: { type: ['string', 'null'] } }),
    after: taking({ id: { anyOf: [{ type: 'string' }, { type: 'null' }] } }),
    gives: ['equivalent none'],
  },
  match: ({ type, part = '' }) => (type === 'spelling' ? { field: part } : undefined),
  sentence: ({ field }) => say`${nameField(field)} is written differently, with the same meaning`,
});
