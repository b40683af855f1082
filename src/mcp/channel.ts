import type { Readable } from 'node:stream';
import type { Authorization, JsonObject } from '../core/model/index.js';
import { Failure } from '../core/model/index.js';

export interface Extras {
  /** The message as the client wrote it, which keeps numbers that a double cannot hold. */
  text?: string;
  headers?: Record<string, string>;
}

/** Carries JSON-RPC messages to and from one server, and reads none of their meaning. */
export interface Channel {
  /** Rejects if the message cannot be delivered, or if it is a request whose answer can no longer come. */
  send(message: JsonObject, extras?: Extras): Promise<void>;
  /** Settles when no more messages will come. */
  ended: Promise<Failure>;
  /** What a server behind OAuth asks for. */
  readAuthorization?(): Promise<Authorization | undefined>;
  close(): Promise<void>;
}

export interface ChannelOptions {
  /** The variables that a booted server gets besides its own. */
  environment: NodeJS.ProcessEnv;
  /** The most bytes to take over the channel's whole life. One message is always held to the size limit. */
  allowance: number;
  /** Gives a booted server time to save its data, on `close` and when this process gets a signal. */
  graceful?: boolean;
  /** Takes the place of the plain parser for a stdio server's lines. */
  parse?(text: string): unknown;
  receive(message: JsonObject, text: string): void;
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
  ) {
    super(message);
  }
}
