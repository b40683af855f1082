import type { JSONPath } from 'jsonc-parser';
import type { Json } from '../../core/model/index.js';
import type { Backlog } from '../server/backlog.js';
import { formatId, type Message } from './framing.js';

export const LISTEN = 'subscriptions/listen';

/** A request of the client's that has no answer yet. */
export interface OpenRequest extends Message {
  id: string;
  method: string;
  /** The session that it was sent in. Until it is sent, nothing that the server says is an answer to it. */
  session?: number;
  /** It was sent a second time. */
  repeated?: boolean;
}

/** A subscription stays open for good, and does not keep the server busy. */
const isWork = ({ method }: OpenRequest): boolean => method !== LISTEN;

export class OpenRequests {
  private readonly byId = new Map<string, OpenRequest>();

  constructor(private readonly backlog: Backlog) {}

  get all(): OpenRequest[] {
    return [...this.byId.values()];
  }

  /** Whether the guard still holds a request back or, with `awaitingAnswers`, the server still owes an answer. */
  isBusy(awaitingAnswers: boolean): boolean {
    return this.all.some((request) => isWork(request) && (awaitingAnswers || request.session === undefined));
  }

  /** Returns false if its id is in use. */
  add(request: OpenRequest): boolean {
    if (this.byId.has(request.id)) return false;
    this.byId.set(request.id, request);
    return true;
  }

  has(request: OpenRequest): boolean {
    return this.byId.get(request.id) === request;
  }

  /**
   * Finds the request for `id`, which is at `path` in `text`. A long id also matches when rounded, as JavaScript
   * servers do.
   */
  find(id: Json | undefined, text: string, path?: JSONPath): OpenRequest | undefined {
    if (id === undefined) return undefined;
    const exact = this.byId.get(formatId(id, text, path));
    if (exact || typeof id !== 'number' || Number.isSafeInteger(id)) return exact;
    return this.all.find(({ value }) => value.id === id);
  }

  markSent(request: OpenRequest, session: number): void {
    if (isWork(request)) this.backlog.add();
    request.session = session;
  }

  markHeld(request: OpenRequest, outcome: 'answered' | 'cancelled' = 'answered'): void {
    if (request.session !== undefined && isWork(request)) this.backlog.remove(outcome);
    request.session = undefined;
  }

  /** Returns false if it was closed before. */
  close(request: OpenRequest, outcome?: 'cancelled'): boolean {
    if (!this.has(request)) return false;
    this.markHeld(request, outcome);
    return this.byId.delete(request.id);
  }
}
