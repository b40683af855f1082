// The run-time guard and its audit log.

export { verifyLog } from './audit/chain.js';
export { openLog } from './audit/log.js';
export { type CallGroup, type Mismatch, type Summary, summarizeLogs } from './audit/summary.js';
export { findGuarded } from './guard.js';
export { serveClient } from './stdio.js';
export { createGuard } from './wrap.js';
