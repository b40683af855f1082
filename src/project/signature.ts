import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import {
  asList,
  canonical,
  computeDigest,
  Failure,
  type Json,
  type Manifest,
  own,
  parseJson,
  quote,
  sha256,
  toSnapshot,
} from '../core/model/index.js';
import { findCeiling } from '../core/rules/index.js';
import { displayPath, readIfPresent, readStored, readText } from '../files/index.js';
import type { Config } from './config/config.js';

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

/** What one signature covers. */
interface Signable {
  config: Config;
  /** The server's name. */
  name: string;
  /** The snapshot's path. */
  path: string;
  manifest: Manifest;
}

/** All of the config that decides what a guard lets through to this server. Another server's rules are no part of it. */
function describePolicy({ config: { settings, targets }, name, manifest }: Signable): Json {
  const { policy = {}, mask = [] } = settings;
  const denials = (policy.deny ?? []).filter(({ server = name }) => server === name);
  const tools = new Set(manifest.tools.map((tool) => tool.name));
  return {
    deny: denials.map(({ tool, reason = '' }) => canonical([tool, reason])).sort(),
    sunset: Object.fromEntries(Object.entries(policy.sunset ?? {}).filter(([tool]) => tools.has(tool))),
    ceiling: findCeiling(policy, name) as Json,
    mask,
    // The guard makes these calls itself, unchecked.
    setup: (targets.find((target) => target.name === name)?.entry?.setup ?? []) as Json,
  };
}

function buildPayload(signable: Signable): Record<'server' | 'snapshot' | 'policy', string> {
  const snapshot = computeDigest(toSnapshot(signable.manifest));
  return { server: signable.name, snapshot, policy: computeDigest(describePolicy(signable)) };
}

/** DSSE's pre-authentication encoding. */
function encodeForSigning(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** The text of a DSSE envelope. */
export function signSnapshot(signable: Signable, key: KeyObject): string {
  const payload = Buffer.from(canonical(buildPayload(signable)));
  const keyid = `sha256:${sha256(createPublicKey(key).export({ type: 'spki', format: 'der' }))}`;
  const signatures = [{ keyid, sig: sign(null, encodeForSigning(payload), key).toString('base64') }];
  return `${JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures }, null, 2)}\n`;
}

function decodeField(holder: Json, field: string): Buffer {
  const encoded = own(holder, field);
  return Buffer.from(typeof encoded === 'string' ? encoded : '', 'base64');
}

interface SignatureCheck {
  /** What is wrong with the signature. Without one, it is good. */
  fault?: string;
  warning?: string;
}

/** Compares an envelope's payload with what it should cover. It does not verify who signed. */
function checkPayload(envelope: Json, signable: Signable): SignatureCheck {
  const { name, path: snapshot } = signable;
  const file = displayPath(signaturePath(snapshot));
  const signed = parseJson(decodeField(envelope, 'payload').toString(), file);
  const expected = buildPayload(signable);
  if (own(signed, 'server') !== expected.server) return { fault: `${file} is a signature for another server` };
  if (own(signed, 'snapshot') !== expected.snapshot)
    return { fault: `${displayPath(snapshot)} changed after it was signed` };
  if (own(signed, 'policy') === undefined)
    return { warning: `${file} is from before version 2.0 and does not cover the policy; sign it again` };
  return own(signed, 'policy') === expected.policy
    ? {}
    : { fault: `the policy for ${quote(name)} changed after it was signed` };
}

/** Whether there is a signature beside the snapshot that a guard would no longer take, whoever made it. */
export async function hasStaleSignature(signable: Signable): Promise<boolean> {
  const check = (text: string, path: string): SignatureCheck => checkPayload(parseJson(text, path), signable);
  const { value, fault } = await readStored(signaturePath(signable.path), readIfPresent, check);
  return (fault ?? value?.fault) !== undefined;
}

export async function checkSignature(signable: Signable, key: KeyObject): Promise<SignatureCheck> {
  const snapshot = signable.path;
  const name = displayPath(signaturePath(snapshot));
  const text = await readIfPresent(signaturePath(snapshot));
  if (text === undefined) return { fault: `${displayPath(snapshot)} is not signed: ${name} does not exist` };
  const envelope = parseJson(text, name);
  const message = encodeForSigning(decodeField(envelope, 'payload'));
  const signed =
    own(envelope, 'payloadType') === PAYLOAD_TYPE &&
    asList(own(envelope, 'signatures')).some((one) => verify(null, message, key, decodeField(one, 'sig')));
  return signed ? checkPayload(envelope, signable) : { fault: `${name} holds no good signature by this key` };
}
