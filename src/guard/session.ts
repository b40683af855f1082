import {
  buildEnvelope,
  canonical,
  describeError,
  Failure,
  finite,
  getErrorMessage,
  type ItemKind,
  isAppUri,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  mapScalars,
  own,
  readRevision,
} from '../core/model/index.js';
import { paramHeaders } from '../core/schema/index.js';
import { type Channel, SessionExpired } from '../mcp/index.js';
import { Checkpoint, type GatedList, MAX_ATTEMPTS } from './checkpoint.js';
import type { Capability } from './controls.js';
import { FILTERS, type ServerAnswer } from './filters.js';
import {
  disambiguate,
  dropMiscasedLists,
  formatAnswer,
  formatError,
  frame,
  INTERNAL_ERROR,
  type Message,
} from './framing.js';
import type { SharedGuard } from './guard.js';
import type { Call, CallDecision, Journal, Outcome } from './journal.js';
import { buildRefusal, type FramingFault, formatReason, markRefusal } from './refusal.js';
import { ACKNOWLEDGED, type Caller, ChangeNotices, type OpenRequest, OpenRequests } from './requests.js';
import { Upstream } from './upstream.js';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const HANDSHAKES = ['initialize', 'server/discover'];
const CLIENT_INFO = 'io.modelcontextprotocol/clientInfo';

/** The requests that use an item, which are logged. If there is a `list`, the item is looked up in it first. */
const CALLS = new Map<Json | undefined, { kind: ItemKind; list?: GatedList }>([
  ['tools/call', { kind: 'tool', list: 'tools' }],
  ['prompts/get', { kind: 'prompt', list: 'prompts' }],
  ['resources/read', { kind: 'resource' }],
  ['resources/directory/read', { kind: 'resource' }],
  ['skills/get', { kind: 'skill' }],
]);

/** These requests reach prompts and resources too, but are stopped and logged only while the whole server is shut off. */
const LOOKUPS = ['completion/complete', 'resources/subscribe'];

interface SessionClient {
  /** Hands one message to the client. */
  write(text: string): void;
  /** Whether the client has so much left to read that the server is not being read. */
  isBehind?(): boolean;
  /** For the audit log, in place of the system's user. */
  user?: string;
}

/** A call's arguments for its digest and its headers. A long number becomes a string, so that nothing rounds it. */
function readArguments(params: Json | undefined): Json {
  return mapScalars(own(params, 'arguments') ?? {}, (scalar) =>
    isNumber(scalar) && /^-?[\d.]{16}/.test(String(scalar)) ? String(scalar) : finite(scalar),
  );
}

/** Since 2026-07-28, a tool's schema may ask for arguments to be repeated in HTTP headers. */
function buildHeaders(params: Json | undefined, tool: Json | undefined): Record<string, string> | undefined {
  if (tool === undefined || readRevision(params) === undefined) return undefined;
  return paramHeaders(own(tool, 'inputSchema'), readArguments(params));
}

/** Stands between one client and its server, and passes on all that the checkpoint does not stop. */
export class GuardSession {
  readonly open: OpenRequests;
  private readonly journal: Journal;
  private readonly upstream: Upstream;
  private readonly checkpoint: Checkpoint;
  private readonly notices: ChangeNotices;
  private readonly announce = (capability: Capability): void => this.notices.announce(capability);
  private callCount = 0;
  /** The revision that `initialize` agreed on. */
  private negotiated?: string;
  /** The last message for the client that is still being filtered, or that waits behind one. */
  private lastOutput?: Promise<void>;

  constructor(
    private readonly guard: SharedGuard,
    private readonly channel: Channel,
    private readonly client: SessionClient,
  ) {
    this.journal = guard.journal.forSession(client.user);
    this.upstream = new Upstream(guard, channel, this.journal, client.isBehind);
    this.open = new OpenRequests(this.upstream.backlog);
    this.notices = new ChangeNotices(this.open, (text) => this.output(text));
    // A guard that only observes hides no item that has changed, and so has no such change to announce.
    this.checkpoint = new Checkpoint(
      guard,
      this.upstream,
      this.journal,
      this.journal.observing ? () => {} : this.announce,
    );
    guard.controls.listeners.add(this.announce);
  }

