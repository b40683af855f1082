import { type Authorization, isObject, type JsonObject, own } from '../../core/model/index.js';
import { parseOutput, Rejected } from '../channel.js';
import {
  type HttpRequest,
  type HttpResponse,
  isSuccess,
  MAX_SERVER_TEXT_LENGTH,
  Network,
  readHeader,
  readShortBody,
} from '../network.js';
import { Credentials } from '../oauth/credentials.js';
import { adviseSignIn } from '../oauth/resource.js';
import { METHOD_NOT_FOUND } from '../requests.js';
import { createServerRedactor } from '../secrets/find.js';
import type { Server } from '../server.js';

/** An HTTP error status, with what the server sent along. */
export class HttpError extends Rejected {
  /** The `WWW-Authenticate` header. */
  readonly challenge?: string;

  constructor(
    response: HttpResponse,
    readonly body = '',
  ) {
    const status = response.statusCode;
    const redirect = status >= 300 && status < 400;
    const advice = redirect ? ', a redirect that is not safe to follow; set `url` to where it leads' : '';
    super(status, `the server answered HTTP ${status}${advice}`, readHeader(response, 'retry-after'));
    this.challenge = readHeader(response, 'www-authenticate');
  }

  /** The body, if it is a JSON-RPC error. */
  get rpc(): JsonObject | undefined {
    const parsed = parseOutput(this.body);
    return isObject(parsed) && 'jsonrpc' in parsed && 'error' in parsed ? parsed : undefined;
  }
}

const UNKNOWN_SESSION =
  /no valid session|(?:invalid|unknown|expired) session|session(?: id)?(?: has| is)? (?:not found|expired|invalid|terminated)|server not initialized/i;

/**
 * Whether the server refused a request because it does not know the session. The spec says 404. Servers built on the
 * examples of the TypeScript SDK, and older Python and Go ones, answer 400, and older Rust ones 401.
 */
export function reportsUnknownSession({ status, body, challenge, rpc }: HttpError): boolean {
  if (status === 404 || status === 410) return own(rpc?.error, 'code') !== METHOD_NOT_FOUND;
  return (status === 400 || (status === 401 && challenge === undefined)) && UNKNOWN_SESSION.test(body);
}

/** Sends a server's requests with its headers and, if it is behind OAuth, a valid token. */
export class Endpoint {
  private readonly network: Network;
  private readonly credentials?: Credentials;
  private readonly redact: (text: string) => string;

  constructor(
    private readonly server: Server,
    readonly url: URL,
  ) {
    this.network = new Network(server, url);
    this.redact = createServerRedactor(server);
    const hasOwnHeader = Object.keys(server.headers).some((name) => name.toLowerCase() === 'authorization');
    if (server.oauth || !(hasOwnHeader || server.isolated))
      this.credentials = new Credentials({ server, url, network: this.network });
  }

  /** Resolves with a successful response. A token that the server turns down is renewed, once. */
  async request(request: HttpRequest, url = this.url): Promise<HttpResponse> {
    const token = await this.credentials?.getToken();
    let outcome = await this.attempt(url, request, token);
    if (outcome instanceof HttpError && outcome.status === 401 && !reportsUnknownSession(outcome)) {
      const renewed = await this.credentials?.replaceToken(token);
      if (renewed !== undefined) outcome = await this.attempt(url, request, renewed);
    }
    if (!(outcome instanceof HttpError)) return outcome;
    const denied = [401, 403].includes(outcome.status) && !reportsUnknownSession(outcome);
    const failure = denied
      ? new Rejected(outcome.status, `${outcome.message}; ${await this.advise(outcome)}`)
      : outcome;
    const said = [outcome.challenge, outcome.body.trim()].filter(Boolean).join('\n');
    if (said !== '') failure.serverText = this.redact(said).slice(0, MAX_SERVER_TEXT_LENGTH);
    throw failure;
  }

  async readAuthorization(): Promise<Authorization | undefined> {
    return this.credentials?.readAuthorization();
  }

  async close(): Promise<void> {
    await this.credentials?.finishRenewal();
    await this.network.close();
  }

  private async attempt(url: URL, request: HttpRequest, token: string | undefined): Promise<HttpResponse | HttpError> {
    const headers = { ...this.server.headers, ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
    const response = await this.network.send(url, { ...request, headers });
    if (isSuccess(response)) return response;
    return new HttpError(response, await readShortBody(response));
  }

  private async advise({ status, challenge }: HttpError): Promise<string> {
    if (this.credentials) return this.credentials.adviseOnRefusal(status, challenge);
    if (this.server.isolated) return 'check its `headers`, or give its entry `oauth`';
    return `check its \`Authorization\` header, or remove that and ${adviseSignIn(this.server)}`;
  }
}
