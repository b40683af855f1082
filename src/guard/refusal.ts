import {
  code,
  codes,
  type JsonObject,
  join,
  LIMITS,
  prose,
  readRevision,
  type Sentence,
  say,
  toPlainText,
} from '../core/model/index.js';
import { type CeilingBreach, describeCause } from '../core/rules/index.js';
import type { ValidationError } from '../core/schema/index.js';

/** Why a line from the client is not passed on, whatever it asks for. */
export type FramingFault =
  | { kind: 'not-json' | 'too-deep' | 'batch' | 'not-an-object' | 'duplicate-key' | 'bad-method' | 'bad-id' }
  | { kind: 'id-in-use' | 'notification' }
  | { kind: 'miscased-key'; key: string };

/** Why an item is shut off even if it matches its pin. Such an item is also hidden. */
export type Ban =
  | { kind: 'denied'; reason?: string }
  | { kind: 'hidden-text' | 'unsigned-command' }
  | { kind: 'past-sunset'; date: string }
  | { kind: 'outside-ceiling'; breach: CeilingBreach }
  | { kind: 'invalid-header'; problem: string };

/** Why the guard does not pass a request on. The `kind` is also the audit log's `cause`. */
export type Refusal =
  | FramingFault
  | Ban
  /** `revisions` is set if those of the protocol differ. `newerPin` is set if the pin is newer than the running server. */
  | { kind: 'unpinned' | 'changed' | 'unlisted'; revisions?: { pinned: string; client: string }; newerPin?: boolean }
  | { kind: 'unnamed' | 'arguments-not-an-object' | 'not-as-served' | 'cancelled' }
  /** `parameter` is the declared parameter that the error is about, if there is one. */
  | { kind: 'invalid-arguments' | 'arguments-over-ceiling'; error: ValidationError; parameter?: string }
  /** `problem` is a failure's message, which holds nothing that the server said. */
  | { kind: 'listing-failed' | 'setup-failed' | 'log-unwritable'; problem: string };

type Audience = 'client' | 'log';

/** The keys in a pointer may be data, so the log gets only the name of a declared parameter. */
function describePlace(pointer: string, parameter: string | undefined, audience: Audience): Sentence {
  if (pointer === '') return say`the object`;
  if (audience === 'client') return code(pointer);
  if (parameter === undefined) return say`an argument`;
  return pointer.lastIndexOf('/') === 0 ? code(parameter) : say`a part of ${code(parameter)}`;
}

/** The log gets no pattern or reference from a schema, which has its secrets filled in. */
function describeValidationError(
  { error, parameter }: { error: ValidationError; parameter?: string },
  audience: Audience,
): Sentence {
  if (error.kind === 'undecided') {
    const { cause } = error;
    return say`they cannot be checked: ${audience === 'log' ? code(cause.kind) : describeCause(cause)}`;
  }
  const place = describePlace(error.pointer, parameter, audience);
  if (error.kind === 'undeclared') return say`${place} is not declared`;
  return error.missing !== undefined
    ? say`${place} lacks the required ${code(error.missing)}`
    : say`${place} breaks ${code(error.keyword)}`;
}

/** The reasons that need no detail. */
const REASONS = {
  'not-json': say`the message is not JSON`,
  'too-deep': say`the message is past the limit of ${LIMITS.depth} levels of nesting`,
  batch: say`a batch is not passed on; send each message by itself`,
  'not-an-object': say`the message is not an object`,
  'duplicate-key': say`the message holds a key twice`,
  'bad-method': say`the method is not a string`,
  'bad-id': say`the id is neither a string nor a number`,
  'id-in-use': say`its id is that of a request which is still open`,
  notification: say`it was sent as a notification`,
  unnamed: say`it has no name`,
  cancelled: say`it was cancelled`,
  unpinned: say`it is not in the accepted snapshot`,
  changed: say`its definition no longer matches the accepted snapshot`,
  unlisted: say`the server no longer lists it`,
  'hidden-text': say`the accepted snapshot has hidden text in its definition or result`,
  'unsigned-command': say`the server was not started in the way that is signed now`,
  'not-as-served': say`its schema has changed, and these arguments fit only the accepted one`,
  'arguments-not-an-object': say`its arguments are not an object`,
};

