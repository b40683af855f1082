import { isObject, type JsonObject, own } from '../../core/model/index.js';
import { Rejected } from '../channel.js';
import { METHOD_NOT_FOUND } from '../requests.js';
import { parseOutput } from '../stdio.js';

/** An HTTP error status, with what the server sent along. */
export class Refusal extends Rejected {
  constructor(
    status: number,
    readonly body: string,
    /** The `WWW-Authenticate` header. */
    readonly challenge: string | undefined,
  ) {
    const redirect = status >= 300 && status < 400;
    const advice = redirect ? ', a redirect that is not safe to follow; set `url` to where it leads' : '';
    super(status, `the server answered HTTP ${status}${advice}`);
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
export function reportsUnknownSession({ status, body, challenge, rpc }: Refusal): boolean {
  if (status === 404 || status === 410) return own(rpc?.error, 'code') !== METHOD_NOT_FOUND;
  return (status === 400 || (status === 401 && challenge === undefined)) && UNKNOWN_SESSION.test(body);
}
