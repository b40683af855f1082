import * as z from 'zod/mini';
import { code, say, words } from '../../../model/index.js';
import { describeWhen, namePlace, placeFacts, toPlace } from '../place.js';
import { defineChangeRule } from '../rule.js';
import { UNUSED_TEXT } from '../unused-text.js';

const NOUNS = ['description', 'title', 'instructions', 'examples', 'example', UNUSED_TEXT];

export const proseChanged = defineChangeRule({
  id: 'prose-changed',
  label: 'reworded',
  impact: 'describes',
  spansParameters: true,
  summary:
    'A description, a title, an example or the instructions are new, gone or altered, at any depth, even in unused `$defs`.',
  facts: z.object({
    keyword: z.string(),
    change: z.enum(['added', 'removed', 'reworded']),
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
    const change = before === '' ? 'added' : after === '' ? 'removed' : 'reworded';
    return { keyword, change, ...(part === 'annotations' || path === undefined ? {} : toPlace(path, when)) } as const;
  },
  sentence({ keyword, change, parameter, when }, occasion) {
    const noun = NOUNS.find((known) => known === keyword);
    const place = { parameter: parameter ?? '', when };
    const of = parameter === undefined ? [] : say` of ${namePlace(place, occasion)}`;
    return say`${noun ? words(noun) : code(keyword)}${of} ${words(change)}${describeWhen(place)}`;
  },
});
