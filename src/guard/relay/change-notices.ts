import { isObject, type Json, type JsonObject, own, SUBSCRIPTION_KEY } from '../../core/model/index.js';
import { METHOD_NOT_FOUND } from '../../mcp/index.js';
import { CAPABILITIES, type Capability } from '../rules.js';
import { setMember } from './json-text.js';
import { LISTEN, type OpenRequest, type OpenRequests } from './open-requests.js';
import type { Output } from './output.js';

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
    private readonly output: Output,
  ) {}

  announce(capability: Capability): void {
    const method = `notifications/${capability}/list_changed`;
    if (this.offered.includes(capability)) return this.output.send(JSON.stringify({ jsonrpc: '2.0', method }));
    for (const request of this.open.all) {
      if (this.confirmed.has(request) && listWanted(request).includes(`${capability}ListChanged`))
        this.output.send(formatNotice(method, request));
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
    const request = this.open.find(own(own(params, '_meta'), SUBSCRIPTION_KEY), text, [
      'params',
      '_meta',
      SUBSCRIPTION_KEY,
    ]);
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
    this.output.send(formatNotice(ACKNOWLEDGED, request, { notifications }));
    return true;
  }
}
