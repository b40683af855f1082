// The run-time guard and its audit log.

export type { AuditRecord } from './audit/chain.js';
export { AuditLog } from './audit/log.js';
export { type CallGroup, type Summary, summarizeLogs } from './audit/summary.js';
export { verifyLog } from './audit/verify.js';
export { serveClient } from './guard.js';
export { findGuarded } from './target.js';
