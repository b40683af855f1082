import { quote as shellWord } from 'shlex';
import * as z from 'zod/mini';
import { code, type Sentence, say } from '../model/index.js';
import type { Step } from './step.js';

/** The report's `fix`: how to run `driftgate snapshot` for the stale servers. It holds no value that could be a secret. */
export const fixShape = z.object({
  /** Where the running action comes from, as `OWNER/REPOSITORY#REF`. */
  source: z.optional(z.string()),
  /** From the repository's root. */
  folder: z.optional(z.string()),
  /** None of the servers comes from the checkout, so there is nothing to build. */
  remote: z.optional(z.boolean()),
  /** What follows `snapshot`. */
  arguments: z.array(z.string()),
  /**
   * Set if the arguments hold placeholders such as `URL`: whether they stand for the step's inputs or for CLI flags.
   */
  placeholders: z.optional(z.enum(['inputs', 'flags'])),
});
export type Fix = z.infer<typeof fixShape>;

function formatCommand({ source, folder, arguments: given }: Fix): string {
  // npm 12 installs from git only with this flag, and older versions ignore it.
  const program = source === undefined ? 'driftgate' : `npx --allow-git=all ${shellWord(`github:${source}`)}`;
  const command = [program, 'snapshot', ...given.map(shellWord)].join(' ');
  return folder === undefined ? command : `cd ${shellWord(folder)} && ${command}`;
}

const PLACEHOLDER_HINTS: Record<NonNullable<Fix['placeholders']>, Sentence> = {
  flags: say`. For the words in capitals, give what this check was given`,
  inputs: say`. For the words in capitals, give the inputs of the workflow's step, or move the server to ${code('driftgate.json')}`,
};

/** What to do about a stale snapshot. */
export function listStaleSteps(fix: Fix = { arguments: [] }): Step[] {
  const build = fix.remote ? [] : say`install the dependencies and build the server first, then `;
  return [
    {
      text: say`if the change is meant, ${build}update the snapshot and commit it${fix.placeholders ? PLACEHOLDER_HINTS[fix.placeholders] : []}:`,
      command: formatCommand(fix),
    },
  ];
}