  /** Resolves once the message has been passed on or refused. It rejects only for a `caller`. */
  async fromClient(line: string, caller?: Caller): Promise<void> {
    const framed = frame(line);
    if ('message' in framed) return this.accept(framed.message, caller);
    const { fault, messages } = framed;
    const code = fault.kind === 'not-json' || fault.kind === 'too-deep' ? PARSE_ERROR : INVALID_REQUEST;
    if (messages.length === 0) this.output(formatError('null', code, formatReason(fault), markRefusal(fault)));
    const enforced = this.journal.enforces(fault);
    const relay = (one: Message): Promise<void> | void => {
      // A message in a batch may have a fault of its own.
      const inner = fault.kind === 'batch' ? frame(one.text) : framed;
      const isEnforced = 'fault' in inner && this.journal.enforces(inner.fault);
      return isEnforced ? this.turnAway(one, inner.fault) : this.accept(one, caller, fault);
    };
    await Promise.all(messages.map((one) => (enforced ? this.turnAway(one, fault) : relay(one))));
  }

  fromServer(message: JsonObject, received: string): void {
    if (this.upstream.requests.take(message, received)) return;
    const text = disambiguate(message, this.guard.parser.repaired.get(message) ?? received);
    const { id, method, result } = message;
    if (method !== undefined) {
      if (typeof method === 'string' && method.endsWith('/list_changed')) this.upstream.forgetListings();
      const amended = method === ACKNOWLEDGED ? this.notices.amendConfirmation(message, text) : undefined;
      if (result === undefined) this.output(amended ?? text);
      return;
    }
    const request = this.open.find(id);
    if (request?.epoch !== undefined) this.takeAnswer(request, message, text);
    // An unmatched answer is dropped, unless it is an error with no id. Some clients take "1" for 1, so forwarding it
    // could bypass the filters.
    else if ((id ?? null) === null && result === undefined) this.output(text);
  }

  /** The channel has replaced an HTTP session that had expired. */
  noteNewSession(): void {
    this.upstream.beginEpoch();
    this.journal.record('session-reopened');
  }

  /** `outcome` is that of the calls which are still open. With a `reason`, each open request is answered with an error. */
  async end(outcome: Outcome, reason?: string): Promise<void> {
    this.guard.controls.listeners.delete(this.announce);
    this.upstream.backlog.stop();
    for (const request of this.open.all) {
      this.recordOutcome(request, outcome);
      if (reason === undefined) this.open.close(request);
      else this.fail(request, new Failure(reason));
    }
    await this.lastOutput;
  }

  /** Writes to the client in order: nothing overtakes an answer that is still being filtered. `text` must not reject. */
  private output(text: string | Promise<string>): void {
    if (typeof text === 'string' && !this.lastOutput) return this.client.write(text);
    const last = Promise.all([text, this.lastOutput]).then(([ready]) => {
      if (this.lastOutput === last) this.lastOutput = undefined;
      this.client.write(ready);
    });
    this.lastOutput = last;
  }

  /** A request of one of the `CALLS`, as the audit log takes it. */
  private readCall({ value: { method, params }, text, cut }: Message): Call {
    const { kind = 'server', list } = CALLS.get(method) ?? {};
    const given = own(params, list ? 'name' : 'uri');
    const input = list ? readArguments(params) : { uri: given ?? null };
    const digest = this.journal.log.digest(cut ? text : canonical(input));
    // The password and the query of a URI are values, of which the log keeps none.
    const name = typeof given !== 'string' ? undefined : list ? given : given.replace(/(?<=\/\/)[^/]*@|\?.*/gs, '');
    return { number: ++this.callCount, kind: !list && isAppUri(given) ? 'app' : kind, name, digest };
  }

