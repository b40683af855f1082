import { sha256 } from '../json.js';
import { type Approval, approvable, judged, type Report } from './report.js';

export const DEFAULT_LABEL = 'drift-approved';

/** More findings than this are remembered as one digest, so that any change to them needs a new approval. */
const MOST_REMEMBERED = 500;

/** The last time that the label was put on. Times are GitHub's own, in ISO form. */
export interface Labelling {
  id: number;
  by: string;
  at: string;
}

/** What the comment remembers between runs. */
export interface Ledger {
  /** The run that wrote the comment. */
  run: number;
  /** The findings that it shows. */
  shown: string[];
  /** Since when it has shown all of them. Left out by the edit that made it so, whose time GitHub keeps. */
  since?: string;
  /** A labelling that counted, and the findings that it covers besides `shown`. */
  grant?: { id: number; also: string[] };
  /** How many of `shown`, at its end, came after a label. */
  fresh: number;
}

const tokenOf = (id: string): string => Buffer.from(id, 'hex').toString('base64').replaceAll('=', '');

export function tokensOf(report: Report): string[] {
  const tokens = [...new Set(approvable(report).map(({ id }) => tokenOf(id)))].sort();
  return tokens.length > MOST_REMEMBERED ? [tokenOf(sha256(tokens.join()).slice(0, 32))] : tokens;
}

/** The findings that the comment showed when the label was put on. Within the same second, that is in doubt. */
export function coveredBy(labelling: Labelling | undefined, ledger: Ledger | undefined): Set<string> {
  if (!labelling || !ledger) return new Set();
  if (ledger.grant?.id === labelling.id) return new Set([...ledger.shown, ...ledger.grant.also]);
  return new Set(Date.parse(labelling.at) > Date.parse(ledger.since ?? '') ? ledger.shown : []);
}

/** The ledger for a comment that shows `tokens`. `labelling` is the label that is on, if any. */
export function nextLedger(
  earlier: Ledger | undefined,
  tokens: string[],
  run: number,
  labelling: Labelling | undefined,
): Ledger {
  const covered = coveredBy(labelling, earlier);
  const before = new Set(earlier?.shown);
  const granted = labelling && covered.size > 0 && tokens.every((token) => covered.has(token));
  const marked = new Set(earlier?.shown.slice(earlier.shown.length - earlier.fresh));
  const isFresh = (token: string): boolean =>
    !granted &&
    (covered.size > 0
      ? !covered.has(token)
      : marked.has(token) || (!before.has(token) && (marked.size > 0 || !!labelling) && before.size > 0));
  const [fresh, current] = [tokens.filter(isFresh), new Set(tokens)];
  return {
    run,
    shown: [...tokens.filter((token) => !isFresh(token)), ...fresh],
    since: tokens.every((token) => before.has(token)) ? earlier?.since : undefined,
    // Kept so that a finding which a failed boot hid for one run is still approved when it is back.
    grant: granted ? { id: labelling.id, also: [...covered].filter((token) => !current.has(token)) } : undefined,
    fresh: fresh.length,
  };
}

/** The report under an approval, or under the lack of one. */
export function withApproval(report: Report, approval: Approval, ledger?: Ledger): Report {
  const fresh = new Set(ledger?.shown.slice(ledger.shown.length - ledger.fresh));
  const covered = new Set(approval.by === undefined ? [] : approvable(report));
  const findings = report.findings.map((finding) => ({
    ...finding,
    approved: covered.has(finding),
    new: fresh.has(tokenOf(finding.id)) || undefined,
  }));
  return judged({ ...report, findings, approval });
}
