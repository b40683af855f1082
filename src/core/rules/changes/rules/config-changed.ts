import * as z from 'zod/mini';
import { code, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';
import { describeValueChange, valueFacts } from '../values.js';

export const configChanged = defineChangeRule({
  id: 'config-changed',
  label: 'changed',
  impact: 'describes',
  summary:
    "`driftgate.json` or a client's file that it names differs from the base commit's. A value that may hold a secret is not repeated.",
  facts: z.object({
    key: z.string(),
    /** If a server's whole entry came or went. */
    entry: z.optional(z.object({ server: z.string(), added: z.boolean() })),
    withheld: z.optional(z.boolean()),
    ...valueFacts,
  }),
  example: { kind: 'config', before: {}, after: { mask: ['.*'] }, gives: ['changed describes'] },
  sentence({ key, entry, withheld, ...values }) {
    if (entry?.added) return say`the server ${code(entry.server)} is new; read its entry in the file`;
    if (entry) return say`the server ${code(entry.server)} was dropped, and is no longer checked`;
    if (withheld) return say`${code(key)} changed; it may hold a secret, so read it in the file`;
    return describeValueChange(code(key), values);
  },
});
