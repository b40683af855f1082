import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import { dirname, join } from 'node:path';
import {
  asList,
  canonical,
  computeDigest,
  enforce,
  Failure,
  type Json,
  type Manifest,
  own,
  parseJson,
  quote,
  readSnapshotJson,
  sha256,
  toSnapshot,
} from '../core/model/index.js';
import { findCeiling, findDifferingLeaves, policyShape } from '../core/rules/index.js';
import { displayPath, readIfPresent, readStored, readText } from '../files/index.js';
import type { Config } from './config/config.js';
import { toFileName } from './config/files.js';
import { readTerms, type Terms } from './terms.js';

const PAYLOAD_TYPE = 'application/vnd.driftgate.snapshot+json';
/** Each signature that is tried hashes the whole payload. */
const MAX_SIGNATURES = 16;

/** Each variant has a signature of its own, beside the snapshot at `path` that it shares. */
export function signaturePath({ name, path }: Pick<SignatureSubject, 'name' | 'path'>): string {
  return join(dirname(path), `${toFileName(name)}.json.dsse`);
}

async function readKey(path: string, kind: 'private' | 'public'): Promise<KeyObject> {
  const pem = await readText(path);
  let key: KeyObject;
  try {
    key = kind === 'private' ? createPrivateKey(pem) : createPublicKey(pem);
  } catch {
    throw new Failure(`${displayPath(path)} is not a ${kind} key in PEM form without a passphrase`);
  }
  if (key.asymmetricKeyType === 'ed25519') return key;
  throw new Failure(`${displayPath(path)} is not an Ed25519 key; make one with \`openssl genpkey -algorithm ed25519\``);
}

export function readKeys(paths: string[], kind: 'private' | 'public'): Promise<KeyObject[]> {
  return Promise.all(paths.map((path) => readKey(path, kind)));
}

/** What one signature covers. */
interface SignatureSubject {
  config: Config;
  /** The server's name. */
  name: string;
  /** The snapshot's path. */
  path: string;
  manifest: Manifest;
}

/** Version 2.0 signed the policy as this digest alone. It is still written, since guards are not upgraded all at once. */
function digestPolicy(name: string, { policy, mask, setup = [] }: Terms): string {
  return computeDigest({
    deny: (policy.deny ?? []).map(({ tool, reason = '' }) => canonical([tool, reason])).sort(),
    sunset: policy.sunset ?? {},
    ceiling: findCeiling(policy, name) as Json,
    mask,
    setup: setup as Json,
  });
}

