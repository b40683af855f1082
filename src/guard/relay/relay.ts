import {
  buildEnvelope,
  describeError,
  Failure,
  getErrorMessage,
  isObject,
  type JsonObject,
  own,
  readRevision,
} from '../../core/model/index.js';
import { SessionExpired } from '../../mcp/index.js';
import { Checkpoint, type GatedList } from '../checkpoint.js';
import { type Answer, createFilters, type Filter } from '../filter.js';
import type { Call, Decision, Journal } from '../journal.js';
import type { FramingFault } from '../refusal.js';
import { type Advice, formatReason, formatRefusal } from '../refusal-text.js';
import type { Capability, LiveRules } from '../rules.js';
import type { Upstream } from '../server/upstream.js';
import { buildHeaders, buildRefusal, GATED, readCall } from './calls.js';
import { ACKNOWLEDGED, ChangeNotices } from './change-notices.js';
import { disambiguate, dropMiscasedLists, frame, type Message } from './framing.js';
import { type OpenRequest, OpenRequests } from './open-requests.js';
import { formatAnswer, Output } from './output.js';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
/** Limits the retries of a call, in case a server expires every new session at once. */
const MOST_ATTEMPTS = 3;
const HANDSHAKES = ['initialize', 'server/discover'];

export interface RelayOptions {
  server: string;
  upstream: Upstream;
  rules: LiveRules;
  journal: Journal;
  advice: Advice;
  /** Writes one line to the client. */
  write(line: string): void;
}

const formatError = (id: string, code: number, message: string): string =>
  formatAnswer(id, { error: { code, message: `driftgate: ${message}` } });

/** Stands between a client and a server, and passes on all that the checkpoint and the filters do not stop. */
export class Relay {
  readonly open: OpenRequests;
  private readonly output: Output;
  private readonly checkpoint: Checkpoint;
  private readonly filters: Map<string, Filter>;
  /** A guard that only observes changes no list, and so announces nothing. */
  private readonly notices?: ChangeNotices;
  /** The revision that `initialize` settled on. */
  private negotiated?: string;

  constructor(private readonly options: RelayOptions) {
    const { server, upstream, rules, journal, write } = options;
    this.open = new OpenRequests(upstream.backlog);
    this.output = new Output(write);
    this.notices = journal.observing ? undefined : new ChangeNotices(this.open, this.output);
    const announce = (capability: Capability): void => this.notices?.announce(capability);
    this.checkpoint = new Checkpoint(rules, upstream, journal, announce);
    this.filters = createFilters(rules, { server, journal, listings: upstream.listings });
    rules.onChange = announce;
    upstream.receive = (message, text) => this.fromServer(message, text);
  }

  fromClient(line: string): void {
    const framed = frame(line);
    if ('message' in framed) return this.accept(framed.message);
    const { fault, messages } = framed;
    const code = fault.kind === 'not-json' || fault.kind === 'too-deep' ? PARSE_ERROR : INVALID_REQUEST;
    if (messages.length === 0) this.output.send(formatError('null', code, formatReason(fault)));
    for (const message of messages) {
      if (this.options.journal.enforces(fault)) this.turnAway(message, fault);
      else this.accept(message, fault);
    }
  }

  /** Answers every open request with an error. */
  async abandon(reason: string): Promise<void> {
    for (const request of this.open.all) this.fail(request, new Failure(reason));
    await this.output.flush();
  }

  /** `fault` is what the message would have been refused for, without `--observe`. */
  private accept(message: Message, fault?: FramingFault): void {
    const { id, value, text } = message;
    const { method, params } = value;
    const list = GATED.get(method);
    if (typeof method === 'string' && id !== undefined) {
      const request: OpenRequest = { value, text, id, method, cut: message.cut, session: undefined };
      if (!this.open.add(request)) return this.turnAway(message, { kind: 'id-in-use' });
      (list ? this.gate(list, request, fault) : this.pass(request)).catch((error) => this.fail(request, error));
      return;
    }
    const { journal, upstream } = this.options;
    if (list && journal.recordCall(readCall(list, message, journal), { refusal: { kind: 'notification' } })) return;
    if (method === 'notifications/cancelled' && !message.cut) {
      const cancelled = this.open.find(own(params, 'requestId'), text, ['params', 'requestId']);
      if (cancelled) this.open.close(cancelled, 'cancelled');
    }
    upstream.channel.send(value, { text }).catch((error) => journal.warn(describeError(error)));
  }

  private turnAway(message: Message, fault: FramingFault): void {
    const { id, value } = message;
    const list = GATED.get(value.method);
    const { journal } = this.options;
    if (list) journal.recordCall(readCall(list, message, journal), { refusal: fault });
    if (id !== undefined && value.method !== undefined)
      this.output.send(formatError(id, INVALID_REQUEST, formatReason(fault)));
    else journal.warn(`a notification or an answer from the client is dropped: ${formatReason(fault)}`);
  }

