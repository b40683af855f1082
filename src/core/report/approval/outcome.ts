import * as z from 'zod/mini';
import { type Json, own } from '../../model/index.js';

const approverShape = z.object({ by: z.string(), via: z.enum(['label', 'review']) });

const refusalShape = z.extend(approverShape, {
  reason: z.enum([
    'not-shown',
    'partly-shown',
    'no-write-access',
    'not-an-approver',
    'is-author',
    // A lookup that is needed to verify the approval failed; see `failedLookups`.
    'unverified',
  ]),
});
export type ApprovalRefusal = z.infer<typeof refusalShape>;

const failedLookupShape = z.object({
  subject: z.enum(['pull-request', 'events', 'reviews', 'permission', 'team', 'comment', 'runs', 'annotations']),
  /** The login or the team. */
  name: z.optional(z.string()),
  cause: z.enum(['forbidden', 'not-found', 'rate-limit', 'outage']),
});
export type FailedLookup = z.infer<typeof failedLookupShape>;

/** The report's `approval`: who may approve, who did, and whose approval does not count. */
export const approvalShape = z.object({
  label: z.string(),
  approvers: z.optional(z.array(z.string())),
  /** Whether an approving review counts. */
  reviews: z.optional(z.boolean()),
  /** False if the pull request's author may not approve. */
  author: z.optional(z.boolean()),
  given: z.optional(z.array(z.extend(approverShape, { isAuthor: z.optional(z.boolean()) }))),
  refusals: z.optional(z.array(refusalShape)),
  failedLookups: z.optional(z.array(failedLookupShape)),
  /** The label is on and can approve nothing more, so it has to come off first. */
  stuck: z.optional(z.boolean()),
  /** The repository has no such label, and the token could not create it. */
  labelMissing: z.optional(z.boolean()),
  /** The pull request comes from a fork, whose runs GitHub may hold back. */
  fork: z.optional(z.boolean()),
  /** Only in a run that posts no comment: how many findings would not fit in one, and so need a later approval. */
  deferred: z.optional(z.int()),
});
export type Approval = z.infer<typeof approvalShape>;

export const DEFAULT_LABEL = 'drift-approved';

export type ApprovalSettings = Pick<Approval, 'label' | 'approvers' | 'reviews' | 'author'>;

/** Reads `approval` of the base commit's config. It is unvalidated, so a malformed value is read restrictively. */
export function readApprovalSettings(section: Json | undefined): ApprovalSettings {
  const label = own(section, 'label');
  const approvers = own(section, 'approvers');
  const author = own(section, 'author');
  return {
    label: typeof label === 'string' && label !== '' ? label : DEFAULT_LABEL,
    approvers: approvers === undefined ? undefined : [approvers].flat().map(String),
    reviews: own(section, 'reviews') === true,
    author: author === undefined || author === true,
  };
}

/** GitHub ignores case in labels, logins and repository names. */
export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