/** A failure's message may name a path of this machine or a command of ours, and a client gets neither. */
function describeProblem({ problem }: { problem: string }, audience: Audience): Sentence {
  const isPrivate = /(?<!\w)[\\/]\S|[\\/]\S*[\\/]|driftgate/.test(problem);
  return audience === 'client' && isPrivate ? [] : say`: ${prose(problem)}`;
}

function describeReason(refusal: Refusal, audience: Audience): Sentence {
  switch (refusal.kind) {
    case 'miscased-key':
      return say`the key ${code(refusal.key)} differs from one of the protocol's only in case`;
    case 'denied':
      return say`${code('policy.deny')} shuts it off${refusal.reason ? say` (${prose(refusal.reason)})` : []}`;
    case 'past-sunset':
      return say`it is past its sunset on ${prose(refusal.date)}`;
    case 'outside-ceiling': {
      if (refusal.breach.kind === 'not-read-only')
        return say`it is not marked read-only, as this server's ceiling demands`;
      const { allowed } = refusal.breach;
      return say`it is outside this server's ceiling, which allows ${allowed.length > 0 ? codes(allowed) : say`no tools`}`;
    }
    case 'invalid-header':
      return say`its schema asks for an HTTP header that cannot be sent: ${prose(refusal.problem)}`;
    case 'invalid-arguments':
      return say`its arguments do not fit the accepted schema: ${describeValidationError(refusal, audience)}`;
    case 'arguments-over-ceiling':
      return say`its arguments are over the ceiling: ${describeValidationError(refusal, audience)}`;
    case 'listing-failed':
      return say`the server's list could not be checked${describeProblem(refusal, audience)}`;
    case 'setup-failed':
      return say`the server does not list it, and its ${code('setup')} failed${describeProblem(refusal, audience)}`;
    case 'log-unwritable':
      return say`the audit log cannot be written${describeProblem(refusal, audience)}`;
    default:
      return REASONS[refusal.kind];
  }
}

/** A model reads a refusal first and may have a shell, so the advice never says how to lift one. */
function describeNextStep(refusal: Refusal): Sentence {
  const restart = say`Ask the user to update the server and restart it in the client.`;
  switch (refusal.kind) {
    case 'unpinned':
    case 'changed':
    case 'unlisted':
      return refusal.newerPin
        ? say`The snapshot is newer than the running server. ${restart}`
        : say`Tell the user, since a person has to review the change.`;
    case 'unsigned-command':
      return restart;
    case 'not-as-served':
      return say`Leave out optional arguments, or tell the user.`;
    case 'invalid-arguments':
      return refusal.error.kind === 'undecided' ? say`Tell the user.` : say`Correct the arguments, and call again.`;
    case 'listing-failed':
    case 'setup-failed':
    case 'log-unwritable':
      return say`Try again. If it keeps failing, the user finds the cause in the client's log of this server.`;
    default:
      return [];
  }
}

function describeRevisions(refusal: Refusal): Sentence {
  if (!('revisions' in refusal) || !refusal.revisions) return [];
  const { pinned, client } = refusal.revisions;
  return say`The cause may be that the snapshot was taken under the protocol revision ${prose(pinned)} and this client speaks ${prose(client)}.`;
}

/** For the audit log: the reason, with nothing of the arguments in it. */
export function formatReason(refusal: Refusal): string {
  return toPlainText(describeReason(refusal, 'log'));
}

const INVALID_PARAMS = -32602;

/** Tells a program why a request was refused. An error has it in its `data`. */
export function markRefusal({ kind }: Refusal): JsonObject {
  return { _meta: { 'driftgate/refusal': { cause: kind } } };
}

/** Refuses a tool call with an `isError` result, which the model gets to read. Other methods can only get an error. */
export function buildRefusal(request: JsonObject, name: string | undefined, refusal: Refusal): JsonObject {
  const subject = name === undefined ? say`this request` : code(name);
  const reason = say`driftgate refused ${subject}: ${describeReason(refusal, 'client')}.`;
  const text = toPlainText(join([reason, describeNextStep(refusal), describeRevisions(refusal)], ' '));
  if (request.method !== 'tools/call')
    return { error: { code: INVALID_PARAMS, message: text, data: markRefusal(refusal) } };
  const resultType: JsonObject = readRevision(request.params) === undefined ? {} : { resultType: 'complete' };
  return { result: { content: [{ type: 'text', text }], isError: true, ...resultType, ...markRefusal(refusal) } };
}
