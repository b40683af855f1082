import { type Json, type JsonObject, listEntries, own } from './json/values.js';

/** The first revision without `initialize`. */
export const MODERN = '2026-07-28';
/** The last revision with `initialize`. */
export const LEGACY = '2025-11-25';
/** The published revisions with `initialize`, oldest first. */
export const LEGACY_REVISIONS = ['2024-11-05', '2025-03-26', '2025-06-18', LEGACY];

const PREFIX = 'io.modelcontextprotocol/';
const ENVELOPE_KEYS = ['protocolVersion', 'clientInfo', 'clientCapabilities'].map((name) => PREFIX + name);
export const SUBSCRIPTION_KEY = `${PREFIX}subscriptionId`;

/** The parameters that each request carries in place of a handshake. */
export function envelope(revision: string, clientInfo: Json, capabilities: Json): JsonObject {
  const values = [revision, clientInfo, capabilities];
  return { _meta: Object.fromEntries(ENVELOPE_KEYS.map((key, at) => [key, values[at] as Json])) };
}

/** The revision in a request's `_meta`; `undefined` for revisions that use `initialize`. */
export function readRevision(params: Json | undefined): string | undefined {
  const revision = own(own(params, '_meta'), `${PREFIX}protocolVersion`);
  return typeof revision === 'string' ? revision : undefined;
}

/** Copies the revision, client info and capabilities from a client's `params`, for requests made on its behalf. */
export function buildEnvelope(params: Json | undefined): JsonObject {
  const kept = listEntries(own(params, '_meta')).filter(([key]) => ENVELOPE_KEYS.includes(key));
  return kept.length > 0 ? { _meta: Object.fromEntries(kept) } : {};
}
