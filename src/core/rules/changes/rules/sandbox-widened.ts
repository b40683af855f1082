import * as z from 'zod/mini';
import { code, codes, jsonShape, say } from '../../../model/index.js';
import { defineChangeRule } from '../rule.js';
import { compareLists, describeListChange } from '../values.js';

export const sandboxWidened = defineChangeRule({
  id: 'sandbox-widened',
  label: 'widened',
  impact: 'grants',
  summary: "An MCP App's sandbox allows a new origin, or the app asks for a new permission.",
  facts: z.object({
    /** `permissions`, or a list of origins such as `connectDomains`. */
    list: z.string(),
    gained: z.array(jsonShape),
    lost: z.array(jsonShape),
  }),
  example: {
    kind: 'app',
    before: {},
    after: { csp: { connectDomains: ['https://example.com'] }, permissions: { camera: {} } },
    gives: ['widened grants', 'widened grants'],
  },
  match(difference) {
    if (difference.kind !== 'app' || difference.type !== 'member') return undefined;
    const [section, name] = difference.keys.slice(difference.keys[0] === 'listed' ? 1 : 0);
    if (name === undefined) return undefined;
    if (section === 'permissions') return difference.after ? { list: section, gained: [name], lost: [] } : undefined;
    const change = compareLists(difference);
    return section === 'csp' && change.gained.length > 0 ? { list: name, ...change } : undefined;
  },
  sentence: (facts) =>
    facts.list === 'permissions'
      ? say`now asks for the permission ${codes(facts.gained)}`
      : say`${code(facts.list)} ${describeListChange(say`allows`, facts)}`,
});
