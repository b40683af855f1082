import * as z from 'zod/mini';
import { code, prose, type Sentence, say } from '../../model/index.js';
import type { PolicyRule } from './rule.js';

const STAGES = {
  pack: say`cannot be packed`,
  install: say`cannot be installed`,
  start: say`does not start for its users`,
};
export type PackageStage = keyof typeof STAGES;

/** `file` is as `ships` names it. `inBase` says that the base commit has the same fault. */
const sharedFacts = { file: z.string(), inBase: z.optional(z.boolean()) };

const describeBase = (inBase = false): Sentence => (inBase ? say`; the base has this fault too` : []);

const brokenShape = z.object({ ...sharedFacts, stage: z.enum(['pack', 'install', 'start']), cause: z.string() });

export const packageBroken: PolicyRule<z.infer<typeof brokenShape>> = {
  id: 'package-broken',
  severity: 'high',
  summary:
    'What a file in `ships` describes cannot be packed, installed, started or listed. If the base commit has the same fault, this is low.',
  risk: 'The checkout works and the tests pass, yet the release fails on every machine that installs it.',
  fix: "Read the output in the log. Add a missing file to `files` or to the wheel, and a missing module to the run-time dependencies. If a dependency's new release is the cause, narrow its range or adapt to it.",
  example: { text: '`bin` names `build/server.js`, and the build writes to `dist/`.', tools: [] },
  facts: brokenShape,
  sentence: ({ file, stage, cause, inBase }) =>
    say`what ${code(file)} ships ${STAGES[stage]}: ${prose(cause)}${describeBase(inBase)}`,
};

/** `rule` and `difference` are those of the finding that tells the package from the checkout. */
const differsShape = z.object({ ...sharedFacts, rule: z.string(), difference: z.string() });

export const packageDiffers: PolicyRule<z.infer<typeof differsShape>> = {
  id: 'package-differs',
  severity: 'high',
  summary:
    'What a file in `ships` describes lists or answers something else than the checkout. This is low unless the difference breaks, has a signal or violates the policy, and low if the base commit has it too.',
  risk: 'Users get tools that nobody reviewed, or lack some that the snapshot promises.',
  fix: "Rebuild a stale build, and see that the package holds each file that the server reads. If a dependency's new release is the cause, narrow its range, or update the lock file and review the change.",
  example: {
    text: 'The server loads each file in `tools/`, and `files` leaves one of them out.',
    tools: [],
  },
  facts: differsShape,
  sentence: ({ file, difference, inBase }) =>
    say`in what ${code(file)} ships, unlike in the checkout: ${prose(difference)}${describeBase(inBase)}`,
};
