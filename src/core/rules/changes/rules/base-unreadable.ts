import * as z from 'zod/mini';
import { say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';

export const baseUnreadable = defineChangeRule({
  id: 'base-unreadable',
  label: 'changed',
  impact: 'breaks',
  summary:
    "The base commit's snapshot or config cannot be read. This asks for approval, so that a pull request can fix the file.",
  facts: z.object({}),
  example: { kind: 'broken-snapshot', gives: ['changed breaks'] },
  sentence: () => say`the base commit's copy cannot be read, so nothing is compared with it`,
});
