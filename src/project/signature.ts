import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import type { Manifest } from '../core/model/index.js';
import {
  asList,
  canonical,
  computeDigest,
  Failure,
  type Json,
  own,
  parseJson,
  sha256,
  toSnapshot,
} from '../core/model/index.js';
import { displayPath, readIfPresent, readText } from '../files/index.js';

const PAYLOAD_TYPE = 'application/vnd.driftgate.snapshot+json';

export function signaturePath(snapshot: string): string {
  return `${snapshot}.dsse`;
}

export async function readKey(path: string, kind: 'private' | 'public'): Promise<KeyObject> {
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

function buildPayload(server: string, manifest: Manifest): Buffer {
  return Buffer.from(canonical({ server, snapshot: computeDigest(toSnapshot(manifest)) }));
}

/** DSSE's pre-authentication encoding. */
function encodeForSigning(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** The text of a DSSE envelope. */
export function signSnapshot(server: string, manifest: Manifest, key: KeyObject): string {
  const payload = buildPayload(server, manifest);
  const keyid = `sha256:${sha256(createPublicKey(key).export({ type: 'spki', format: 'der' }))}`;
  const signatures = [{ keyid, sig: sign(null, encodeForSigning(payload), key).toString('base64') }];
  return `${JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures }, null, 2)}\n`;
}

function decodeField(holder: Json, field: string): Buffer {
  const encoded = own(holder, field);
  return Buffer.from(typeof encoded === 'string' ? encoded : '', 'base64');
}

/**
 * Whether a DSSE envelope's payload matches this snapshot. This detects an outdated signature, but does not verify who
 * signed. False for an unreadable envelope.
 */
export function signatureFits(envelopeText: string, server: string, manifest: Manifest): boolean {
  try {
    const envelope = parseJson(envelopeText, 'the signature');
    return (
      own(envelope, 'payloadType') === PAYLOAD_TYPE &&
      decodeField(envelope, 'payload').equals(buildPayload(server, manifest))
    );
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/** What is wrong with the signature beside `snapshot`; `undefined` if it is good. */
export async function checkSignature(
  server: string,
  manifest: Manifest,
  snapshot: string,
  key: KeyObject,
): Promise<string | undefined> {
  const name = displayPath(signaturePath(snapshot));
  const text = await readIfPresent(signaturePath(snapshot));
  if (text === undefined) return `${displayPath(snapshot)} is not signed: ${name} does not exist`;
  const envelope = parseJson(text, name);
  const payload = decodeField(envelope, 'payload');
  const signed =
    own(envelope, 'payloadType') === PAYLOAD_TYPE &&
    asList(own(envelope, 'signatures')).some((one) =>
      verify(null, encodeForSigning(payload), key, decodeField(one, 'sig')),
    );
  if (!signed) return `${name} holds no good signature by this key`;
  if (payload.equals(buildPayload(server, manifest))) return undefined;
  const renamed = own(parseJson(payload.toString(), name), 'server') !== server;
  return renamed ? `${name} is a signature for another server` : `${displayPath(snapshot)} changed after it was signed`;
}
