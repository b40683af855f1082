import type { Readable } from 'node:stream';
import {
  asList,
  clip,
  Failure,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  MODERN,
  own,
  type ResponseFault,
} from '../core/model/index.js';
import { type Channel, type ChannelOptions, ServerEnded, type TransportFault } from './channel.js';
import { connect } from './connect.js';
import { describeCrash } from './crash.js';
import { type Handshake, type HandshakeOptions, negotiate } from './handshake.js';
import { HANDSHAKE_METHODS, METHOD_NOT_FOUND, Requests } from './requests.js';
import { createServerRedactor } from './secrets/find.js';
import type { Server } from './server.js';
import { callTool } from './tasks.js';

const KEPT = { bytes: 64 * 1024, lines: 20, notes: 50, width: 500 };

/** Keeps the end of what a server prints besides protocol. */
class ServerLog {
  private output = Buffer.alloc(0);

  constructor(private readonly redact: (text: string) => string) {}

  follow(stream: Readable): void {
    stream.on('data', (chunk: Buffer) => {
      this.output = Buffer.concat([this.output, chunk]).subarray(-KEPT.bytes);
    });
  }

  /** Without secrets. */
  get text(): string {
    return this.redact(this.output.toString());
  }

  /** The last lines, followed by those of `serverText`. */
  readLines(serverText = ''): string[] {
    const lines = this.text.trimEnd().split(/\r?\n/);
    // A line whose start is cut off may hold the second half of a secret.
    const whole =
      this.output.length < KEPT.bytes ? lines : lines.length > 1 ? lines.slice(1) : [lines.join('').slice(-KEPT.width)];
    return [...whole.slice(-KEPT.lines), ...serverText.split(/\r?\n/).slice(0, KEPT.lines)]
      .filter((line) => line !== '')
      .map((line) => line.slice(0, KEPT.width));
  }
}

/** Fixed answers to a server's requests. Some servers wait for them before they list anything. */
const ANSWERS = new Map<Json | undefined, JsonObject>([
  ['ping', {}],
  ['roots/list', { roots: [] }],
  ['elicitation/create', { action: 'decline' }],
]);

/** The id of `subscriptions/listen`, whose answer nobody waits for. */
export const SUBSCRIPTION_ID = 'listen';
/** The one revision that allows batches. */
const BATCHING = '2025-03-26';
const RUNS_NPM = /\bp?npm\b/;
/** Finds a line that is not of the banner of `npm run`, each of whose lines starts with `>`. */
const BEYOND_NPM = /^(?!> |\r?$)/m;

export interface Connection extends Handshake {
  requests: Requests;
}

/** For each port, resolves once all sessions have closed that boot a server on it. */
const portQueues = new Map<string, Promise<unknown>>();

/** One connection to a server, as its client. */
export class Session {
  /** Called when the server announces that a list has changed. */
  onListChanged?: () => void;
  /** How often an HTTP session has expired and was opened again. */
  reopenings = 0;
  /** Lines for the log on faults that did not end the capture. They hold the server's words, so no report gets them. */
  readonly notes = new Set<string>();
  /** Wait for this before `open`. Servers that are booted on one port take turns, or one would answer for the other. */
  readonly turn?: Promise<unknown>;
  private endTurn?: () => void;
  private readonly faults = new Map<string, ResponseFault>();
  private protocolCheck?: typeof import('./protocol-check.js');
  private channel?: Promise<Channel>;
  private closing?: Promise<void>;
  private requests?: Requests;
  private handshake?: Handshake;
  private readonly redact: (text: string) => string;
  private readonly output: ServerLog;
  private readonly options: ChannelOptions;

  constructor(readonly server: Server) {
    this.redact = createServerRedactor(server);
    if (server.command && server.url !== undefined) {
      const { port } = new URL(server.url);
      const closed = new Promise<void>((resolve) => {
        this.endTurn = resolve;
      });
      this.turn = portQueues.get(port);
      portQueues.set(port, Promise.all([this.turn, closed]));
    }
    this.output = new ServerLog(this.redact);
    this.options = {
      allowance: 2 * LIMITS.bytes,
      receive: (message, text) => this.receive(message, text),
      onNewSession: () => void this.reopenings++,
      tolerate: (fault, text) => this.tolerate(fault, text),
      log: (stream) => this.output.follow(stream),
    };
  }

  /** The method of the newest request that has no answer yet. */
  get pending(): string | undefined {
    return this.requests?.pending;
  }

  /** The message of `failure`, with the cause that the server's output names if it has ended. Safe for a report. */
  explain(failure: Failure): string {
    return failure.message + (failure instanceof ServerEnded ? describeCrash(this.output.text, this.server.cwd) : '');
  }

  /** The end of the server's output and what it said about `failure`. For the log only, never for a report. */
  readLog(failure?: Failure): string[] {
    return [...this.notes, ...this.output.readLines(failure?.serverText)];
  }