/** DSSE's pre-authentication encoding. */
function encodeForSigning(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** Guards take no signature that is older than their last, so a new one must be later even if a clock was wrong. */
async function chooseTime(subject: SignatureSubject, keys: KeyObject[]): Promise<string> {
  const open = (text: string, path: string): Json => openEnvelope(text, path, keys);
  const { value: replaced } = await readStored(signaturePath(subject), readIfPresent, open);
  const replacedAt = Date.parse(String(own(replaced, 'time'))) || 0;
  return new Date(Math.max(Date.now(), replacedAt + 1)).toISOString();
}

/** The text of a DSSE envelope with one signature for each key. It holds all that a guard needs. */
export async function signSnapshot(subject: SignatureSubject, keys: KeyObject[]): Promise<string> {
  if (keys.length > MAX_SIGNATURES) throw new Failure(`an envelope takes at most ${MAX_SIGNATURES} keys`);
  const { config, name, manifest } = subject;
  const terms = readTerms(config, name, manifest);
  const snapshot = toSnapshot(manifest);
  const payload = Buffer.from(
    canonical({
      server: name,
      time: await chooseTime(subject, keys),
      snapshot: computeDigest(snapshot),
      policy: digestPolicy(name, terms),
      manifest: snapshot,
      terms: terms as unknown as Json,
    }),
  );
  const signatures = keys.map((key) => ({
    keyid: `sha256:${sha256(createPublicKey(key).export({ type: 'spki', format: 'der' }))}`,
    sig: sign(null, encodeForSigning(payload), key).toString('base64'),
  }));
  const envelope = JSON.stringify(
    { payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures },
    null,
    2,
  );
  enforce('bytes', envelope.length + 1, `the signed snapshot of ${quote(name)}`);
  return `${envelope}\n`;
}

function decodeField(holder: Json, field: string): Buffer {
  const encoded = own(holder, field);
  return Buffer.from(typeof encoded === 'string' ? encoded : '', 'base64');
}

/** The payload of an envelope that one of the keys has signed. `source` names the envelope in errors. */
export function openEnvelope(text: string, source: string, keys: KeyObject[]): Json {
  const envelope = parseJson(text, source);
  const payload = decodeField(envelope, 'payload');
  const message = encodeForSigning(payload);
  const signatures = asList(own(envelope, 'signatures')).slice(0, MAX_SIGNATURES);
  const isGood = (one: Json): boolean => keys.some((key) => verify(null, message, key, decodeField(one, 'sig')));
  if (own(envelope, 'payloadType') !== PAYLOAD_TYPE || !signatures.some(isGood))
    throw new Failure(`${source} holds no good signature by ${keys.length > 1 ? 'any of these keys' : 'this key'}`);
  return parseJson(payload.toString(), source);
}

/** What a guard holds one server to. */
export interface AcceptedPins {
  manifest: Manifest;
  terms: Terms;
  /** When it was signed. A signature from before version 3.0 has no time. */
  time?: string;
}

/** Reads the manifest and the terms of the server `name` from a payload alone. */
export function readPayload(payload: Json, source: string, name: string): AcceptedPins {
  const server = String(own(payload, 'server'));
  if (server !== name && toFileName(server) !== name)
    throw new Failure(
      `${source} is a signature for another server: ${quote(server)}, not ${quote(name)}; check the URL and \`--server\``,
    );
  const time = own(payload, 'time');
  if (typeof time !== 'string')
    throw new Failure(`${source} is from before version 3.0 and does not hold the snapshot; sign it again`);
  const terms = own(payload, 'terms') as unknown as Terms;
  // To ignore a key of a later version could lift a restriction.
  if (!policyShape.safeParse(terms?.policy).success)
    throw new Failure(`${source} has a policy that this driftgate cannot read; upgrade driftgate`);
  const policy = { ...terms.policy, ceiling: { [name]: findCeiling(terms.policy, server) } };
  return { manifest: readSnapshotJson(own(payload, 'manifest') ?? null, source), terms: { ...terms, policy }, time };
}

/** Throws unless the payload is that of this snapshot and config. Returns a warning if it does not cover them whole. */
function checkPayload(payload: Json, subject: SignatureSubject): string | undefined {
  const { config, name, path, manifest } = subject;
  const file = displayPath(signaturePath(subject));
  const changed = (what: string): Failure => new Failure(`${what} changed after it was signed`);
  if (own(payload, 'server') !== name) throw new Failure(`${file} is a signature for another server`);
  if (own(payload, 'snapshot') !== computeDigest(toSnapshot(manifest))) throw changed(displayPath(path));
  if (own(payload, 'policy') === undefined)
    return `${file} is from before version 2.0 and does not cover the policy; sign it again`;
  const terms = readTerms(config, name, manifest);
  const hasTime = own(payload, 'time') !== undefined;
  // Version 2.0 hashed `setup` with its credentials, which a published digest would let anyone guess.
  const { setup } = hasTime ? terms : (config.targets.find((target) => target.name === name)?.entry ?? {});
  if (own(payload, 'policy') !== digestPolicy(name, { ...terms, setup }))
    throw changed(`the policy for ${quote(name)}`);
  if (!hasTime) return `${file} is from before version 3.0 and does not cover the command or the time; sign it again`;
  // The order of `deny` means nothing, and the digest has covered its entries.
  const signed = own(payload, 'terms');
  const now = { ...terms, policy: { ...terms.policy, deny: own(own(signed, 'policy'), 'deny') } } as unknown as Json;
  const [leaf] = findDifferingLeaves({ before: signed, after: now });
  if (leaf)
    throw changed(
      `the ${quote(
        leaf.keys
          .filter((key) => key !== 'launch')
          .slice(0, 2)
          .join('.'),
      )} of ${quote(name)}`,
    );
  return undefined;
}

/** Whether there is a signature beside the snapshot that a guard would no longer take, whoever made it. */
export async function hasStaleSignature(subject: SignatureSubject): Promise<boolean> {
  const check = (text: string, path: string): unknown =>
    checkPayload(parseJson(decodeField(parseJson(text, path), 'payload').toString(), path), subject);
  return (await readStored(signaturePath(subject), readIfPresent, check)).fault !== undefined;
}

/** Throws unless the envelope beside a snapshot is signed by one of the keys, and fits the snapshot and the config. */
export async function checkSignature(
  subject: SignatureSubject,
  keys: KeyObject[],
): Promise<{ envelope: string; payload: Json; warning?: string }> {
  const file = displayPath(signaturePath(subject));
  const envelope = await readIfPresent(signaturePath(subject));
  if (envelope === undefined) throw new Failure(`${displayPath(subject.path)} is not signed: ${file} does not exist`);
  const payload = openEnvelope(envelope, file, keys);
  return { envelope, payload, warning: checkPayload(payload, subject) };
}
