import { quote as shellWord } from 'shlex';
import { amount, code, list, type Sentence, say, words } from '../../model/index.js';
import type { NextStep } from '../fix.js';
import { isTeam } from './decide.js';
import type { Approval, ApprovalRefusal, FailedLookup } from './outcome.js';

/** This caps the refusals and failed lookups that are listed, since anyone can add reviews to a public pull request. */
const MAX_REMARKS = 5;

const REASONS: Record<ApprovalRefusal['reason'], (who: Sentence) => Sentence> = {
  'not-shown': () => say`it was given before these findings were shown`,
  'partly-shown': () => say`some of these findings were not yet shown when it was given`,
  'no-write-access': (who) => say`${who} does not have write access`,
  'not-an-approver': (who) => say`${who} is not among the approvers`,
  'is-author': (who) => say`${who} is the pull request's author, and ${code('approval.author')} is off`,
  unverified: () => say`it could not be verified`,
};

const needs = (permission: string): Sentence => say`the job needs ${code(permission)}`;

/** What was looked up, and what to do if GitHub refuses it. */
const LOOKUPS: Record<FailedLookup['subject'], (name: Sentence) => [Sentence, Sentence]> = {
  'pull-request': () => [say`The pull request`, needs('pull-requests: read')],
  events: () => [say`Who added the label`, needs('pull-requests: read')],
  reviews: () => [say`The reviews`, needs('pull-requests: read')],
  comment: () => [say`The comment that records what was shown`, needs('pull-requests: read')],
  runs: () => [say`The earlier runs`, needs('actions: read')],
  annotations: () => [say`What earlier runs showed`, needs('checks: read')],
  permission: (name) => [say`The permission of ${name}`, say`list who may approve in ${code('approval.approvers')}`],
  team: (name) => [
    say`The team ${name}`,
    say`check its name, and give ${code('github-token')} a token that may read the organization's members, which the job's own may not`,
  ],
};

function describeLookup({ subject, name, cause }: FailedLookup): Sentence {
  const [what, remedy] = LOOKUPS[subject](code(name ?? ''));
  const why = {
    forbidden: say`GitHub refused the token; ${remedy}`,
    'not-found': say`GitHub does not show it to this token; ${remedy}`,
    'rate-limit': say`GitHub's rate limit was reached; run the job again`,
    outage: say`GitHub's API failed; run the job again`,
  }[cause];
  const fallback = words(subject === 'team' ? ' Until then, an admin of the repository may approve.' : '');
  return say`${what} could not be looked up: ${why}.${fallback}`;
}

function describeRefusal({ by, via, reason }: ApprovalRefusal, label: string): Sentence {
  const what = via === 'label' ? say`The label ${code(label)}` : say`The review by ${code(by)}`;
  const effect = reason === 'partly-shown' ? 'does not cover everything' : 'does not count';
  return say`${what} ${words(effect)}: ${REASONS[reason](code(by))}.`;
}

/** The remarks under the heading. `approved` is the number of findings that are approved. */
export function describeApproval(approval: Approval, approved: number): Sentence[] {
  const { label, given = [], refusals = [], failedLookups = [], deferred } = approval;
  const people = new Map(given.map(({ by, isAuthor }) => [by, isAuthor]));
  const who = [...people].map(([by, isAuthor]) => (isAuthor ? say`${code(by)} (the pull request's author)` : code(by)));
  const means = [...new Set(given.map(({ via }) => via))].map((via) =>
    via === 'label' ? say`the label ${code(label)}` : say`a review`,
  );
  return [
    ...(given.length > 0 ? [say`${list(who)} approved ${amount(approved, 'change')} with ${list(means)}.`] : []),
    ...refusals.slice(0, MAX_REMARKS).map((refusal) => describeRefusal(refusal, label)),
    ...failedLookups.slice(0, MAX_REMARKS).map(describeLookup),
    ...(deferred
      ? [
          say`These findings cannot be approved at once: ${amount(deferred)} with a signal must wait for a further approval.`,
        ]
      : []),
  ];
}

function describeApprovers({ approvers, author, failedLookups = [] }: Approval): Sentence {
  const other = words(author === false ? ', other than the author,' : '');
  if (!approvers) return say`someone with write access${other}`;
  if (approvers.length === 0) return say`someone who is listed in ${code('approval.approvers')}${other}`;
  const logins = approvers.filter((entry) => !isTeam(entry)).map(code);
  const teams = approvers.filter(isTeam).map((team) => say`a member of ${code(team)}`);
  const admin = failedLookups.some(({ subject }) => subject === 'team') ? [say`an admin`] : [];
  return say`${list([...logins, ...teams, ...admin], 'or', 20)}${other}`;
}

/** What it takes to approve the findings that still block. */
export function listApprovalSteps(approval: Approval): NextStep[] {
  const label = code(approval.label);
  const labels = approval.stuck ? say`takes the label ${label} off and adds it again` : say`adds the label ${label}`;
  const reviews = words(approval.reviews ? 'approves the pull request in a review, or ' : '');
  const create = {
    text: say`create the label ${label}, which this repository lacks and the job's token may not create:`,
    command: `gh label create ${shellWord(approval.label)}`,
  };
  const held = approval.fork
    ? say` For a first-time contributor, the run that this starts waits until they press ${code('Approve and run workflows')}.`
    : [];
  return [
    ...(approval.labelMissing ? [create] : []),
    { text: say`${describeApprovers(approval)} ${reviews}${labels}.${held}` },
  ];
}
