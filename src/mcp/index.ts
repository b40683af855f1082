// Speaking MCP to a server: transports, the handshake, OAuth and capture.

export { type Capture, type Captured, captureServer, startCaptures, type TakeCapture } from './capture/capture.js';
export { type Channel, type ChannelOptions, Rejected } from './channel.js';
export { connect } from './connect.js';
export { exitWith } from './exit.js';
export { describeFolder, LOOPBACK } from './folders.js';
export { findProxy } from './http/proxy.js';
export { SessionExpired } from './http/session-expired.js';
export { openHttp } from './http.js';
export { readLines } from './lines.js';
export { logIn } from './oauth/login.js';
export { deleteTokens, TokenFile } from './oauth/store.js';
export { listAll } from './pages.js';
export { stopAll } from './process.js';
export { METHOD_NOT_FOUND, Requests, RpcError, TimedOut, within } from './requests.js';
export { findBareTokens, findSecrets, type Secret } from './secrets/find.js';
export { createServerRedactor, createServerScrub, type ServerScrub } from './secrets.js';
export {
  completeServer,
  DEFAULT_SETTLE,
  DEFAULT_TIMEOUT,
  findUrlProblem,
  isHttpUrl,
  resolveOptions,
  type Server,
  type SetupCall,
} from './server.js';
export { readVariable, type ServerOptions, splitHeader, splitVariable } from './server-options.js';
export { Session } from './session.js';
export { runSetup } from './setup.js';
export { parseOutput } from './stdio.js';
