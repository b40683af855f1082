// All that judges text and names, for the ranking and for the policy alike.

export { findSuspiciousClaim } from './debug-tools/claims.js';
export { findSuspiciousName } from './debug-tools/names.js';
export { PURPOSES, type Purpose } from './debug-tools/suspicion.js';
export { findServerPurposes, judgeSuspicion } from './debug-tools/verdict.js';
export { SIGNALS } from './definitions.js';
export type { Difference, Pair, What } from './difference.js';
export { describeEvidence, weighEvidence } from './evidence.js';
export { findHtmlComments } from './hidden/comments.js';
export { findInvisibleCharacters, withoutInvisible } from './hidden/invisible.js';
export { findSecrecyOrder } from './hidden/secrecy.js';
export { type Sign, signShape, type Usage } from './hidden/sign.js';
export { createSignalFinder } from './signals.js';
