// `policy.ceiling.NAME.scopes`: the most scopes that a server's token may hold.

import { Failure, quoteAll } from '../../core/model/index.js';
import type { Server } from '../server.js';
import { formatCommand } from './resource.js';
import type { SignIn } from './store.js';

/** It only makes an issuer give a refresh token. */
const OFFLINE = 'offline_access';

/** What to ask for: the part of `wanted` that the ceiling allows. Asked for nothing, an issuer may grant everything. */
export function limitScope(server: Server, wanted: string | undefined): string | undefined {
  const ceiling = server.readMaxScopes?.();
  if (!ceiling) return wanted;
  const allowed = wanted?.split(' ').filter((scope) => ceiling.includes(scope)) ?? [];
  return (allowed.length > 0 ? allowed : ceiling).join(' ') || undefined;
}

/** Fails if the token was granted more than the ceiling allows, or if nobody knows what it was granted. */
export function assertWithinCeiling(server: Server, { granted, scope }: SignIn): void {
  // Release 2.0 stored only `scope`, which holds what was granted and perhaps more.
  const scopes = (granted ?? scope)?.split(' ').filter(Boolean);
  if (scopes) server.onScopes?.(scopes);
  const ceiling = server.readMaxScopes?.();
  if (!ceiling) return;
  const excess = scopes?.filter((one) => one !== OFFLINE && !ceiling.includes(one));
  if (excess?.length === 0) return;
  const problem = excess ? `holds ${quoteAll(excess, 50)} beyond` : 'has unknown scopes, so it may exceed';
  throw new Failure(
    `the token ${problem} the \`scopes\` in \`policy.ceiling\`, and is not used; get one with fewer, by ${formatCommand('login', server)} or the entry's \`oauth.scopes\``,
  );
}
