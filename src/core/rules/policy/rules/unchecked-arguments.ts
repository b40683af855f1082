import * as z from 'zod/mini';
import { join, say } from '../../../model/index.js';
import { CAUSES, findUncheckablePart, toValuePointer, type UncheckablePart } from '../../../schema/index.js';
import { describeCause } from '../../causes.js';
import { exampleTool } from '../example-tool.js';
import { describePlace, findSchema } from '../places.js';
import type { PolicyRule } from '../rule.js';

export const uncheckedArguments: PolicyRule<UncheckablePart> = {
  id: 'unchecked-arguments',
  severity: 'low',
  summary: "The guard could not check a tool's arguments against its schema.",
  risk: 'The guard refuses what it cannot check, so behind it even an honest call to this tool can fail.',
  fix: 'Correct or simplify the part of the schema that the finding names. If you do not run the guard, switch the rule off.',
  example: {
    text: 'A `pattern` that does not compile, such as `^[a-z`.',
    tools: [exampleTool('get_report', {}, { id: { type: 'string', pattern: '^[a-z' } })],
  },
  facts: z.object({ cause: z.object({ kind: z.enum(CAUSES), subject: z.optional(z.string()) }), pointer: z.string() }),
  sentence: ({ cause, pointer }) =>
    say`${join([say`the guard could not check its arguments`, describePlace(pointer)], ' ')}: ${describeCause(cause)}`,
  check: ({ manifest }) =>
    manifest.tools.flatMap((item) => {
      const facts = findUncheckablePart(findSchema(item, 'input') ?? true);
      return facts ? [{ item, part: 'input', path: toValuePointer(facts.pointer), facts }] : [];
    }),
};