  /** Sends a request that needs no decision. */
  private async pass(request: OpenRequest): Promise<void> {
    if (this.needsSetup(request)) await this.options.upstream.setup.complete(buildEnvelope(request.value.params));
    if (this.open.has(request)) await this.send(request);
  }

  private needsSetup({ method }: OpenRequest): boolean {
    return this.options.upstream.setup.isNeeded && this.filters.has(method) && !HANDSHAKES.includes(method);
  }

  /** Sends a call if it may go on. If its session has expired, it is decided again from the tools of the new one. */
  private async gate(list: GatedList, request: OpenRequest, fault: FramingFault | undefined): Promise<void> {
    const { journal, advice } = this.options;
    const { params } = request.value;
    let recorded: Decision | undefined;
    for (let attempt = 1; ; attempt++) {
      const [decision, call]: [Decision, Call] = await Promise.all([
        fault ? { refusal: fault } : this.checkpoint.decide(list, params, readRevision(params) ?? this.negotiated),
        // The arguments are hashed once the listing has been sent, while the server is busy with it.
        Promise.resolve().then(() => readCall(list, request, journal)),
      ]);
      if (!this.open.has(request)) decision.refusal ??= { kind: 'cancelled' };
      const isNew = !recorded || decision.refusal?.kind !== recorded.refusal?.kind || decision.live !== recorded.live;
      const refusal = isNew ? journal.recordCall(call, decision) : undefined;
      recorded = decision;
      if (!this.open.has(request)) return;
      if (refusal) {
        this.open.close(request);
        return this.output.send(
          formatAnswer(request.id, buildRefusal(request, formatRefusal(call.name, refusal, advice))),
        );
      }
      try {
        return await this.send(request, buildHeaders(request, decision.entry));
      } catch (error) {
        if (!(error instanceof SessionExpired) || attempt === MOST_ATTEMPTS) throw error;
        this.open.markHeld(request);
      }
    }
  }

  private send(request: OpenRequest, headers?: Record<string, string>): Promise<void> {
    const { channel, reopenings } = this.options.upstream;
    this.open.markSent(request, reopenings);
    return channel.send(request.value, { text: request.text, headers });
  }

  private fail(request: OpenRequest, error: unknown): void {
    if (this.open.close(request)) this.output.send(formatError(request.id, INTERNAL_ERROR, getErrorMessage(error)));
    if (!(error instanceof Failure)) this.options.journal.warn(describeError(error));
    else if (error.serverText !== undefined) this.options.journal.reportFailure(error);
  }

  private fromServer(message: JsonObject, received: string): void {
    const text = disambiguate(message, received);
    const { id, method, result } = message;
    if (method !== undefined) {
      const amended = method === ACKNOWLEDGED ? this.notices?.amendConfirmation(message, text) : undefined;
      if (result === undefined) this.output.send(amended ?? text);
      return;
    }
    const request = this.open.find(id, text);
    if (request?.session !== undefined) this.takeAnswer(request, message, text);
    // An unmatched answer is dropped, unless it is an error with no id. Some clients take "1" for 1, so forwarding it
    // could bypass the filters.
    else if ((id ?? null) === null && result === undefined) this.output.send(text);
  }

  private takeAnswer(request: OpenRequest, message: JsonObject, text: string): void {
    if (this.notices?.takesOver(request, message)) return;
    if (request.session !== this.options.upstream.reopenings && this.needsSetup(request) && !request.repeated) {
      // The answer is from a new session, in which the setup calls have not been made yet.
      request.repeated = true;
      this.open.markHeld(request);
      this.pass(request).catch((error) => this.fail(request, error));
      return;
    }
    this.open.close(request);
    const { result } = message;
    const filter = this.filters.get(request.method);
    if (!filter || !isObject(result)) return this.output.send(text);
    if (request.method === 'initialize' && typeof result.protocolVersion === 'string')
      this.negotiated = result.protocolVersion;
    const amended = HANDSHAKES.includes(request.method)
      ? this.notices?.amendHandshake(request.method, result.capabilities, text)
      : undefined;
    this.output.send(
      this.applyFilter(filter, request, { params: request.value.params, result, text: amended ?? text }),
    );
  }

  private async applyFilter(filter: Filter, request: OpenRequest, answer: Answer): Promise<string> {
    const { journal, advice } = this.options;
    try {
      const filtered = await filter({ ...answer, text: dropMiscasedLists(answer.result, answer.text) });
      if (journal.observing) return answer.text;
      if (typeof filtered === 'string') return filtered;
      return formatAnswer(request.id, buildRefusal(request, formatRefusal(filtered.name, filtered.refusal, advice)));
    } catch (error) {
      journal.warn(describeError(error));
      return journal.observing ? answer.text : formatError(request.id, INTERNAL_ERROR, getErrorMessage(error));
    }
  }
}
