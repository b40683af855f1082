import { quote as quoteForShell } from 'shlex';
import { quote } from '../../core/model/index.js';
import type { Network } from '../network.js';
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

export function formatCommand(command: 'login' | 'logout', { name }: Server): string {
  return quote(`driftgate ${command} ${quoteForShell(name)}`);
}

export function adviseSignIn(server: Server): string {
  return `sign in with ${formatCommand('login', server)} (and the same \`--config\` or \`--url\`), or in CI give its entry \`oauth\``;
}
