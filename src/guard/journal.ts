import { randomUUID } from 'node:crypto';
import { hostname, userInfo } from 'node:os';
import type { Writable } from 'node:stream';
import {
  type Failure,
  formatJson,
  getErrorMessage,
  type Item,
  type ItemKind,
  type Json,
  own,
  quote,
  visible,
} from '../core/model/index.js';
import type { Details } from './audit/chain.js';
import { type Log, MAX_UNREAD_BYTES, type Warn } from './audit/log.js';
import type { Comparison } from './pins.js';
import { formatReason, type Refusal } from './refusal.js';

export type Outcome = 'ok' | 'error' | 'cancelled';

/** A request that uses a tool, a prompt, a resource or a skill. */
export interface Call {
  /** Counts the calls of a session, and ties an outcome to its call. */
  number?: number;
  kind: ItemKind;
  name: string | undefined;
  /** The keyed digest of the arguments. */
  digest?: string;
}

/** With no `refusal`, the call may go on. */
export interface CallDecision {
  refusal?: Refusal;
  pin?: Item;
  /** The digest of the live definition. */
  live?: string;
  /** The live definition. */
  entry?: Json;
  /** The decision holds only in this `epoch` of the connection. */
  epoch?: number;
  /** What a wrapped transport threw instead of delivering the listing. */
  transportError?: unknown;
}

/** Even a guard that only observes refuses what `policy.deny` lists, what could hide such a call, and what it cannot relay. */
const ALWAYS_ENFORCED = new Set<Refusal['kind']>([
  ...(['denied', 'unnamed', 'duplicate-key', 'miscased-key'] as const),
  ...(['not-an-object', 'bad-method', 'bad-id', 'id-in-use', 'cancelled'] as const),
]);

const nameField = (kind: string): string => (kind === 'tool' ? 'tool' : 'name');

export function createWarn(stderr: Writable): Warn {
  return (message) => {
    if (stderr.writableLength < MAX_UNREAD_BYTES) stderr.write(`driftgate: ${visible(message)}\n`);
  };
}

function nameUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return String(process.getuid?.());
  }
}

/** Writes what the guard sees and decides to the audit log, and tells the person on the standard error. */
export class Journal {
  constructor(
    readonly log: Log,
    readonly warn: Warn,
    /** Redacts names that have no pin, since those may hold a secret that the snapshot has no placeholder for. */
    readonly redact: (name: string) => string,
    /** With `--observe`, only what `policy.deny` lists is refused and hidden. */
    readonly observing: boolean,
    /** Goes into each record. */
    private readonly origin: Details = { host: hostname(), user: nameUser() },
  ) {}

  /** A journal whose records name a new session. */
  forSession(user: string | undefined): Journal {
    const origin = { ...this.origin, ...(user && { user }), session: randomUUID(), client: null };
    return new Journal(this.log, this.warn, this.redact, this.observing, origin);
  }

  /** Takes a client's `clientInfo`, which is its own claim. */
  nameClient(info: Json | undefined): void {
    const name = own(info, 'name');
    const version = own(info, 'version');
    if (typeof name !== 'string') return;
    this.origin.client = name;
    this.origin.clientVersion = typeof version === 'string' ? version : undefined;
  }

  enforces({ kind }: Refusal): boolean {
    return !this.observing || ALWAYS_ENFORCED.has(kind);
  }

  /** Returns the refusal that takes effect. A call that cannot be logged is refused whatever was decided. */
  async recordCall(
    { number, kind, name, digest }: Call,
    { refusal, pin, live }: CallDecision,
  ): Promise<Refusal | undefined> {
    const enforced = refusal && this.enforces(refusal) ? refusal : undefined;
    const problem = await this.record('call', {
      call: number,
      kind,
      // A pin's name has placeholders for any secret in it.
      [nameField(kind)]: pin?.name ?? (name === undefined ? null : this.redact(name)),
      decision: enforced ? 'refused' : refusal ? 'would-refuse' : 'allowed',
      cause: refusal?.kind,
      reason: refusal && formatReason(refusal),
      arguments: digest,
      pinned: pin?.digest ?? null,
      live: live ?? null,
    });
    return problem !== undefined && !this.observing ? { kind: 'log-unwritable', problem } : enforced;
  }

  recordOutcome({ number, kind, name }: Call, outcome: Outcome): void {
    this.record('outcome', { call: number, kind, [nameField(kind)]: name && this.redact(name), outcome });
  }

  reportFailure({ message, serverText }: Failure): void {
    this.warn(serverText === undefined ? message : `${message}; it said: ${serverText}`);
  }

  /** Keeps both definitions, since the server may go back to the old one and the snapshot may move on. */
  recordMismatch({ kind: itemKind, name: listed, pin, live, passes, drift }: Comparison): void {
    const name = pin?.name ?? this.redact(listed);
    const kind = itemKind === 'server' ? 'instructions' : itemKind;
    const treatment = `${this.observing ? 'would be' : 'is'} ${passes ? 'served as pinned' : 'hidden'}`;
    const reason = pin ? 'it no longer matches the snapshot' : 'the snapshot does not have it';
    this.warn(`${kind} ${quote(name)} ${treatment}: ${reason}; \`driftgate check\` shows the change`);
    this.record('mismatch', {
      kind,
      [nameField(kind)]: name,
      kept: passes || undefined,
      pinned: pin?.digest ?? null,
      live,
      definition: formatJson(drift),
      pinnedDefinition: pin && formatJson(pin.definition),
    });
  }

  /** Never rejects. Resolves with the problem if the record could not be written. */
  async record(event: string, fields: Details = {}): Promise<string | undefined> {
    try {
      await this.log.append(event, this.origin, fields);
      return undefined;
    } catch (error) {
      this.warn(`the audit log cannot be written: ${getErrorMessage(error)}`);
      return getErrorMessage(error);
    }
  }
}