  /** A `deny` comes before any other reason, since it also holds in a guard that only observes. */
  private async decide({ method, params }: JsonObject, fault: FramingFault | undefined): Promise<CallDecision> {
    const list = CALLS.get(method)?.list;
    const revision = readRevision(params) ?? this.negotiated;
    const decision = list && !fault ? await this.checkpoint.decide(list, params, revision) : { refusal: fault };
    if (list && !decision.refusal) return decision;
    const name = own(params, 'name');
    const tool = list === 'tools' && typeof name === 'string' ? name : undefined;
    const isUnnamed = list === 'tools' && tool === undefined;
    const shutOff = isUnnamed ? { kind: 'unnamed' as const } : await this.checkpoint.findShutOff(tool);
    return shutOff ? { ...decision, refusal: shutOff, transportError: undefined } : decision;
  }

  private recordOutcome(request: OpenRequest, outcome: Outcome): void {
    if (request.call) this.journal.recordOutcome(request.call, outcome);
    request.call = undefined;
  }

  private cancel(request: OpenRequest): void {
    if (this.open.close(request, 'cancelled')) this.recordOutcome(request, 'cancelled');
  }

  /** `fault` is what the message would have been refused for, without `--observe`. */
  private async accept(message: Message, caller: Caller | undefined, fault?: FramingFault): Promise<void> {
    const { id, value, text, cut } = message;
    const { method, params } = value;
    if (typeof method === 'string' && id !== undefined)
      return this.acceptRequest({ value, text, id, method, cut, caller, epoch: undefined }, fault);
    if (CALLS.has(method)) {
      const decision = await this.decide(value, { kind: 'notification' });
      if (await this.journal.recordCall(this.readCall(message), decision)) return;
    }
    if (method === 'notifications/cancelled' && !cut) {
      const cancelled = this.open.find(own(params, 'requestId'));
      if (cancelled) this.cancel(cancelled);
    }
    if (caller) return caller.send(value);
    await this.channel.send(value, { text }).catch((error) => this.journal.warn(describeError(error)));
  }

  private async acceptRequest(request: OpenRequest, fault: FramingFault | undefined): Promise<void> {
    const { method, value, caller } = request;
    if (!this.open.add(request)) return this.turnAway(request, { kind: 'id-in-use' });
    caller?.signal?.addEventListener('abort', () => this.cancel(request), { once: true });
    if (method === 'initialize') this.upstream.beginEpoch();
    const meta = own(value.params, '_meta');
    this.journal.nameClient(method === 'initialize' ? own(value.params, 'clientInfo') : own(meta, CLIENT_INFO));
    const isGated = CALLS.has(method) || (LOOKUPS.includes(method) && this.guard.controls.current.policy.findShutOff());
    try {
      await (isGated ? this.gate(request, fault) : this.pass(request));
    } catch (error) {
      if (!caller) return this.fail(request, error);
      this.open.close(request);
      this.recordOutcome(request, 'error');
      throw error;
    }
  }

  private turnAway(message: Message, fault: FramingFault): void {
    const { id, value } = message;
    if (CALLS.has(value.method)) this.journal.recordCall(this.readCall(message), { refusal: fault });
    if (id !== undefined && value.method !== undefined)
      this.output(formatError(id, INVALID_REQUEST, formatReason(fault), markRefusal(fault)));
    else this.journal.warn(`a notification or an answer from the client is dropped: ${formatReason(fault)}`);
  }

  /** Sends a request, after the `setup` calls if no listing has made them. */
  private async pass(request: OpenRequest, headers?: Record<string, string>): Promise<void> {
    if (this.needsSetup(request)) await this.upstream.setup.complete(buildEnvelope(request.value.params));
    if (!this.open.has(request)) return;
    this.open.markSent(request, this.upstream.epoch);
    await (request.caller ?? this.channel).send(request.value, { text: request.text, headers });
  }

