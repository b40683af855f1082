import { Failure, quote } from '../core/model/index.js';
import { pathWithin, type Reader } from '../files/index.js';
import type { GitCheckout } from '../project/index.js';
import { type Api, ApiError, encodePath, orApiError } from './api.js';
import { type CommitComparison, commitShape, comparisonShape, type Event, type Pull, pullShape } from './payloads.js';
import { BASE_CHANGES, listEvents, listOpenPulls } from './people.js';

interface PullEvent extends Pick<Event, 'changes'> {
  pull: Pull;
}

/** Reads the files below `root` as they are at `ref`. */
export function createReader(api: Api, root: string, ref: string): Reader {
  return async (path) => {
    const inRepository = pathWithin(root, path);
    return inRepository === undefined ? undefined : api.file(inRepository, ref);
  };
}

/** The pull request as it is now. A re-run's event names the base that it had then. */
async function refreshPull(api: Api, pull: Pull): Promise<Pull> {
  const current = await orApiError(api.get(pullShape, `/pulls/${pull.number}`));
  if (!(current instanceof ApiError)) return current;
  // To a token without access, all of a private repository is a 404, which would look like a base without snapshots.
  if (current.kind === 'not-found' || Number(process.env.GITHUB_RUN_ATTEMPT) > 1) throw current;
  return pull;
}

function compare(api: Api, branch: string, commit: string): Promise<CommitComparison> {
  return api.get(comparisonShape, `/compare/${encodePath(branch)}...${commit}`, { per_page: '1' });
}

export async function findMergeBase(api: Api, branch: string, commit: string): Promise<string> {
  return (await compare(api, branch, commit)).merge_base_commit.sha;
}

async function listParents(api: Api, commit: string): Promise<string[]> {
  return (await api.get(commitShape, `/commits/${commit}`)).parents.map(({ sha }) => sha);
}

/** Whether the pull request has ever had another base, or that cannot be ruled out. */
async function mayHaveChangedBase(api: Api, { pull, changes }: PullEvent, base: Pull['base']): Promise<boolean> {
  if (changes?.base || base.ref !== pull.base.ref) return true;
  const events = await orApiError(listEvents(api, pull.number));
  return events instanceof ApiError || events.some(({ kind }) => BASE_CHANGES.includes(kind));
}

async function sitsOnBase(api: Api, event: PullEvent, base: Pull['base'], commit: string): Promise<boolean> {
  const comparison = await orApiError(compare(api, base.ref, commit));
  if (comparison instanceof ApiError) {
    // The branch of a closed pull request may be deleted. One that never had another base needs no comparison.
    const plausible = comparison.kind === 'not-found' || base.sha === commit;
    if (plausible && !(await mayHaveChangedBase(api, event, base))) return true;
    throw comparison;
  }
  if (comparison.merge_base_commit.sha !== commit) return false;
  if (comparison.base_commit?.sha === commit || !(await mayHaveChangedBase(api, event, base))) return true;
  // The old base may be an ancestor of the new one, with a wider tool or a weaker config. So `commit` must contain the
  // new base's `sha`, and the merge base of the new base and the head.
  for (const needed of [base.sha ?? commit, await findMergeBase(api, base.ref, event.pull.head.sha)]) {
    if (needed !== commit && (await findMergeBase(api, commit, needed)) !== needed) return false;
  }
  return true;
}

/**
 * In a native stack, GitHub merges a pull request onto the merge commit of the one below, which is on no branch. A
 * former base could imitate such a commit, so after a change of base only the current one counts.
 */
async function isMergeOfPullBelow(api: Api, event: PullEvent, base: Pull['base'], commit: string): Promise<boolean> {
  if (await mayHaveChangedBase(api, event, base)) {
    const below = await listOpenPulls(api, process.env.GITHUB_REPOSITORY ?? '', base.ref);
    return below.some((pull) => pull.merge_commit_sha === commit);
  }
  const [, headBelow] = await listParents(api, commit);
  return headBelow !== undefined && (await findMergeBase(api, base.ref, headBelow)) === headBelow;
}

/** After a pull request's base is changed, GitHub keeps handing out the old merge commit until the next push. */
async function assertOnBase(api: Api, event: PullEvent, commit: string): Promise<void> {
  const { base, stack = event.pull.stack } = await refreshPull(api, event.pull);
  if (await sitsOnBase(api, event, base, commit)) return;
  if (stack && (await isMergeOfPullBelow(api, event, base, commit))) return;
  throw new Failure(
    `the pull request's base is now ${quote(base.ref)}, but GitHub's merge commit still sits on an earlier base, ${quote(commit.slice(0, 7))}. Push a commit, or merge or rebase onto ${quote(base.ref)}, so that GitHub makes a new one; a re-run keeps the old one`,
  );
}

/**
 * Just after a push, GitHub can still hand out the previous head's merge commit, so the wrong code would be checked.
 */
async function assertHoldsHead(api: Api, { head }: Pull, merged: string): Promise<void> {
  const shared = await orApiError(findMergeBase(api, merged, head.sha));
  // A commit that GitHub no longer has cannot be merged.
  if (shared === head.sha || (shared instanceof ApiError && shared.kind === 'not-found')) return;
  if (shared instanceof ApiError) throw shared;
  throw new Failure(
    `GitHub's merge commit lacks the pull request's head ${quote(head.sha.slice(0, 7))}. Push a commit, or close and reopen the pull request, so that GitHub makes a new one`,
  );
}

export interface Base {
  commit: string;
  read: Reader;
}

/** The commit that the checkout was merged onto or branched from. The event's `base.sha` can be older. */
async function openPullBase(api: Api, event: PullEvent, root: string, head: GitCheckout['head']): Promise<Base> {
  const { pull } = event;
  const merge = process.env.GITHUB_SHA ?? '';
  // Without git, `actions/checkout` unpacks an archive of the merge commit.
  const [first, second] = head?.parents ?? (await listParents(api, merge));
  if (head && !(second && head.sha !== pull.head.sha && (second === pull.head.sha || head.sha === merge))) {
    const commit = await findMergeBase(api, (await refreshPull(api, pull)).base.ref, head.sha);
    return { commit, read: createReader(api, root, commit) };
  }
  if (first === undefined) throw new Failure('the base commit could not be found');
  if (second && second !== pull.head.sha) await assertHoldsHead(api, pull, second);
  const readFirst = createReader(api, root, first);
  let verified: Promise<void> | undefined;
  return {
    commit: first,
    async read(path) {
      verified ??= assertOnBase(api, event, first);
      return (await Promise.all([readFirst(path), verified]))[0];
    },
  };
}

/** The base commit of a pull request or of a merge queue's entry. */
export async function openBase(api: Api, event: Event, root: string, head: GitCheckout['head']): Promise<Base> {
  if (event.pull_request) return openPullBase(api, { pull: event.pull_request, changes: event.changes }, root, head);
  const commit = event.merge_group?.base_sha;
  if (commit === undefined) throw new Failure('the base commit could not be found');
  return { commit, read: createReader(api, root, commit) };
}
