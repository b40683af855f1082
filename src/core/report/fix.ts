import { quote as shellWord } from 'shlex';
import * as z from 'zod/mini';
import { code, codes, type Sentence, say } from '../model/index.js';

/** Something for the reader to do next. */
export interface NextStep {
  /** Starts in lower case, and ends in its own punctuation. */
  text: Sentence;
  command?: string;
  /** The language of `command`; shell by default. */
  language?: string;
}

const commitResultShape = z.object({
  /** Each but the first is a reason why nothing was committed. */
  outcome: z.enum(['committed', 'external', 'fork', 'forbidden', 'protected', 'behind', 'moved', 'unstable', 'failed']),
  sha: z.optional(z.string()),
  /** The job's own token made the commit, so GitHub holds back the runs on it. */
  waits: z.optional(z.boolean()),
  /** There, such a commit starts no run at all. */
  enterpriseServer: z.optional(z.boolean()),
  /** GitHub's words, if a ruleset or a branch protection refused the commit. */
  refusal: z.optional(z.string()),
  /** The stale external servers that were left out, since the pull request did not change them. */
  skipped: z.optional(z.array(z.string())),
});
export type CommitResult = z.infer<typeof commitResultShape>;

const updateShape = z.object({
  /** The pull request's commit that was checked. */
  head: z.string(),
  /** `path` is from the repository's root. A file has no `text` if it would conflict with the base. */
  files: z.array(z.object({ path: z.string(), text: z.optional(z.string()) })),
});
export type SnapshotUpdate = z.infer<typeof updateShape>;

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
  /** The base branch, if it is stale itself and the pull request did not cause that. */
  staleBase: z.optional(z.string()),
  /** In a merge queue, the branch that it merges into. */
  queueBase: z.optional(z.string()),
  /** The new snapshots for the pull request's branch, for a job with `commit-snapshot`. */
  update: z.optional(updateShape),
  /** What came of `commit-snapshot`. */
  commit: z.optional(commitResultShape),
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

const NOT_COMMITTED: Partial<Record<CommitResult['outcome'], Sentence>> = {
  fork: say`it cannot write to a fork`,
  forbidden: say`the job needs ${code('contents: write')}`,
  protected: say`the branch is the default branch`,
  moved: say`the branch has moved on since this run began`,
  unstable: say`the server may not list the same thing each time`,
  failed: say`of a failure, which the job's log shows`,
};

function describeCommit({ sha = '', waits, enterpriseServer }: CommitResult): Sentence {
  const done = say`driftgate committed the new snapshot as ${code(sha.slice(0, 7))}, so pull before you push again.`;
  if (!waits) return say`wait for the run on the new commit. ${done}`;
  if (enterpriseServer)
    return say`push another commit, even an empty one. ${done} The job's own token made that commit, so no workflow starts on it.`;
  return say`someone with write access presses ${code('Approve workflows to run')}. ${done} The job's own token made that commit, so its ${code('pull_request')} runs wait for that button, and no ${code('push')} or ${code('pull_request_target')} workflow starts on it. If a required check is one of those, push another commit, even an empty one.`;
}

/** What to do about a stale snapshot. */
export function listStaleSteps(fix: Fix = { arguments: [] }): NextStep[] {
  const { commit, staleBase, queueBase } = fix;
  const build = fix.remote ? [] : say`install the dependencies and build the server first, then `;
  const update = say`${build}update the snapshot and commit it${fix.placeholders ? PLACEHOLDER_HINTS[fix.placeholders] : []}`;
  const command = formatCommand(fix);
  if (staleBase !== undefined) {
    const base = code(staleBase);
    return [
      {
        text: say`fix ${base} in a pull request of its own. ${base} is stale: its server no longer matches its snapshot, and this pull request did not cause that. On a new branch from ${base}, ${update}:`,
        command,
      },
      {
        text: say`once that is merged, update this branch. If the command changes nothing on ${base}, run it on this branch.`,
      },
    ];
  }
  if (queueBase !== undefined) {
    const text = say`merge ${code(queueBase)} into the pull request's branch first, once the pull requests ahead of it have left the queue. The queue checks it together with those and with ${code(queueBase)}. After the merge, ${update}:`;
    return [{ text, command }];
  }
  const committed = commit?.outcome === 'committed' ? [{ text: describeCommit(commit) }] : [];
  if (commit?.skipped && ['committed', 'external'].includes(commit.outcome)) {
    const text = say`accept the change to ${codes(commit.skipped)} in a pull request of its own. driftgate commits an external server's snapshot only if the pull request changes how that server is started or reached. If the change is acceptable, ${update}:`;
    return [...committed, { text, command }];
  }
  if (committed.length > 0) return committed;
  if (commit?.outcome === 'behind') {
    const text = say`merge the base into this branch, or rebase it. The base has changed the same part of the snapshot, so driftgate commits the new one only after that. Or run this after the merge:`;
    return [{ text, command }];
  }
  const reason = commit?.refusal
    ? say`GitHub refused it with ${code(commit.refusal)}`
    : commit && NOT_COMMITTED[commit.outcome];
  const aside = reason ? say`. driftgate did not commit it because ${reason}` : [];
  return [{ text: say`if the change is meant, ${update}${aside}:`, command }];
}