  private needsSetup({ method }: OpenRequest): boolean {
    return (
      this.upstream.setup.isNeeded && FILTERS.has(method) && !CALLS.get(method)?.list && !HANDSHAKES.includes(method)
    );
  }

  /** Sends a call if it may go on. If the server's session has expired, it is decided again in the new one. */
  private async gate(request: OpenRequest, fault: FramingFault | undefined): Promise<void> {
    const { params } = request.value;
    let recorded: CallDecision | undefined;
    for (let attempt = 1; ; attempt++) {
      const [decision, call]: [CallDecision, Call] = await Promise.all([
        this.decide(request.value, fault),
        // The arguments are hashed once the listing has been sent, while the server is busy with it.
        Promise.resolve().then(() => request.call ?? this.readCall(request)),
      ]);
      if (!this.open.has(request)) decision.refusal ??= { kind: 'cancelled' };
      const isNew = !recorded || decision.refusal?.kind !== recorded.refusal?.kind || decision.live !== recorded.live;
      const refusal = isNew ? await this.journal.recordCall(call, decision) : undefined;
      recorded = decision;
      if (isNew && !refusal) request.call = call;
      if (!this.open.has(request)) return this.recordOutcome(request, 'cancelled');
      // An application acts on its transport's errors: it signs in again, or opens a new session.
      if (refusal && decision.transportError) throw decision.transportError;
      if (refusal) {
        this.open.close(request);
        this.recordOutcome(request, 'error');
        return this.output(formatAnswer(request.id, buildRefusal(request.value, call.name, refusal)));
      }
      try {
        if ((decision.epoch ?? this.upstream.epoch) !== this.upstream.epoch) throw new SessionExpired();
        return await this.pass(request, buildHeaders(params, decision.entry));
      } catch (error) {
        if (!(error instanceof SessionExpired) || attempt === MAX_ATTEMPTS) throw error;
        this.open.markHeld(request);
      }
    }
  }

  private fail(request: OpenRequest, error: unknown): void {
    this.recordOutcome(request, 'error');
    if (this.open.close(request)) this.output(formatError(request.id, INTERNAL_ERROR, getErrorMessage(error)));
    if (!(error instanceof Failure)) this.journal.warn(describeError(error));
    else if (error.serverText !== undefined) this.journal.reportFailure(error);
  }

  private takeAnswer(request: OpenRequest, message: JsonObject, text: string): void {
    if (this.notices.takesOver(request, message)) return;
    if (request.epoch !== this.upstream.epoch && this.needsSetup(request) && !request.repeated) {
      // The answer is from a new session, in which the setup calls have not been made yet.
      request.repeated = true;
      this.open.markHeld(request);
      this.pass(request).catch((error) => this.fail(request, error));
      return;
    }
    this.open.close(request);
    const { result } = message;
    if (!FILTERS.has(request.method) || !isObject(result)) {
      this.output(text);
      return this.recordOutcome(request, isObject(result) && result.isError !== true ? 'ok' : 'error');
    }
    if (request.method === 'initialize' && typeof result.protocolVersion === 'string')
      this.negotiated = result.protocolVersion;
    const amended = HANDSHAKES.includes(request.method)
      ? this.notices.amendHandshake(request.method, result.capabilities, text)
      : undefined;
    this.output(
      this.filter(request, { method: request.method, params: request.value.params, result, text: amended ?? text }),
    );
  }

  private async filter(request: OpenRequest, answer: ServerAnswer): Promise<string> {
    const { id, value } = request;
    try {
      const filtered = await this.checkpoint.filter({ ...answer, text: dropMiscasedLists(answer.result, answer.text) });
      this.recordOutcome(request, typeof filtered === 'string' ? 'ok' : 'error');
      if (typeof filtered === 'string') return filtered;
      return formatAnswer(id, buildRefusal(value, filtered.name, filtered.refusal));
    } catch (error) {
      this.journal.warn(describeError(error));
      this.recordOutcome(request, 'error');
      return formatError(id, INTERNAL_ERROR, getErrorMessage(error));
    }
  }
}
