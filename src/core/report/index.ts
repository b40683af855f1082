// The report: its ranking, its formats, and who approved what.

export {
  type Activity,
  type ApprovalAttempt,
  type AssessedAttempt,
  type Authority,
  authorizeByName,
  authorizeByPermission,
  decideApproval,
  findLabelling,
  isTeam,
  listActiveApprovals,
  listCoverable,
  shouldRemoveLabel,
} from './approval/decide.js';
export type { Approval, FailedLookup } from './approval/outcome.js';
export { type ApprovalSettings, DEFAULT_LABEL, isSameName, readApprovalSettings } from './approval/outcome.js';
export {
  type ApprovalTime,
  addRevision,
  type CheckRun,
  decodeRecord,
  encodeWithin,
  findRevisionAt,
  findShownAt,
  listVisibleRuns,
  NOTHING_SHOWN,
  packFindings,
  type ShownRecord,
  unpackFindings,
} from './approval/record.js';
export { renderChangelog } from './changelog.js';
export { COMMENT, findUnshown, renderMarkdown, SUMMARY } from './comment.js';
export { cutExcerpt } from './edits.js';
export { type CommitResult, type Fix, listStaleSteps, type SnapshotUpdate } from './fix.js';
export { FORMATS, type Format, render, renderInParts } from './formats.js';
export { parseReport, renderJson } from './json.js';
export { type RankedRow, rankDrift } from './order.js';
export { describeProbe, PROBE_LIMITS, type ProbeSummary, type SkippedTool, type SkipReason } from './probe-summary.js';
export {
  approvable,
  blocks,
  createErrorReport,
  EXIT_STATUS,
  hasNews,
  measureManifests,
  type Report,
  type ServerReport,
  withVerdict,
} from './report.js';
export { describeAlone } from './row-text.js';
export { renderSarif } from './sarif.js';
export { describeVerdict, describeViolationStep, listFailedServers, listServerRemarks } from './summary.js';
export { MAX_ALLOW_ENTRIES, renderLog, renderRows, renderSteps, renderTerminal } from './terminal.js';
