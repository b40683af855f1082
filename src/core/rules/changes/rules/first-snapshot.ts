import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

export const firstSnapshot = defineChangeRule({
  id: 'first-snapshot',
  label: 'changed',
  impact: 'grants',
  summary: 'The base commit has no snapshot of a server, so everything that it lists is new.',
  facts: z.object({}),
  example: { kind: 'no-snapshot', gives: ['changed grants'] },
  sentence: () => say`the base commit has no snapshot of this server, so all that it lists needs a first approval`,
});
