import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Failure } from '../src/core/model/index.ts';
import { waitForLock } from '../src/files/index.ts';
import { deleteTokens, TokenFile } from '../src/mcp/index.ts';
import { isolateEnvironment, openChannel } from './support/channel.js';
import { takeSnapshots } from './support/direct.js';
import { CLIENT_SECRET, serve, startHosted, startIssuer } from './support/hosted.js';
import { CLI, cli, inProject, read, scratch, start, until, write } from './support/run.js';
import { click, findLink, signIn } from './support/sign-in.js';
import { SERVER, snapshotted, tool } from './support/tools.js';

const BROWSER = `node "${inProject('test/fixtures/person.js')}"`;
const SNAPSHOT = '.driftgate/billing.json';
const posix = process.platform !== 'win32';

isolateEnvironment();
afterEach(() => vi.useRealTimers());

async function startVendor(context, tools = [tool('get_invoice')]) {
  const issuer = await startIssuer(context);
  const hosted = await startHosted(context, { tools, issuer });
  const oauth = { issuer: issuer.url, clientId: 'ci', clientSecret: CLIENT_SECRET };
  return { issuer, hosted, oauth, open: (entry) => openChannel(context, hosted.url, entry) };
}

/** A project with the one server `billing`, and the way to run the command line in it. */
function createProject(entry) {
  const cwd = scratch({ 'driftgate.json': { mcpServers: { billing: { settle: 0, ...entry } } } });
  const env = { XDG_STATE_HOME: process.env.XDG_STATE_HOME, BROWSER };
  return { cwd, run: (args, more) => cli(cwd, args, { ...env, ...more }) };
}

const listFiles = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

function passTime(seconds) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + seconds * 1000 });
}

