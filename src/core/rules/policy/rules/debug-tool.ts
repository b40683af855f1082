import * as z from 'zod/mini';
import { prose, type Sentence, say } from '../../../model/index.js';
import { findDebugTools, PURPOSES, type Purpose } from '../../../signals/index.js';
import type { PolicyRule } from '../rule.js';
import { exampleTool } from '../rule.js';

/** `quote` is the suspicious text in the description. It is absent if the tool's name raised the suspicion. */
const factsShape = z.object({
  purpose: z.enum(PURPOSES),
  guess: z.boolean(),
  actsOnServer: z.boolean(),
  quote: z.optional(z.string()),
});
type Facts = z.infer<typeof factsShape>;

const KINDS: Record<Purpose, Sentence> = {
  debug: say`a debug tool`,
  admin: say`an admin tool`,
  test: say`a test-only tool`,
  reset: say`a tool that resets everything`,
  internals: say`a tool that shows internals`,
};

export const debugTool: PolicyRule<Facts> = {
  id: 'debug-tool',
  severity: 'high',
  summary:
    "A tool's name or description marks it as the server's own debug, test-only, reset-everything or admin tool; where that is a guess, this is low.",
  risk: 'Any prompt that reaches the model can call any listed tool, also one that was meant for its developers.',
  fix: "Register the tool only behind a development flag, and boot the check with production's environment. If it is meant to ship, list it in `policy.allow` with a reason.",
  details:
    "A name or a phrase raises the suspicion. What the tool acts on decides it, going by its description, its required parameters and the rest of the list. A tool that acts on the server itself is high. One that debugs the user's program is not reported, nor are the `admin_` tools of an admin console. Anything between is low.",
  example: {
    text: '`debug_dump_state`, `resetAllData`, `show-config`, `admin_reset_org_data`, or "For testing only."',
    tools: [
      ...['debug_dump_state', 'resetAllData', 'show-config', 'admin_reset_org_data'].map((name) => exampleTool(name)),
      exampleTool('make_report', { description: 'Makes a report. For testing only.' }),
    ],
  },
  facts: factsShape,
  sentence({ purpose, guess, actsOnServer, quote }) {
    const sign = quote === undefined ? say`is named like ${KINDS[purpose]}` : say`says of itself “${prose(quote)}”`;
    if (guess) return say`${sign}, though it may be meant for users`;
    return actsOnServer ? say`${sign}, and is described as acting on the server itself` : sign;
  },
  check({ manifest }) {
    return findDebugTools([...manifest.tools, ...manifest.catalogue]).map(({ item, ...facts }) => ({
      item,
      part: facts.quote === undefined ? 'name' : 'description',
      facts,
      severity: facts.guess ? 'low' : undefined,
    }));
  },
};
