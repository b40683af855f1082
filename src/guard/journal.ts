import type { Item, ItemKind, Json } from '../core/model/index.js';
import { type Failure, getErrorMessage, quote } from '../core/model/index.js';
import type { AuditLog } from './audit/log.js';
import type { Comparison } from './pins/pins.js';
import type { Refusal } from './refusal.js';
import { formatReason } from './refusal-text.js';
import type { Warn } from './warn.js';

/** A request that uses a tool, a prompt or an app. */
export interface Call {
  kind: ItemKind;
  name: string | undefined;
  /** The keyed digest of the arguments. */
  digest?: string;
}

/** With no `refusal`, the call may go on. */
export interface Decision {
  refusal?: Refusal;
  pin?: Item;
  /** The digest of the live definition. */
  live?: string;
  /** The live definition. */
  entry?: Json;
}

export type RulesFile = 'config' | 'snapshot';

/** These requests could not be relayed even by a guard that only observes. */
const UNRELAYABLE = new Set<Refusal['kind']>(['not-an-object', 'bad-method', 'bad-id', 'id-in-use', 'cancelled']);

const nameField = (kind: string): string => (kind === 'tool' ? 'tool' : 'name');

/** Writes what the guard sees and decides to the audit log, and tells the person on the standard error. */
export class Journal {
  constructor(
    private readonly log: AuditLog,
    readonly warn: Warn,
    /** Redacts names that have no pin, since those may hold a secret that the snapshot has no placeholder for. */
    private readonly redact: (name: string) => string,
    /** With `--observe`, nothing is refused or hidden. */
    readonly observing: boolean,
  ) {}

  enforces({ kind }: Refusal): boolean {
    return !this.observing || UNRELAYABLE.has(kind);
  }

  digestArguments(text: string): string {
    return this.log.digest(text);
  }

  /** Returns the refusal that takes effect. A call that cannot be logged is refused whatever was decided. */
  recordCall({ kind, name, digest }: Call, { refusal, pin, live }: Decision): Refusal | undefined {
    const refused = refusal && this.enforces(refusal) ? 'refused' : 'would-refuse';
    const fields = {
      kind,
      // A pin's name has placeholders for any secret in it.
      [nameField(kind)]: pin?.name ?? (name === undefined ? null : this.redact(name)),
      decision: refusal ? refused : 'allowed',
      cause: refusal?.kind,
      reason: refusal && formatReason(refusal),
      arguments: digest,
      pinned: pin?.digest ?? null,
      live: live ?? null,
    };
    try {
      this.log.append('call', fields);
    } catch (error) {
      this.warn(`the audit log cannot be written: ${getErrorMessage(error)}`);
      if (!this.observing) return { kind: 'log-unwritable', problem: getErrorMessage(error) };
    }
    return refusal && this.enforces(refusal) ? refusal : undefined;
  }

  recordSetup(tool: string, failure: Failure | undefined): void {
    if (failure) this.reportFailure(failure);
    this.log.tryAppend('setup', { kind: 'tool', tool, reason: failure?.message });
  }

  recordNewSession(): void {
    this.log.tryAppend('session-reopened', {});
  }

  reportFailure({ message, serverText }: Failure): void {
    this.warn(serverText === undefined ? message : `${message}; it said: ${serverText}`);
  }

  recordMismatch({ kind: itemKind, name: listed, pin, live }: Comparison): void {
    const name = pin?.name ?? this.redact(listed);
    const kind = itemKind === 'server' ? 'instructions' : itemKind;
    const reason = pin ? 'it no longer matches the snapshot' : 'the snapshot does not have it';
    this.warn(`${kind} ${quote(name)} ${this.observing ? 'would be' : 'is'} hidden: ${reason}`);
    this.log.tryAppend('mismatch', { kind, [nameField(kind)]: name, pinned: pin?.digest ?? null, live });
  }

  recordReload(digests: { snapshot: string; config: string }): void {
    this.warn('the new snapshot or config is now in force');
    this.log.tryAppend('reloaded', digests);
  }

  recordFailedReload(file: RulesFile, reason: string): void {
    this.warn(`the old ${file} stays in force: ${reason}`);
    this.log.tryAppend('reload-failed', { file, reason });
  }
}