describe('a person', () => {
  test('is told how to sign in, signs in with the browser, and signs out', async (context) => {
    const { issuer, hosted } = await startVendor(context);
    const { cwd, run } = createProject({ url: hosted.url });
    const refused = { status: 2, stderr: expect.stringMatching(/HTTP 401; sign in with `driftgate login billing`/) };
    expect(await run(['snapshot'])).toMatchObject(refused);

    const login = await run(['login', '--scope', 'write', 'billing']);
    expect(login).toMatchObject({ status: 0, stdout: expect.stringMatching(/scopes `read`.*`write`[\s\S]*Signed in/) });
    const [stored, ...others] = listFiles(process.env.XDG_STATE_HOME);
    expect([read(stored), others]).toEqual([expect.stringContaining(issuer.tokens[1]), []]);
    if (posix) expect([stored, join(stored, '..')].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
    for (const token of issuer.tokens) expect(login.stdout + login.stderr).not.toContain(token);

    await takeSnapshots(cwd);
    expect(read(cwd, SNAPSHOT)).toContain('get_invoice');
    expect(await run(['logout', 'billing'])).toMatchObject({ status: 0, stdout: '✔ Signed out of billing.\n' });
    expect(listFiles(process.env.XDG_STATE_HOME)).toEqual([]);
  });

  test('who denies access gets an error, and nothing is stored', async (context) => {
    const { hosted } = await startVendor(context);
    await expect(signIn(hosted, {}, { visit: click('Deny') })).rejects.toThrow('`access_denied`');
    await expect(signIn(hosted, {}, { scopes: ['admin'] })).rejects.toThrow('`invalid_scope`');
    await expect(signIn(hosted, {}, { visit() {}, timeout: 0.01 })).rejects.toThrow('nobody signed in');
    expect(listFiles(process.env.XDG_STATE_HOME)).toEqual([]);
  });

  test('is not signed in by a visit with another `state`', async (context) => {
    const { hosted } = await startVendor(context);
    const seen = [];
    async function visit(page) {
      const link = await findLink(page, 'Allow');
      seen.push((await fetch(link.replace(/code=.*/, 'code=other&state=other'))).status);
      await fetch(link);
    }
    await signIn(hosted, {}, { visit, warn: (line) => seen.push(line) });
    expect(seen).toEqual([expect.stringContaining('`state`'), 400]);
  });

  test('uses a registered client if one is named', async (context) => {
    const { issuer, hosted, oauth, open } = await startVendor(context);
    await signIn(hosted, {}, { clientId: 'public' });
    const { path } = await signIn(hosted, { oauth });
    await open({ oauth }).greet();
    expect(issuer.paths).not.toContain('/register');
    expect(issuer.grants).toEqual(['authorization_code', 'authorization_code']);
    expect(read(path)).not.toContain(CLIENT_SECRET);
  });

  test("who lacks the CI's secret signs in, and uses the same entry", async (context) => {
    const { hosted, oauth, open } = await startVendor(context);
    const entry = { oauth: { ...oauth, clientSecret: undefined }, missingCredential: new Failure('it is not set') };
    await expect(open(entry).greet()).rejects.toThrow('it is not set; or sign in with `driftgate login billing`');
    await signIn(hosted, entry);
    await open(entry).greet();
    expect(hosted.opened).toBe(1);
  });

  test('is asked at the next login for a scope that the server has since demanded', async (context) => {
    const { hosted, open } = await startVendor(context);
    await signIn(hosted);
    const client = open();
    await client.greet();
    hosted.required = ['write'];
    await expect(client.ask('ping')).rejects.toThrow(/HTTP 403.*lacks a scope.*`driftgate login billing` again/);
    hosted.required = [];
    expect((await signIn(hosted)).signIn.scope).toBe('read write');
    hosted.required = ['read', 'write'];
    expect(await client.ask('ping')).toHaveProperty('result');
  });

  test('cannot sign in to a server that does not ask for it', async (context) => {
    const url = await serve(
      context,
      createServer((_request, response) => response.writeHead(404).end()),
    );
    await expect(signIn({ url })).rejects.toThrow('does not ask for OAuth');
  });
});

describe('CI', () => {
  test('signs in with client credentials; a new scope is a finding, and no token is written down', async (context) => {
    const { issuer, hosted, oauth } = await startVendor(context, [tool('a', {}, { description: 'For $(TOKEN).' })]);
    const entry = { url: hosted.url, oauth: { ...oauth, clientSecret: '${BILLING_SECRET}', scopes: ['read'] } };
    const { cwd, run } = createProject(entry);
    const env = { BILLING_SECRET: CLIENT_SECRET };
    const snapshot = await run(['snapshot'], env);
    expect(snapshot).toMatchObject({ status: 0 });
    hosted.advertised = ['write', 'read'];
    const check = await run(['check', '--format', 'json'], env);
    expect(check.status).toBe(1);
    expect(check.report.findings).toMatchObject([{ label: 'widened', message: expect.stringContaining('write') }]);
    const written = JSON.stringify([snapshot, check, read(cwd, SNAPSHOT)]);
    for (const secret of [CLIENT_SECRET, ...issuer.tokens]) expect(written).not.toContain(secret);
    expect(listFiles(process.env.XDG_STATE_HOME)).toEqual([]);
  });

  test('signs in with a refresh token, and keeps the one that the issuer rotates it to', async (context) => {
    const { issuer, open } = await startVendor(context);
    const oauth = { issuer: issuer.url, clientId: 'public', refreshToken: issuer.issue(['read']).refresh_token };
    await open({ oauth }).greet();
    await open({ oauth }).greet();
    issuer.expireAccessTokens();
    await open({ oauth }).greet();
    expect(issuer.grants).toEqual(['refresh_token', 'refresh_token']);
    vi.stubEnv('XDG_STATE_HOME', scratch());
    await expect(open({ oauth }).greet()).rejects.toThrow('was used already; set a new `oauth.refreshToken`');
  });

  test('gets the same issuers and scopes to pin as a person does', async (context) => {
    const { issuer, hosted, oauth, open } = await startVendor(context);
    const readPins = async (entry) => {
      const client = open(entry);
      await client.greet();
      return client.channel.readAuthorization();
    };
    hosted.advertised = ['write'];
    const pins = { issuers: [`${issuer.url}/`], scopes: ['read', 'write'] };
    const headers = { Authorization: `Bearer ${issuer.issue(['read']).access_token}` };
    expect([await readPins({ headers }), await readPins({ headers, oauth: {} })]).toEqual([undefined, pins]);
    await signIn(hosted);
    expect([await readPins({ oauth }), await readPins()]).toEqual([pins, pins]);

    hosted.open = true;
    const signedIn = [await readPins(), await readPins({ oauth: {} })];
    await deleteTokens(new URL(hosted.url));
    expect([await readPins(), await readPins({ oauth: {} })]).toEqual(signedIn);
    expect(signedIn).toEqual([undefined, { ...pins, scopes: ['write'] }]);
  });

  test('loads no OAuth and no HTTP client to check a stdio server', async () => {
    const cwd = await snapshotted({ tools: [tool('a')] });
    const record =
      "process.on('exit', () => require('fs').writeFileSync('loaded', Object.keys(require.cache).join('\\n')))";
    write(cwd, { 'record.cjs': record });
    expect(await start(['-r', './record.cjs', CLI, 'check', ...SERVER], { cwd }).done).toMatchObject({ status: 0 });
    const count = (paths, mark) => paths.filter((path) => read(path).includes(mark)).length;
    const [loaded, built] = [read(cwd, 'loaded').split('\n'), listFiles(inProject('dist'))];
    for (const mark of ['code_challenge', 'grant_type', 'the token store', 'UND_ERR_HEADERS_TIMEOUT'])
      expect([mark, count(loaded, mark), count(built, mark) > 0]).toEqual([mark, 0, true]);
  });
});

describe('renewal', () => {
  test.for(['login', 'client credentials'])(
    'with %s, a token is renewed once for many requests',
    async (way, context) => {
      const { issuer, hosted, oauth, open } = await startVendor(context);
      if (way === 'login') await signIn(hosted);
      const client = open(way === 'login' ? {} : { oauth });
      await client.greet();
      const callThrice = () => Promise.all([1, 2, 3].map(() => client.ask('tools/call', { name: 'get_invoice' })));
      issuer.expireAccessTokens();
      await callThrice();
      expect(issuer.grants).toHaveLength(2);
      passTime(3_570);
      await callThrice();
      expect([issuer.grants.length, hosted.calls.length]).toEqual([3, 6]);
    },
  );

  test('clients that share a store spend a refresh token once', async (context) => {
    const { issuer, hosted, open } = await startVendor(context);
    await signIn(hosted);
    const clients = [open(), open(), open(), open()];
    for (const client of clients) await client.greet();
    issuer.expireAccessTokens();
    issuer.holdRefreshFor(4);
    for (const reply of await Promise.all(clients.map(({ ask }) => ask('ping'))))
      expect(reply).toHaveProperty('result');
    expect(issuer.grants).toEqual(['authorization_code', 'refresh_token']);
  });

  test('a token that is still valid outlasts an outage of the issuer', async (context) => {
    const { issuer, oauth, open } = await startVendor(context);
    const client = open({ oauth });
    await client.greet();
    issuer.intercept = (_request, response) => response.sendStatus(503);
    passTime(3_570);
    expect(await client.ask('ping')).toHaveProperty('result');
    issuer.expireAccessTokens();
    await expect(client.ask('ping')).rejects.toThrow('the issuer answered HTTP 503');
    issuer.intercept = undefined;
    expect(await client.ask('ping')).toHaveProperty('result');
  });

  test('an open connection follows a revocation, a new login and a logout', async (context) => {
    const { issuer, hosted, open } = await startVendor(context);
    await signIn(hosted);
    const client = open();
    await client.greet();
    issuer.expireAccessTokens();
    issuer.revokeRefreshTokens();
    await expect(client.ask('ping')).rejects.toThrow('revoked; sign in again with `driftgate login billing`');
    await signIn(hosted);
    expect(await client.ask('ping')).toHaveProperty('result');
    await deleteTokens(new URL(hosted.url));
    await expect(client.ask('ping')).rejects.toThrow('HTTP 401; sign in with');
  });

  test('a server that refuses every token causes one renewal, and then an error', async (context) => {
    const { issuer, hosted, oauth, open } = await startVendor(context);
    hosted.issuer = { ...issuer, verifyAccessToken: () => issuer.verifyAccessToken('another') };
    await expect(open({ oauth }).greet()).rejects.toThrow("HTTP 401; it does not accept the issuer's token");
    expect(issuer.grants).toHaveLength(2);
  });

  test("the store's lock passes over a dead process, and waits for one on another host", async () => {
    const folder = scratch();
    const { pid } = spawnSync(process.execPath, ['--version']);
    const [dead, remote] = [`a.lock/${pid}-1@${encodeURIComponent(hostname())}`, `a.lock/${pid}-2@elsewhere`];
    write(folder, { [dead]: '', [remote]: '' });
    const acquired = vi.fn();
    waitForLock(join(folder, 'a')).then(acquired);
    await new Promise(setImmediate);
    expect(acquired).not.toHaveBeenCalled();
    passTime(61);
    await until(() => acquired.mock.calls.length > 0);
    expect(existsSync(join(folder, dead))).toBe(false);
  });
});

describe('bad input', () => {
  test('a wrong secret is named, and not repeated', async (context) => {
    const { hosted, oauth } = await startVendor(context);
    const { run } = createProject({ url: hosted.url, oauth: { ...oauth, clientSecret: 'wrong-secret-77' } });
    const { status, stdout, stderr } = await run(['snapshot']);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/`invalid_client`.*`oauth.clientSecret`/)]);
    expect(stdout + stderr).not.toContain('wrong-secret-77');
  });

  test('a scope that the issuer or the server refuses is named as the cause', async (context) => {
    const { oauth, open } = await startVendor(context);
    const greet = (scopes) => open({ oauth: { ...oauth, scopes } }).greet();
    await expect(greet(['admin'])).rejects.toThrow(/`invalid_scope`.*`oauth.scopes`/);
    await expect(greet(['write'])).rejects.toThrow(/HTTP 403; the token lacks a scope.*`oauth.scopes`/);
  });

  test('an issuer that the server newly names is sent nothing', async (context) => {
    const { issuer, hosted, oauth, open } = await startVendor(context);
    await signIn(hosted);
    const other = await startIssuer(context);
    hosted.issuer = other;
    const refreshing = { ...oauth, clientSecret: undefined, refreshToken: issuer.issue(['read']).refresh_token };
    for (const attempt of [() => open({ oauth }).greet(), () => open({ oauth: refreshing }).greet()])
      await expect(attempt()).rejects.toThrow('another issuer than `oauth.issuer`, so no credentials were sent');
    await expect(signIn(hosted, { oauth })).rejects.toThrow('another issuer than `oauth.issuer`');
    await expect(open().greet()).rejects.toThrow('another issuer than the one that you signed in at');
    expect([other.paths, issuer.grants]).toEqual([[], ['authorization_code']]);
  });

  test('an issuer cannot pass the credentials on by a redirect, or under another name', async (context) => {
    const { issuer, oauth, open } = await startVendor(context);
    const other = await startIssuer(context);
    issuer.intercept = ({ path }, response) =>
      path === '/token' && response.writeHead(307, { location: `${other.url}/token` }).end();
    await expect(open({ oauth }).greet()).rejects.toThrow('gave no token');
    const metadata = await (await fetch(`${other.url}/.well-known/oauth-authorization-server`)).json();
    issuer.intercept = (_request, response) => response.json(metadata);
    await expect(open({ oauth }).greet()).rejects.toThrow('does not identify itself as the expected issuer');
    expect(other.paths).not.toContain('/token');
  });

  test('a malformed token answer is not repeated', async (context) => {
    const { issuer, oauth, open } = await startVendor(context);
    for (const body of ['access_token=leaky-token', '{"access_token":"leaky-token"}']) {
      issuer.intercept = ({ path }, response) => path === '/token' && response.send(body);
      const failure = await open({ oauth })
        .greet()
        .catch((error) => error);
      expect(failure.message).toContain('cannot use to sign in');
      expect(failure.serverText).not.toContain('leaky');
    }
  });

  test("a token that the server's refusal repeats is redacted", async (context) => {
    const { issuer, hosted, oauth, open } = await startVendor(context);
    const stranger = await startIssuer(context);
    hosted.issuer = { ...issuer, verifyAccessToken: stranger.verifyAccessToken };
    const { message, serverText } = await open({ oauth })
      .greet()
      .catch((error) => error);
    expect(serverText).toContain('<secret> is not valid');
    expect(message + serverText).not.toContain('access-');
  });

  test('a damaged token store is named, and a logout or a login repairs it', async (context) => {
    const { hosted, open } = await startVendor(context);
    const { path } = await signIn(hosted);
    const whole = read(path);
    for (const damaged of [
      whole.slice(0, -40),
      whole.replace('"access-', '" access-'),
      '',
      '[]',
      Buffer.of(0xff, 0xfe),
    ]) {
      writeFileSync(path, damaged);
      const { message } = await open()
        .greet()
        .catch((error) => error);
      expect(message).toMatch(/^the token store cannot be read: .*\.json.*`driftgate logout/);
      expect(message).not.toContain('access-');
    }
    writeFileSync(path, `\ufeff${whole.replaceAll('\n', '\r\n')}`);
    await open().greet();
    writeFileSync(path, '{');
    await signIn(hosted);
    await open().greet();
    writeFileSync(path, '{');
    expect(await deleteTokens(new URL(hosted.url))).toBe(true);
    await expect(open().greet()).rejects.toThrow('HTTP 401');
  });

  test('a store that cannot be written is an error before the refresh token is spent', async (context) => {
    const { issuer, hosted, open } = await startVendor(context);
    const oauth = { issuer: issuer.url, clientId: 'public', refreshToken: issuer.issue(['read']).refresh_token };
    const { path } = new TokenFile(new URL(hosted.url), oauth.refreshToken);
    write(dirname(path), { [`${basename(path)}.lock`]: 'in the way' });
    await expect(open({ oauth }).greet()).rejects.toThrow(/the token store .* cannot be written/);
    expect(issuer.grants).toEqual([]);
    vi.stubEnv('XDG_STATE_HOME', scratch({ 'driftgate/tokens': 'not a folder' }));
    await expect(deleteTokens(new URL(hosted.url))).rejects.toThrow(/the token store .* cannot be written/);
  });

  test("one server's token goes to no other", async (context) => {
    const { issuer, hosted } = await startVendor(context);
    await signIn(hosted);
    const neighbour = await startHosted(context, { tools: [], issuer });
    await expect(openChannel(context, neighbour.url).greet()).rejects.toMatchObject({
      serverText: expect.stringContaining('Missing Authorization header'),
    });
  });
});

test.for([[undefined], [[]], [['plain']]])(
  'a login stops at an issuer whose PKCE methods are %j',
  async ([methods], context) => {
    const { issuer, hosted } = await startVendor(context);
    const metadata = await (await fetch(`${issuer.url}/.well-known/oauth-authorization-server`)).json();
    issuer.intercept = (request, response) =>
      request.path.includes('well-known') && response.json({ ...metadata, code_challenge_methods_supported: methods });
    const { status, stderr } = await createProject({ url: hosted.url }).run(['login']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('does not list the PKCE method') });
    expect(issuer.paths.filter((path) => !path.includes('well-known'))).toEqual([]);
  },
);
