import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { defineChangeRule, taking } from '../rule.js';

export const schemaEmptied = defineChangeRule({
  id: 'schema-emptied',
  label: 'direction',
  impact: 'direction',
  summary: 'An input schema lost all its content, as happens when zod 4 meets a converter made for zod 3.',
  facts: z.object({}),
  example: {
    before: taking({ path: { type: 'string' } }, { required: ['path'] }),
    after: { inputSchema: {} },
    gives: ['widened grants', 'narrowed breaks'],
  },
  match: ({ type }) => (type === 'emptied' ? {} : undefined),
  sentence: () => say`the schema lost all its content: it declares no parameters, and takes anything`,
});
