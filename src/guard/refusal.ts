import type { CeilingBreach } from '../core/rules/index.js';
import type { Objection } from '../core/schema/index.js';

/** Why a line from the client is not passed on, whatever it asks for. */
export type FramingFault =
  | { kind: 'not-json' | 'too-deep' | 'batch' | 'not-an-object' | 'duplicate-key' | 'bad-method' | 'bad-id' }
  | { kind: 'id-in-use' | 'notification' }
  | { kind: 'miscased-key'; key: string };

/** Why a tool is shut off even if it matches its pin. Such a tool is also hidden. */
export type Ban =
  | { kind: 'denied'; reason?: string }
  | { kind: 'past-sunset'; date: string }
  | { kind: 'outside-ceiling'; breach: CeilingBreach }
  | { kind: 'invalid-header'; problem: string };

/** The snapshot's protocol revision and the client's, where they differ. */
export interface Revisions {
  pinned: string;
  client: string;
}

/** Why the guard does not pass a request on. The `kind` is also the audit log's `cause`. */
export type Refusal =
  | FramingFault
  | Ban
  /** `newerPin`: the pin has changed since the server was started. */
  | { kind: 'unpinned' | 'changed' | 'unlisted'; revisions?: Revisions; newerPin?: boolean }
  | { kind: 'unnamed' | 'arguments-not-an-object' | 'cancelled' }
  /** `parameter` is the declared parameter that the objection is about, if there is one. */
  | { kind: 'invalid-arguments' | 'arguments-over-ceiling'; objection: Objection; parameter?: string }
  /** `problem` is a failure's message, which holds nothing that the server said. */
  | { kind: 'listing-failed' | 'setup-failed' | 'log-unwritable'; problem: string };
