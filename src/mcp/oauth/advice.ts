import { quote as quoteForShell } from 'shlex';
import { quote } from '../../core/model/index.js';
import type { Server } from '../server.js';

export function formatCommand(command: 'login' | 'logout', { name }: Server): string {
  return quote(`driftgate ${command} ${quoteForShell(name)}`);
}

export function adviseSignIn(server: Server): string {
  return `sign in with ${formatCommand('login', server)} (and the same \`--config\` or \`--url\`), or in CI give its entry \`oauth\``;
}
