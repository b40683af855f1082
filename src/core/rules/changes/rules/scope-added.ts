import * as z from 'zod/mini';
import { jsonShape, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';
import { compareLists, describeListChange } from '../values.js';

export const scopeAdded = defineChangeRule({
  id: 'scope-added',
  label: 'widened',
  impact: 'grants',
  summary: 'A server behind OAuth asks for a new scope, or names a new issuer.',
  facts: z.object({ list: z.enum(['scopes', 'issuers']), gained: z.array(jsonShape), lost: z.array(jsonShape) }),
  example: {
    kind: 'server',
    before: { authorization: { scopes: ['read'] } },
    after: { authorization: { scopes: ['read', 'write'] } },
    gives: ['widened grants'],
  },
  match(difference) {
    if (difference.kind !== 'server' || difference.type !== 'member') return undefined;
    const [section, name] = difference.keys;
    if (section !== 'authorization' || (name !== 'scopes' && name !== 'issuers')) return undefined;
    const change = compareLists(difference);
    return change.gained.length > 0 ? ({ list: name, ...change } as const) : undefined;
  },
  sentence: (facts) =>
    describeListChange(facts.list === 'scopes' ? say`asks for the OAuth scope` : say`signs in through`, facts),
});
