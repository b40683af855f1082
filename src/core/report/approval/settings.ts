import { type Json, own } from '../../model/index.js';
import type { Approval } from './outcome.js';

export const DEFAULT_LABEL = 'drift-approved';

export type ApprovalSettings = Pick<Approval, 'label' | 'approvers' | 'reviews' | 'author'>;

/** Reads `approval` of the base commit's config. It is unvalidated, so a malformed value is read restrictively. */
export function readApprovalSettings(section: Json | undefined): ApprovalSettings {
  const [label, approvers, author] = [own(section, 'label'), own(section, 'approvers'), own(section, 'author')];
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
