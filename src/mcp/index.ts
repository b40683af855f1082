// Speaking MCP to a server: transports, the handshake, OAuth and capture.

export { type Capture, captureServer, type OpenCapture, startCaptures, type TakeCapture } from './capture/capture.js';
export {
  type Channel,
  type Extras,
  parseOutput,
  Rejected,
  readLines,
  SessionExpired,
} from './channel.js';
export {
  type CommandOptions,
  type CommandResult,
  createTempFolder,
  inheritEnvironment,
  runCommand,
  type TempFolder,
} from './command.js';
export { connect, openTransport, type SdkTransport } from './connect.js';
export { describeCrash, identifyCrash } from './crash.js';
export { openHttp } from './http/sessions.js';
export { listAll, runSetup } from './lists.js';
export { findProxy, Network, readHeader } from './network.js';
export { logIn } from './oauth/login.js';
export { deleteTokens, TokenFile } from './oauth/store.js';
export { cleanUpAtExit, exitWith, stopAll, stopServersOnExit } from './process.js';
export { METHOD_NOT_FOUND, Requests, RpcError, TimedOut, within } from './requests.js';
export { createServerRedactor, findBareTokens, findSecrets, MARKED_TOKEN, type Secret } from './secrets/find.js';
export { createConcealer, createServerScrub, describeFolder, type ServerScrub } from './secrets/placeholders.js';
export {
  completeServer,
  DEFAULT_SETTLE,
  DEFAULT_TIMEOUT,
  type FindFilledPart,
  findUrlProblem,
  isHttpUrl,
  LOOPBACK,
  readVariable,
  resolveOptions,
  type Server,
  type ServerOptions,
  type SetupCall,
  splitHeader,
  splitVariable,
} from './server.js';
export { Session } from './session.js';
