// The GitHub Action.

export { ApiError, openApi } from './api.js';
export { findComment, writeComment } from './comment.js';
export { keepIssue } from './issue.js';
export { pullShape } from './payloads.js';
export { reportOnPullRequest } from './pull-request.js';
export { rerunCheck } from './rerun.js';
export { runStep } from './run.js';
export { formatRelayedComment } from './shown.js';
export { planStepFix } from './stale.js';
export { startStep } from './start.js';
