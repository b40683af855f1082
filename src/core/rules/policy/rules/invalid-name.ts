import * as z from 'zod/mini';
import { codes, own, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

const LONGEST = 128;

const factsShape = z.union([
  z.object({ fault: z.enum(['missing', 'too-long']) }),
  z.object({ fault: z.literal('characters'), characters: z.array(z.string()) }),
]);
type Facts = z.infer<typeof factsShape>;

function findFault(name: unknown): Facts | undefined {
  if (typeof name !== 'string' || name === '') return { fault: 'missing' };
  if (name.length > LONGEST) return { fault: 'too-long' };
  const characters = [...new Set(name.match(/[^\w.-]/gu))];
  return characters.length > 0 ? { fault: 'characters', characters } : undefined;
}

export const invalidName: PolicyRule<Facts> = {
  id: 'invalid-name',
  severity: 'high',
  summary: "A tool's name is not 1 to 128 of `A-Za-z0-9_.-`.",
  risk: 'Clients drop such a tool, or the whole list. Letters from other alphabets can pose as a trusted name.',
  fix: 'Rename the tool. A name for people goes into `title`.',
  example: { text: '`get report`, with a space.', tools: [exampleTool('get report')] },
  facts: factsShape,
  sentence(facts) {
    if (facts.fault === 'characters')
      return say`has ${codes(facts.characters)} in its name, which the protocol does not allow`;
    return facts.fault === 'missing' ? say`has no name` : say`has a name of more than ${LONGEST} characters`;
  },
  check: ({ manifest }) =>
    manifest.tools.flatMap((item) => {
      const facts = findFault(own(item.definition, 'name'));
      return facts ? [{ item, part: 'name', facts }] : [];
    }),
};
