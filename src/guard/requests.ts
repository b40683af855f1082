// The client's requests that have no answer yet, and the notices that go out on those that are subscriptions.

import {
  formatJson,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  own,
  SUBSCRIPTION_KEY,
} from '../core/model/index.js';
import { type Channel, METHOD_NOT_FOUND } from '../mcp/index.js';
import { CAPABILITIES, type Capability } from './controls.js';
import type { Message } from './framing.js';
import type { Call } from './journal.js';
import { setMember } from './json-text.js';
import type { Backlog } from './upstream.js';

const LISTEN = 'subscriptions/listen';

/** An application's call of `send` on a wrapped transport. It gets the transport's own errors, thrown. */
export interface Caller {
  /** Sends with the options that the application gave. */
  send: Channel['send'];
  /** Cancels the request. */
  signal?: AbortSignal;
}

/** A request of the client's that has no answer yet. */
export interface OpenRequest extends Message {
  id: string;
  method: string;
  caller?: Caller;
  /** The `epoch` that it was sent in. Until it is sent, nothing that the server says is an answer to it. */
  epoch?: number;
  /** It was sent a second time. */
  repeated?: boolean;
  /** Set from when the log says that the call may go on, until it has the outcome. */
  call?: Call;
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
    return this.all.some((request) => isWork(request) && (awaitingAnswers || request.epoch === undefined));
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

  /** A long id also matches when it comes back rounded, as from a server in JavaScript. */
  find(id: Json | undefined): OpenRequest | undefined {
    const exact = id === undefined ? undefined : this.byId.get(formatJson(id));
    if (exact || typeof id !== 'number' || Number.isSafeInteger(id)) return exact;
    return this.all.find(({ value }) => isNumber(value.id) && Number(value.id) === id);
  }

  markSent(request: OpenRequest, epoch: number): void {
    if (isWork(request)) this.backlog.add();
    request.epoch = epoch;
  }

  markHeld(request: OpenRequest, outcome: 'answered' | 'cancelled' = 'answered'): void {
    if (request.epoch !== undefined && isWork(request)) this.backlog.remove(outcome);
    request.epoch = undefined;
  }

  /** Returns false if it was closed before. */
  close(request: OpenRequest, outcome?: 'cancelled'): boolean {
    if (!this.has(request)) return false;
    this.markHeld(request, outcome);
    return this.byId.delete(request.id);
  }
}

export const ACKNOWLEDGED = 'notifications/subscriptions/acknowledged';

/** The keys of a subscription's filter that ask for list changes. */
function listWanted({ method, value }: OpenRequest): string[] {
  const filter = method === LISTEN ? own(value.params, 'notifications') : undefined;
  return CAPABILITIES.map((capability) => `${capability}ListChanged`).filter((key) => own(filter, key) === true);
}

function formatNotice(method: string, subscription: OpenRequest, params: JsonObject = {}): string {
  const members = Object.entries(params).map(([key, value]) => `"${key}":${JSON.stringify(value)},`);
  return `{"jsonrpc":"2.0","method":"${method}","params":{${members.join('')}"_meta":{"${SUBSCRIPTION_KEY}":${subscription.id}}}}`;
}

/**
 * Tells the client when a list has changed. New pins can change a list even if the server never announces changes, and
 * clients listen only if `listChanged` was advertised, so the guard advertises it on the server's behalf.
 */
export class ChangeNotices {
  /**
   * The capabilities from `initialize`. Before 2026-07-28, a client is implicitly subscribed to changes in all of them.
   */
  private offered: Capability[] = [];
  /** For each confirmed subscription, whether the server itself sends anything on it. */
  private readonly confirmed = new WeakMap<OpenRequest, boolean>();

  constructor(
    private readonly open: OpenRequests,
    private readonly send: (line: string) => void,
  ) {}

  announce(capability: Capability): void {
    const method = `notifications/${capability}/list_changed`;
    if (this.offered.includes(capability)) return this.send(JSON.stringify({ jsonrpc: '2.0', method }));
    for (const request of this.open.all) {
      if (this.confirmed.has(request) && listWanted(request).includes(`${capability}ListChanged`))
        this.send(formatNotice(method, request));
    }
  }

  /** The text of the answer to `initialize` or `server/discover`, with `listChanged` set for each list. */
  amendHandshake(method: string, capabilities: Json | undefined, text: string): string {
    const offered = CAPABILITIES.filter((capability) => isObject(own(capabilities, capability)));
    if (method === 'initialize') this.offered = offered;
    return offered
      .filter((capability) => own(own(capabilities, capability), 'listChanged') !== true)
      .reduce(
        (amended, capability) => setMember(amended, ['result', 'capabilities', capability, 'listChanged'], true),
        text,
      );
  }

  /** The text of the server's confirmation of a subscription, with the list changes that the client asked for. */
  amendConfirmation({ params }: JsonObject, text: string): string {
    const request = this.open.find(own(own(params, '_meta'), SUBSCRIPTION_KEY));
    const granted = own(params, 'notifications');
    if (!request || !isObject(granted)) return text;
    this.confirmed.set(request, Object.values(granted).some(Boolean));
    return listWanted(request)
      .filter((key) => granted[key] !== true)
      .reduce((amended, key) => setMember(amended, ['params', 'notifications', key], true), text);
  }

  /**
   * Whether the guard swallows `answer` and keeps the subscription open for its own notices. It does so if the server
   * has nothing to send on the subscription, or does not support subscriptions.
   */
  takesOver(request: OpenRequest, answer: JsonObject): boolean {
    const wanted = listWanted(request);
    if (wanted.length === 0) return false;
    if (this.confirmed.has(request)) return !this.confirmed.get(request);
    if (own(answer.error, 'code') !== METHOD_NOT_FOUND) return false;
    this.confirmed.set(request, false);
    const notifications = Object.fromEntries(wanted.map((key) => [key, true]));
    this.send(formatNotice(ACKNOWLEDGED, request, { notifications }));
    return true;
  }
}
