import { setTimeout as sleep } from 'node:timers/promises';
import {
  asList,
  envelope,
  Failure,
  type Json,
  type JsonObject,
  LEGACY,
  LEGACY_REVISIONS,
  MODERN,
  own,
  VERSION,
} from '../core/model/index.js';
import { Rejected } from './channel.js';
import { METHOD_NOT_FOUND, type Requests, RpcError } from './requests.js';

const ROOTS = { listChanged: true };
const ELICITATION = { form: {}, url: {} };
const EXTENSIONS = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } };

/** Servers list more to a client that can do more, and a snapshot should hold all that any client can see. */
const ALL_CAPABILITIES: JsonObject = {
  roots: ROOTS,
  sampling: { tools: {} },
  elicitation: ELICITATION,
  tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
  extensions: EXTENSIONS,
};

/** Since 2026-07-28, a tool that runs as a task refuses a client that does not declare this extension. */
const MODERN_CAPABILITIES: JsonObject = {
  ...ALL_CAPABILITIES,
  extensions: { ...EXTENSIONS, 'io.modelcontextprotocol/tasks': {} },
};

/** The capabilities of 2025-06-18. The Java SDK before 0.17.1 rejects anything inside `elicitation`. */
const BASIC: JsonObject = { roots: ROOTS, sampling: {}, elicitation: {} };

/** A shorter list of fallbacks, for a server that exits on capabilities it cannot parse and must be booted again. */
export const BASIC_CAPABILITIES: JsonObject[] = [BASIC, { roots: ROOTS, sampling: {} }];

/** What `initialize` declares, tried in order. The Java SDK rejects `sampling.tools`, and rmcp 0.13 `tasks`. */
export const CAPABILITY_FALLBACKS: JsonObject[] = [
  ALL_CAPABILITIES,
  { ...BASIC, elicitation: ELICITATION, extensions: EXTENSIONS },
  { ...BASIC, extensions: EXTENSIONS },
  ...BASIC_CAPABILITIES,
];

/** The revisions with `initialize` that the official clients accept. */
const OLD_REVISIONS = ['2024-10-07', ...LEGACY_REVISIONS];
const DATE = /^\d{4}-\d\d-\d\d$/;

/** How long to wait for a stdio server to answer `server/discover` before also sending `initialize`. */
const SILENCE_MS = 1_000;
/** How much longer to wait for `server/discover` once `initialize` has been answered. */
const OVERTAKE_MS = 250;
/** The HTTP statuses with which SDKs answer a message that they cannot parse. */
const UNPARSED = [400, 415, 422, 500];

export interface HandshakeOptions {
  /** The revision to speak; without it, the newest that both sides know. */
  revision: string | undefined;
  /** What `initialize` declares, tried in order. */
  capabilities: JsonObject[];
  /** The server is known not to survive `server/discover`. */
  skipDiscovery?: boolean;
  overStdio: boolean;
  clientName: string | undefined;
}

function describeClient({ clientName = 'driftgate' }: HandshakeOptions): JsonObject {
  return { name: clientName, version: VERSION };
}

export interface Handshake {
  protocolVersion: string;
  /** Holds the capabilities and the instructions. */
  result: JsonObject;
  /** What every later request must carry. */
  params: JsonObject;
}

type HandshakeError = RpcError | Rejected;
type HandshakeAnswer = JsonObject | HandshakeError;

interface Discovery {
  /** What the server said of its revisions, if anything. */
  discovered?: HandshakeAnswer;
  /** The answer to an `initialize` that was sent in the meantime. */
  initialized?: Promise<HandshakeAnswer>;
}

/**
 * Sends a request, and returns a refusal instead of throwing it: it may mean that the server speaks another revision.
 */
async function attempt(requests: Requests, method: string, params: JsonObject): Promise<HandshakeAnswer> {
  try {
    return (await requests.ask(method, params)).result;
  } catch (error) {
    if (error instanceof RpcError || (error instanceof Rejected && ![401, 403].includes(error.status))) return error;
    throw error;
  }
}

/** The revisions that an answer says the server speaks, oldest first. Only dates are kept, so they are safe to show. */
function listRevisions(answer: HandshakeAnswer | undefined): string[] {
  const listed: Json | undefined =
    answer instanceof Failure ? answer instanceof RpcError && own(answer.data, 'supported') : answer?.supportedVersions;
  return asList(listed)
    .filter((revision) => typeof revision === 'string')
    .filter((revision) => DATE.test(revision))
    .sort();
}

function explainMismatch(wanted: string | undefined, offered: string[]): Failure {
  const speaks = offered.length > 0 ? `; it speaks ${offered.slice(-8).join(', ')}` : '';
  return new Failure(
    wanted
      ? `the server does not speak the protocol revision ${wanted}${speaks}; change or remove \`protocolVersion\``
      : `the server speaks no protocol revision that driftgate knows${speaks}; upgrade driftgate`,
  );
}

function readDiscovery(
  answer: HandshakeAnswer | undefined,
  protocolVersion: string,
  params: JsonObject,
): Handshake | undefined {
  if (!answer || answer instanceof Failure || !listRevisions(answer).includes(protocolVersion)) return undefined;
  return { protocolVersion, result: answer, params };
}

/** Sends `server/discover`, and retries once if the refusal lists the requested revision as supported. */
async function discover(requests: Requests, revision: string, params: JsonObject): Promise<HandshakeAnswer> {
  const answer = await attempt(requests, 'server/discover', params);
  const shouldRetry = answer instanceof Failure && listRevisions(answer).includes(revision);
  return shouldRetry ? attempt(requests, 'server/discover', params) : answer;
}

