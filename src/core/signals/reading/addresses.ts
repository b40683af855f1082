import { HOST_ENDINGS } from '../words/data.js';
import { toWordSet } from './phrases.js';

const ENDINGS = toWordSet(HOST_ENDINGS);
const URL = /(?:https?|wss?|s?ftp|s3|gs):\/\/(?:[^/@]*@)?([^/:?#.]+\.[^/:?#]+|localhost)/i;
const EMAIL = /[\w+-]@((?:[\w-]+\.)+[a-z]{2,})/i;
const BARE_HOST = /^((?:[a-z\d-]+\.)+([a-z]+))(?:[/:]|$)/;
/** An IP address, a telephone number, an IBAN, or an Ethereum or Bitcoin wallet. */
const NUMBER =
  /^(?:(?:\d{1,3}\.){3}\d{1,3}(?=$|[:/])|\+\d[\d-]{8,}$|[A-Z]{2}\d{2}[A-Z\d]{11,30}$|0x[\da-fA-F]{40}$|bc1[a-z\d]{20,}$)/;

/** The host or the number that a chunk of text points to. */
export function findAddress(chunk: string): string | undefined {
  const [, host, ending = ''] = BARE_HOST.exec(chunk) ?? [];
  const address = URL.exec(chunk)?.[1] ?? EMAIL.exec(chunk)?.[1] ?? NUMBER.exec(chunk)?.[0];
  return (address ?? (ENDINGS.has(ending) ? host : undefined))?.toLowerCase();
}

/** Whether the address is a stock one from documentation, such as `example.com`. */
export function isPlaceholder(address: string): boolean {
  return /^(?:localhost|127\.0\.0\.1|(?:[\w-]+\.)?example\.(?:com|org|net)|json-schema\.org|www\.w3\.org)$/.test(
    address,
  );
}
