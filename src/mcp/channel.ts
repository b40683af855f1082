import type { Readable } from 'node:stream';
import { parseTree } from 'jsonc-parser';
import {
  type Authorization,
  enforceDepthOfText,
  Failure,
  isObject,
  type JsonObject,
  LIMITS,
  parseExact,
} from '../core/model/index.js';

export interface Extras {
  /** The message as the client wrote it, which keeps numbers that a double cannot hold. */
  text?: string;
  headers?: Record<string, string>;
  /** The request is driftgate's own, and not a client's that is passed on. */
  own?: boolean;
}

/** Carries JSON-RPC messages to and from one server, and reads none of their meaning. */
export interface Channel {
  /** Rejects if the message cannot be delivered, or if it is a request whose answer can no longer come. */
  send(message: JsonObject, extras?: Extras): Promise<void>;
  /** Resolves when no more messages will come. */
  ended: Promise<Failure>;
  /** What a server behind OAuth asks for. */
  readAuthorization?(): Promise<Authorization | undefined>;
  close(): Promise<void>;
}

/** Other text on stdout, a batch, an HTTP body in answer to a notification, or JSON under another media type. */
export type TransportFault = 'stdout' | 'batch' | 'not-accepted' | 'media-type';

export interface ChannelOptions {
  /** The variables that a booted server gets besides its own. By default, the few that MCP clients pass on. */
  environment?: NodeJS.ProcessEnv;
  /** The most bytes to take over the channel's whole life. One message is always held to the size limit. */
  allowance: number;
  /** Gives a booted server time to save its data, on `close` and when this process gets a signal. */
  graceful?: boolean;
  /** Takes the place of the plain parser for a stdio server's lines. */
  parse?(text: string): unknown;
  receive(message: JsonObject, text: string): void;
  /** Returns a promise while the receiver is behind. No more of the server's output is read until it resolves. */
  whenReady?(): Promise<void> | undefined;
  /** Called with what the channel read past, although the protocol forbids it. */
  tolerate?(fault: TransportFault, text: string): void;
  /** Called when an expired HTTP session has been opened again. */
  onNewSession?(): void;
  /** Receives a booted server's non-protocol output streams. */
  log(output: Readable): void;
}

/** The process started, and then ended. */
export class ServerEnded extends Failure {}

/** The server rejected one message with an HTTP error status. */
export class Rejected extends Failure {
  constructor(
    readonly status: number,
    message: string,
    /** The `Retry-After` header. */
    readonly retryAfter?: string,
  ) {
    super(message);
  }
}

/**
 * The server had forgotten the session, so it did not run the request. A new session is open, in which the tools may
 * be different: list them again before resending.
 */
export class SessionExpired extends Failure {
  constructor() {
    super("the server's session expired before the request ran");
  }
}

const NEWLINE = 10;

/**
 * Passes the complete lines of a stream to `take`, many at a time. A line past the size limit ends the reading. Returns
 * a function that gives the text after the last newline.
 */
export function readLines(stream: Readable, take: (lines: string) => void, overflow: () => void): () => string {
  let partial: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    const end = chunk.lastIndexOf(NEWLINE);
    bytes += end < 0 ? chunk.length : chunk.indexOf(NEWLINE);
    if (bytes > LIMITS.bytes) {
      partial = [];
      stream.destroy();
      return overflow();
    }
    if (end < 0) return void partial.push(chunk);
    const head = chunk.subarray(0, end);
    const lines = (partial.length === 0 ? head : Buffer.concat([...partial, head])).toString();
    bytes = chunk.length - end - 1;
    partial = bytes === 0 ? [] : [chunk.subarray(end + 1)];
    take(lines);
  });
  return () => Buffer.concat(partial).toString();
}

const SHORT_LINE = 2 ** 20;
export const OUTPUT = "the server's output";

export function parseOutput(text: string): unknown {
  // Check nesting only in long lines. A short one is cheap to parse, and its definitions are checked later.
  if (text.length > SHORT_LINE) enforceDepthOfText(text, OUTPUT);
  try {
    return parseExact(text);
  } catch {
    return undefined;
  }
}

/** The JSON-RPC messages in a text, each with its own text. The revision 2025-03-26 allows several in a batch. */
export function readMessages(text: string, parse = parseOutput): [JsonObject, string][] {
  const parsed = parse(text);
  const isMessage = (value: unknown): value is JsonObject => isObject(value) && 'jsonrpc' in value;
  if (!Array.isArray(parsed)) return isMessage(parsed) ? [[parsed, text]] : [];
  return (parseTree(text)?.children ?? []).flatMap(({ offset, length }, at): [JsonObject, string][] =>
    isMessage(parsed[at]) ? [[parsed[at], text.slice(offset, offset + length)]] : [],
  );
}
