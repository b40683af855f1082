import type { Authorization } from '../../core/model/index.js';
import { Rejected } from '../channel.js';
import { adviseSignIn } from '../oauth/advice.js';
import { Credentials } from '../oauth/credentials.js';
import { createServerRedactor } from '../secrets.js';
import type { Server } from '../server.js';
import { type HttpRequest, Network } from './network.js';
import { Refusal, reportsUnknownSession } from './refusal.js';
import { type HttpResponse, isSuccess, readHeader, readShortBody } from './response.js';

const SHOWN_CHARACTERS = 500;

/** Sends a server's requests with its headers and, if it is behind OAuth, a valid token. */
export class Endpoint {
  private readonly network: Network;
  private readonly credentials?: Credentials;
  private readonly redact: (text: string) => string;

  constructor(
    private readonly server: Server,
    readonly url: URL,
  ) {
    // A server that we start is on this machine, where no proxy could reach it.
    this.network = new Network(server.command && url.host);
    this.redact = createServerRedactor(server);
    const hasOwnHeader = Object.keys(server.headers).some((name) => name.toLowerCase() === 'authorization');
    if (server.oauth || !hasOwnHeader) this.credentials = new Credentials({ server, url, network: this.network });
  }

  /** Resolves with a successful response. A token that the server turns down is renewed, once. */
  async request(request: HttpRequest, url = this.url): Promise<HttpResponse> {
    const token = await this.credentials?.getToken();
    let outcome = await this.attempt(url, request, token);
    if (outcome instanceof Refusal && outcome.status === 401 && !reportsUnknownSession(outcome)) {
      const renewed = await this.credentials?.replaceToken(token);
      if (renewed !== undefined) outcome = await this.attempt(url, request, renewed);
    }
    if (!(outcome instanceof Refusal)) return outcome;
    const denied = [401, 403].includes(outcome.status) && !reportsUnknownSession(outcome);
    const failure = denied
      ? new Rejected(outcome.status, `${outcome.message}; ${await this.advise(outcome)}`)
      : outcome;
    const said = [outcome.challenge, outcome.body.trim()].filter(Boolean).join('\n');
    if (said !== '') failure.serverText = this.redact(said).slice(0, SHOWN_CHARACTERS);
    throw failure;
  }

  async readAuthorization(): Promise<Authorization | undefined> {
    return this.credentials?.readAuthorization();
  }

  async close(): Promise<void> {
    await this.credentials?.finishRenewal();
    await this.network.close();
  }

  private async attempt(url: URL, request: HttpRequest, token: string | undefined): Promise<HttpResponse | Refusal> {
    const headers = { ...this.server.headers, ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
    const response = await this.network.send(url, { ...request, headers });
    if (isSuccess(response)) return response;
    return new Refusal(response.statusCode, await readShortBody(response), readHeader(response, 'www-authenticate'));
  }

  private async advise({ status, challenge }: Refusal): Promise<string> {
    if (this.credentials) return this.credentials.adviseOnRefusal(status, challenge);
    return `check its \`Authorization\` header, or remove that and ${adviseSignIn(this.server)}`;
  }
}
