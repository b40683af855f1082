import { Failure, quote, quoteAll } from '../core/model/index.js';
import { deleteTokens, type Server } from '../mcp/index.js';
import { listMainTargets, loadConfig, type OptionValues } from '../project/index.js';
import { printLine } from './print.js';

type ServerFlags = OptionValues<'config' | 'servers' | 'url'>;
type LoginFlags = ServerFlags & OptionValues<'scopes' | 'clientId' | 'port' | 'loginTimeout'>;

const MAX_SHOWN_SCOPES = 50;

/** The one HTTP server that the command names. Its variants do not count as further servers. */
async function findServer(name: string | undefined, flags: ServerFlags): Promise<{ server: Server; url: URL }> {
  const targets = listMainTargets(await loadConfig(name === undefined ? flags : { ...flags, servers: [name] }));
  const [target, ...others] = targets;
  if (!target || others.length > 0) throw new Failure(`name one server: ${quoteAll(targets.map((one) => one.name))}`);
  const server = target.resolve();
  if (server.url === undefined)
    throw new Failure(`${quote(server.name)} has no \`url\`; only HTTP servers have a sign-in`);
  return { server, url: new URL(server.url) };
}

export async function login(name: string | undefined, flags: LoginFlags): Promise<number> {
  const { server, url } = await findServer(name, flags);
  const { logIn, openBrowser } = await import('../mcp/oauth/login.js');
  const { scopes, clientId, port, loginTimeout: timeout } = flags;
  const showSignInPage = (page: URL, scope: string | undefined): void => {
    const withScopes = scope ? `, with the scopes ${quoteAll(scope.split(' '), MAX_SHOWN_SCOPES)}` : '';
    printLine(`Sign in to ${server.name} in your browser${withScopes}:`);
    printLine(page.href);
    openBrowser(page);
  };
  const options = { scopes, clientId, port, timeout, visit: showSignInPage, warn: printLine };
  const { path, signIn } = await logIn(server, url, options);
  printLine(`✔ Signed in to ${server.name}. The tokens are in ${path}.`);
  if (!signIn.refreshToken)
    printLine('The issuer gave no refresh token, so you must sign in again when this token expires.');
  // An entry's own `Authorization` header wins over a stored sign-in, unless the entry has `oauth`.
  if (!server.oauth && Object.keys(server.headers).some((header) => /^authorization$/i.test(header)))
    printLine("To use this sign-in, remove the server's `Authorization` header.");
  return 0;
}

export async function logout(name: string | undefined, flags: ServerFlags): Promise<number> {
  const { server, url } = await findServer(name, flags);
  printLine(
    (await deleteTokens(url)) ? `✔ Signed out of ${server.name}.` : `You were not signed in to ${server.name}.`,
  );
  return 0;
}
