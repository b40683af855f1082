import type { Network } from '../http/network.js';
import type { Server } from '../server.js';

/** A server that may be behind OAuth, and the way to reach it and its issuer. */
export interface Resource {
  server: Server;
  url: URL;
  network: Network;
}

/** Issuers are often written with and without a slash at the end. */
export function isSameIssuer(a: string, b: string): boolean {
  return a.replace(/\/$/, '') === b.replace(/\/$/, '');
}
