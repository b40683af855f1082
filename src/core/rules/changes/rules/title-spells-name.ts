import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { spellsName } from '../../../schema/index.js';
import { defineChangeRule } from '../rule.js';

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