/** The handshake before 2026-07-28. `first` is the answer to an `initialize` that was sent already. */
async function initialize(
  requests: Requests,
  options: HandshakeOptions,
  offered: string[],
  first?: HandshakeAnswer,
): Promise<Handshake | HandshakeError> {
  const { revision, capabilities } = options;
  const choose = (revisions: string[]): string | undefined =>
    revision ?? revisions.findLast((one) => OLD_REVISIONS.includes(one));
  const [widest = {}, ...fallbacks] = capabilities;
  let protocolVersion = choose(offered) ?? LEGACY;
  let declared = widest;
  const send = (): Promise<HandshakeAnswer> =>
    attempt(requests, 'initialize', { protocolVersion, capabilities: declared, clientInfo: describeClient(options) });
  let answer = first ?? (await send());
  const counterOffer = answer instanceof Failure ? choose(listRevisions(answer)) : undefined;
  if (counterOffer && (counterOffer !== protocolVersion || first)) {
    protocolVersion = counterOffer;
    answer = await send();
  }
  for (declared of fallbacks) {
    const unparsed = answer instanceof Rejected ? UNPARSED.includes(answer.status) : answer instanceof RpcError;
    if (!unparsed || listRevisions(answer).length > 0) break;
    answer = await send();
  }
  if (answer instanceof Failure) return answer;
  if (typeof answer.protocolVersion !== 'string')
    throw new Failure('the server answered `initialize` without a `protocolVersion`');
  if (![...OLD_REVISIONS, revision].includes(answer.protocolVersion)) {
    const named = DATE.test(answer.protocolVersion) ? ` (${answer.protocolVersion})` : '';
    throw new Failure(
      `the server answered \`initialize\` with a \`protocolVersion\`${named} that is no revision with that handshake, ` +
        `so clients disconnect; it must name one from 2024-11-05 to ${LEGACY}`,
    );
  }
  await requests.channel.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
  return { protocolVersion: answer.protocolVersion, result: answer, params: {} };
}

/**
 * Sends `server/discover`. Silence means a slow boot or an old server that ignores unknown methods, so `initialize`
 * follows, with the new revision's `_meta`: an old server ignores that, and a new one stays on the new revision.
 */
async function discoverOverStdio(
  requests: Requests,
  params: JsonObject,
  options: HandshakeOptions,
): Promise<Discovery> {
  const discovery = discover(requests, MODERN, params);
  const prompt = await Promise.race([discovery, sleep(SILENCE_MS, undefined, { ref: false })]);
  if (prompt) return { discovered: prompt };

  const initialized = attempt(requests, 'initialize', {
    protocolVersion: LEGACY,
    capabilities: ALL_CAPABILITIES,
    clientInfo: describeClient(options),
    ...params,
  });
  const overtaken = initialized.then((answer) =>
    answer instanceof RpcError && answer.code === METHOD_NOT_FOUND ? discovery : sleep(OVERTAKE_MS, undefined),
  );
  return { discovered: await Promise.race([discovery, overtaken]), initialized };
}

/**
 * `server/discover` crashes a stateless server on the Python SDK up to 1.9.3, for all its users. So the first request
 * is one that every revision has, and `server/discover` follows only if the answer is in the new style.
 */
async function discoverOverHttp(requests: Requests, params: JsonObject): Promise<Discovery> {
  const answer = await attempt(requests, 'tools/list', params);
  const isModern = answer instanceof Failure ? listRevisions(answer).includes(MODERN) : 'resultType' in answer;
  if (isModern) return { discovered: await discover(requests, MODERN, params) };
  return answer instanceof Failure && listRevisions(answer).length > 0 ? { discovered: answer } : {};
}

async function speakRevision(requests: Requests, revision: string, options: HandshakeOptions): Promise<Handshake> {
  if (revision < MODERN) {
    const outcome = await initialize(requests, options, []);
    if (!(outcome instanceof Failure)) return outcome;
    throw listRevisions(outcome).length > 0 ? explainMismatch(revision, listRevisions(outcome)) : outcome;
  }
  const params = envelope(revision, describeClient(options), MODERN_CAPABILITIES);
  const answer = await discover(requests, revision, params);
  const handshake = readDiscovery(answer, revision, params);
  if (handshake) return handshake;
  throw explainMismatch(revision, listRevisions(answer));
}

/** Agrees on a revision with the server, on one connection. */
export async function negotiate(requests: Requests, options: HandshakeOptions): Promise<Handshake> {
  if (options.revision !== undefined) return speakRevision(requests, options.revision, options);
  const params = envelope(MODERN, describeClient(options), MODERN_CAPABILITIES);
  const start = options.overStdio ? discoverOverStdio : discoverOverHttp;
  const { discovered, initialized }: Discovery = options.skipDiscovery ? {} : await start(requests, params, options);
  const outcome =
    readDiscovery(discovered, MODERN, params) ??
    (await initialize(requests, options, listRevisions(discovered), await initialized));
  if (!(outcome instanceof Failure)) return outcome;

  // A server of the new revision may have refused the first request only because it has no tools.
  const mayBeModern = !options.overStdio && !discovered && (outcome instanceof RpcError || outcome.status === 400);
  const last = mayBeModern ? await discover(requests, MODERN, params) : discovered;
  const handshake = readDiscovery(last, MODERN, params);
  if (handshake) return handshake;
  const offered = [...new Set([...listRevisions(last), ...listRevisions(outcome)])].sort();
  throw offered.length > 0 && offered.every((one) => one > MODERN) ? explainMismatch(undefined, offered) : outcome;
}