  /** Adds the lines of `text` to the notes, without secrets, while there is room. */
  note(heading: string, text: string): void {
    if (this.notes.size >= KEPT.notes) return;
    const lines = this.redact(text).trim().split(/\r?\n/, KEPT.lines);
    for (const line of lines.filter(Boolean)) this.notes.add(clip(`${heading}: ${line}`, KEPT.width));
  }

  /** The breaches of the protocol so far. `redact` is applied to the names in them, which are the server's. */
  listFaults(redact = this.redact): ResponseFault[] {
    return [...this.faults.values()].map(({ item, facts }) => ({
      item: item && { ...item, name: redact(item.name) },
      facts: facts.fault === 'schema' ? { ...facts, field: redact(facts.field) } : facts,
    }));
  }

  async open(options: Omit<HandshakeOptions, 'overStdio' | 'clientName'>): Promise<Connection> {
    this.channel = connect(this.server, this.options);
    const requests = new Requests(await this.channel, this.redact);
    this.requests = requests;
    // The schemas load while the server boots.
    const [handshake, protocolCheck] = await Promise.all([
      negotiate(requests, { ...options, overStdio: this.server.url === undefined, clientName: this.server.clientName }),
      import('./protocol-check.js'),
    ]);
    const { protocolVersion, result } = handshake;
    this.handshake = handshake;
    this.protocolCheck = protocolCheck;
    const greeting = protocolVersion < MODERN ? 'initialize' : 'server/discover';
    this.record(protocolCheck.checkResult(protocolVersion, greeting, result));
    requests.onAnswer = (method, message) => this.checkAnswer(handshake, method, message);
    return { ...handshake, requests };
  }

  /** Lets the server send `bytes` more, as it must when it is asked for its lists again. */
  raiseAllowance(bytes: number): void {
    this.options.allowance += bytes;
  }

  /** `tool` is the listed definition, if there is one. */
  async call(name: string, input: JsonObject, tool: Json | undefined): Promise<JsonObject> {
    if (!this.requests || !this.handshake) throw new Failure('the server is not connected');
    return callTool(this.requests, this.handshake.params, { name, arguments: input }, tool);
  }

  /** Ends the server, and fails whatever still waits for it. */
  close(): Promise<void> {
    this.closing ??= (async () => {
      const channel = await this.channel?.catch(() => undefined);
      this.requests?.end(new Failure('the connection was closed'));
      await channel?.close();
    })().finally(this.endTurn);
    return this.closing;
  }

  /** What a server does as it is ended harms no client. */
  private record(faults: ResponseFault[]): void {
    if (!this.closing) for (const fault of faults) this.faults.set(JSON.stringify(fault), fault);
  }

  private tolerate(fault: TransportFault | 'notification' | 'stray', text: string): void {
    if (this.closing || (fault === 'batch' && (this.handshake?.protocolVersion ?? BATCHING) === BATCHING)) return;
    const isNpm = fault === 'stdout' && RUNS_NPM.test(this.server.command?.join(' ') ?? '') && !BEYOND_NPM.test(text);
    this.record([{ facts: { fault: isNpm ? 'npm-banner' : fault } }]);
    this.note(fault === 'stdout' ? 'on stdout' : 'an answer to no request', text);
  }

  private checkAnswer({ protocolVersion, result: greeting }: Handshake, method: string, message: JsonObject): void {
    const { result } = message;
    if (!this.protocolCheck || HANDSHAKE_METHODS.includes(method)) return;
    this.record(this.protocolCheck.checkMessage(message));
    if (!isObject(result)) return;
    // We also ask for lists that a server has not declared, and some answer with an empty result.
    if (method.endsWith('/list') && Object.keys(result).length === 0) return;
    this.record(this.protocolCheck.checkResult(protocolVersion, method, result));
    if (method === 'tools/list' && asList(result.tools).length > 0 && own(greeting.capabilities, 'tools') === undefined)
      this.record([{ facts: { fault: 'undeclared' } }]);
  }

  private receive(message: JsonObject, text: string): void {
    const { id, method } = message;
    if (this.requests?.take(message, text)) return;
    if (method === undefined) {
      // During the handshake, old servers answer in odd ways to requests that other clients never send.
      const isStray = this.handshake && id !== SUBSCRIPTION_ID;
      if (isStray) this.tolerate((id ?? null) === null ? 'notification' : 'stray', text);
      return;
    }
    this.record(this.protocolCheck?.checkMessage(message) ?? []);
    if (typeof method !== 'string') return;
    if (method.endsWith('/list_changed')) this.onListChanged?.();
    if (id === undefined) return;
    const result = ANSWERS.get(method);
    const answer: JsonObject = result ? { result } : { error: { code: METHOD_NOT_FOUND, message: 'Method not found' } };
    // If the answer is lost, so is the connection, and our own request reports that.
    this.requests?.channel.send({ jsonrpc: '2.0', id, ...answer }).catch(() => {});
  }
}
