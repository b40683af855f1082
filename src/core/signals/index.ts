// All heuristics on text and names, for the ranking and for the policy alike.

export { profileItem } from './context.js';
export { findDebugTools, PURPOSES, type Purpose } from './debug-tools.js';
export type { Difference, Pair, What } from './difference.js';
export { createSignalFinder } from './find-signals.js';
export { concealmentShape, findConcealments } from './hidden.js';
export { addSignal, describeEvidence, FAMILIES, NOTEWORTHY, SIGNALS, type Signal, UNUSUAL } from './signals.js';
