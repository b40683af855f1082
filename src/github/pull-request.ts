import { notice, warning } from '@actions/core';
import { coveredBy, nextLedger, tokensOf, withApproval } from '../gate/approval.js';
import { type Approval, hasNews, type Report } from '../gate/report.js';
import { ApiError, orApiError } from './api.js';
import { type Comment, findComment, type Thread, writeComment } from './comment.js';
import { refusalWithoutComment } from './earlier-run.js';
import { type Event, type PullRequest, textAt } from './event.js';
import { authorityRefusal, ensureLabel, type History, hasLabel, historyOf, type Refusal, takeOff } from './label.js';

export interface Review {
  thread: Thread;
  event: Event;
  pull: PullRequest;
  approval: Approval;
  /** The input `comment`. */
  commenting: boolean;
}

/** The pull request as it is now. The event may be old, and the run a repeat. */
interface Present extends History {
  /** Whether the head has moved on from the commit that this run checked. */
  outdated: boolean;
  labelled: boolean;
  /** What speaks against the label, whatever it was put on for. */
  refusal?: Refusal;
}

async function presentOf({ thread: { api }, pull, approval }: Review): Promise<Present> {
  const now = await orApiError(api.get(`/pulls/${pull.number}`));
  if (now instanceof ApiError) {
    warning(`The labels could not be read, so none counts. ${now.message}`);
    return { outdated: false, labelled: false };
  }
  const state = { outdated: textAt(now, 'head.sha') !== pull.head, labelled: hasLabel(now, approval.label) };
  if (!state.labelled) return state;
  const history = await orApiError(historyOf(api, pull.number, approval.label));
  if (history instanceof ApiError || !history.labelling) {
    return { ...state, refusal: { reason: 'who put it on could not be looked up; run the job again', final: false } };
  }
  return { ...state, ...history, refusal: await authorityRefusal(api, approval, history.labelling.by) };
}

function outcomeOf(approval: Approval, { labelling }: Present, refusal: Refusal | undefined, stuck: boolean): Approval {
  return refusal
    ? { ...approval, refused: refusal.reason, stuck: stuck && refusal.final }
    : { ...approval, by: labelling?.by };
}

async function withoutComment(
  { thread, event, pull, approval }: Review,
  report: Report,
  present: Present,
): Promise<Report> {
  const { labelling, retargeted } = present;
  if (tokensOf(report).length === 0) return withApproval(report, approval);
  const refusal =
    present.refusal ??
    (labelling &&
      (await refusalWithoutComment(thread.api, { event, pull, label: approval.label, labelling, retargeted })));
  return withApproval(report, outcomeOf(approval, present, refusal, true));
}

async function withComment(
  review: Review,
  report: Report,
  present: Present,
  found: Comment | undefined,
): Promise<Report> {
  const { thread, event, pull, approval } = review;
  const { labelling } = present;
  const [tokens, covered] = [tokensOf(report), coveredBy(labelling, found?.ledger)];
  const unseen = labelling && !tokens.every((token) => covered.has(token));
  const reason =
    covered.size > 0
      ? 'findings came or changed after it was put on'
      : 'it was put on before this comment showed these findings';
  const refusal = tokens.length > 0 ? (present.refusal ?? (unseen ? { reason, final: true } : undefined)) : undefined;
  const superseded = present.outdated || (found?.ledger?.run ?? 0) > event.run;
  const stuck = refusal?.final === true && (superseded || !(await takeOff(thread.api, pull.number, approval.label)));
  const ledger = nextLedger(found?.ledger, tokens, event.run, labelling);
  const settled = withApproval(
    report,
    tokens.length > 0 ? outcomeOf(approval, present, refusal, stuck) : approval,
    ledger,
  );
  if (superseded) {
    notice('A newer run speaks for this pull request, so this one leaves the comment and the label alone.');
    return settled;
  }
  const posted = await orApiError(writeComment(thread, found, settled, ledger));
  if (!(posted instanceof ApiError)) return settled;
  warning(`The comment could not be posted; the verdict stands. ${posted.message}`);
  // As with Dependabot's token, which is read-only.
  return posted.forbidden && settled.approval?.by === undefined ? withoutComment(review, report, present) : settled;
}

/** Applies the label to the findings, and keeps the comment current. */
export async function reviewPullRequest(review: Review, report: Report): Promise<Report> {
  const { thread, pull, approval, commenting } = review;
  const keeps = commenting && !pull.fork;
  const needsLabel = tokensOf(report).length > 0;
  const found = keeps ? await orApiError(findComment(thread)) : undefined;
  if (commenting && pull.fork && hasNews(report)) {
    warning(
      "No comment is posted, since a fork's token lacks `pull-requests: write`. The job summary holds the report; `mode: comment` can post it.",
    );
  }
  if (found instanceof ApiError)
    warning(`The comment could not be read or posted, which takes \`pull-requests: write\`. ${found.message}`);
  const writable = keeps && !(found instanceof ApiError);
  if (!needsLabel && !(writable && (found || hasNews(report)))) return withApproval(report, approval);

  const present = await presentOf(review);
  const [settled] = await Promise.all([
    writable ? withComment(review, report, present, found) : withoutComment(review, report, present),
    needsLabel && !present.labelled && !pull.fork && ensureLabel(thread.api, approval.label),
  ]);
  return settled;
}
