import { type JsonObject, own } from '../../core/model/index.js';

/** The client's log level and resource subscriptions, which must be replayed in a new session. */
export class ClientState {
  private readonly settings = new Map<string, JsonObject>();

  /** Takes note of a request that the server has accepted. */
  record(request: JsonObject): void {
    const resource = `resource ${JSON.stringify(own(request.params, 'uri'))}`;
    if (request.method === 'logging/setLevel') this.settings.set('level', request);
    if (request.method === 'resources/subscribe') this.settings.set(resource, request);
    if (request.method === 'resources/unsubscribe') this.settings.delete(resource);
  }

  get requests(): JsonObject[] {
    return [...this.settings.values()];
  }
}
