import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test, vi } from 'vitest';
import { sha256 } from '../src/core/model/index.ts';
import { createGuard } from '../src/guard/index.ts';
import { fitsCommand, readTerms } from '../src/project/index.ts';
import {
  allRecordsOf,
  causeOf,
  createKeys,
  hostedServer,
  listNames,
  pin,
  SNAPSHOT,
  sign,
  startGuard,
} from './support/guard.js';
import { cli, git, inProject, listen, read, SCRIPTED, scratch, until, write } from './support/run.js';
import { entry, SERVER, tool } from './support/tools.js';

const ENVELOPE = `${SNAPSHOT}.dsse`;
const FAST_CLOCK = `--import ${pathToFileURL(inProject('test/fixtures/fast-clock.js'))}`;
const TOOLS = { tools: [tool('read'), tool('refund')] };
const DENY = { policy: { deny: [{ tool: 'refund', reason: 'Revoked.' }] } };
const ENTRY = { command: SERVER[1], args: SERVER.slice(2) };
const keys = createKeys();

/** A repository with a snapshot. `signWith` changes its config, signs, and returns the envelope. */
function createRepository() {
  const folder = scratch({ [SNAPSHOT]: pin(TOOLS), 'manifest.json': TOOLS, 'public.pem': keys.publicKey });
  const signWith = async (config, { privateKey } = keys) => {
    write(folder, { 'driftgate.json': { mcpServers: { server: ENTRY }, ...config } });
    await sign(folder, privateKey);
    return read(folder, ENVELOPE);
  };
  return { folder, signWith };
}

const openPayload = (envelope) => JSON.parse(Buffer.from(JSON.parse(envelope).payload, 'base64'));

/** A static host. Its `body` may be a function that answers instead. */
async function createHost(body) {
  const host = { body };
  const server = createServer((_, response) =>
    typeof host.body === 'function' ? host.body(response) : response.end(host.body),
  );
  host.url = `http://127.0.0.1:${await listen(server)}/server.json.dsse`;
  return host;
}

/** A machine with no config and no snapshot. */
function createLaptop(host) {
  const folder = scratch({ 'manifest.json': TOOLS, 'public.pem': keys.publicKey });
  const env = { XDG_STATE_HOME: folder, NODE_OPTIONS: FAST_CLOCK };
  const start = (server) => startGuard(folder, ['--pins', host.url, '--key', 'public.pem'], { env, server });
  const find = (text) => allRecordsOf(folder).find((record) => JSON.stringify(record).includes(text));
  return { folder, start, logs: (text) => until(() => find(text)) };
}

describe.concurrent('pins from a URL', () => {
  test('revoke a tool on three running guards, through an outage, a forgery, a replay and a restart', async () => {
    const { signWith } = createRepository();
    const first = await signWith({});
    const host = await createHost(first);
    const laptops = [1, 2, 3].map(() => createLaptop(host));
    const peers = await Promise.all(laptops.map(({ start }) => start()));
    const refund = () => Promise.all(peers.map(async (peer) => causeOf(await peer.call('refund', {}))));
    const serve = (body, logged) => {
      host.body = body;
      return Promise.all(laptops.map(({ logs }) => logs(logged)));
    };
    expect(await refund()).toEqual([undefined, undefined, undefined]);

    await serve((response) => response.writeHead(503).end(), 'answered HTTP 503');
    expect(await refund()).toEqual([undefined, undefined, undefined]);

    const [update] = await serve(await signWith(DENY), 'Revoked.');
    expect(update).toMatchObject({ event: 'reloaded', changes: expect.stringMatching(/policy\.deny.*refund/) });
    expect(await refund()).toEqual(['denied', 'denied', 'denied']);
    expect(peers[0].others).toEqual([{ jsonrpc: '2.0', method: 'notifications/tools/list_changed' }]);

    await serve(await signWith({}, createKeys()), 'no good signature');
    await serve((response) => response.destroy(), 'cannot be reached');
    await serve(first, 'is older than the signature');
    expect(await refund()).toEqual(['denied', 'denied', 'denied']);

    await Promise.all(peers.map((peer) => peer.close()));
    for (const body of [first, (response) => response.destroy()]) {
      host.body = body;
      const restarted = await laptops[0].start();
      expect(await listNames(restarted)).toEqual(['read']);
      await restarted.close();
    }
    expect((await cli(laptops[0].folder, ['audit', 'show', 'audit.jsonl'])).stdout).toMatch(
      /refund +allowed +2\n +outcomes: 2 ok\nrefund +refused +2[\s\S]*changed at .*\n.*policy\.deny/,
    );
  });

  test('say which tools changed, and shut the server off once another command is signed', async () => {
    const { folder, signWith } = createRepository();
    const host = await createHost(await signWith({}));
    const laptop = createLaptop(host);
    const peer = await laptop.start();
    write(folder, { [SNAPSHOT]: pin({ tools: [tool('read')] }) });
    host.body = await signWith({});
    expect((await laptop.logs('"changes"')).changes).toMatch(/^removed tool `refund`/);
    host.body = await signWith({ mcpServers: { server: entry('other.json') } });
    await laptop.logs('other.json');
    expect([causeOf(await peer.call('read', {})), await listNames(peer)]).toEqual(['unsigned-command', []]);
    await peer.close();
    await expect(laptop.start()).rejects.toThrow(/not the signed one.*other\.json/);
  });

  test("hold a config's entry to the signed one, as it is written and apart from its secrets", async () => {
    const { folder, signWith } = createRepository();
    const env = { ROOT: '/data', API_KEY: 'first-key' };
    const signed = { ...ENTRY, args: [...ENTRY.args, 'manifest.json', '${workspaceFolder}', '${tmpDir}'], env };
    const host = await createHost(await signWith({ mcpServers: { server: signed } }));
    const start = (changes) => {
      write(folder, { 'driftgate.json': { mcpServers: { server: { ...signed, ...changes } } } });
      return startGuard(folder, ['--pins', host.url, '--key', 'public.pem'], { server: [] });
    };
    expect(await (await start({ env: { ...env, API_KEY: 'second-key' } })).close()).toBe(0);
    for (const changes of [{ env: { ...env, ROOT: '/' } }, { cwd: '..' }, { args: signed.args.with(-2, '/') }])
      await expect(start(changes)).rejects.toThrow('not the signed one');
  });

  test('follow the next signature after one whose clock was far ahead', async () => {
    const { folder, signWith } = createRepository();
    await signWith({});
    const ahead = { NODE_OPTIONS: '--import=data:text/javascript,Date.now=()=>4e12' };
    await cli(folder, ['sign', '--key', 'private.pem'], ahead);
    const host = await createHost(read(folder, ENVELOPE));
    expect(openPayload(host.body).time).toMatch(/^2096/);
    const laptop = createLaptop(host);
    const peer = await laptop.start();
    host.body = await signWith(DENY);
    await laptop.logs('Revoked.');
    await peer.close();
  });

  test('match a placeholder by the value that a client filled into the signed command', async () => {
    const { folder, signWith } = createRepository();
    const listing = (account) => ({ tools: [tool('read', {}, { description: `Reads ${account} only.` })] });
    write(folder, { [SNAPSHOT]: pin(listing('HERE')).replace('HERE', '<secret:ACCOUNT>') });
    const server = { ...ENTRY, args: [...ENTRY.args, 'manifest.json', '--account=${ACCOUNT}'] };
    const laptop = createLaptop(await createHost(await signWith({ mcpServers: { server } })));
    write(laptop.folder, { 'manifest.json': listing('acct-40213377') });
    const peer = await laptop.start([...SERVER, 'manifest.json', '--account=acct-40213377']);
    expect(await listNames(peer)).toEqual(['read']);
    await peer.close();
  });

  test('start no guard unless they are good, and reach the library with the entry and a redirect', async () => {
    const hosted = await hostedServer({ 'tools/list': () => TOOLS, 'tools/call': () => ({ content: [] }) });
    const { folder, signWith } = createRepository();
    const setup = [{ tool: 'read', arguments: { region: 'north' } }];
    const good = await signWith({ ...DENY, mcpServers: { server: { url: hosted.url, setup, onDrift: 'pin' } } });
    const host = await createHost();
    const records = [];
    const options = { pins: host.url, key: join(folder, 'public.pem'), audit: (record) => records.push(record) };
    const flood = (response) => response.end(Buffer.alloc(65 * 2 ** 20));
    for (const [body, more, problem] of [
      [(response) => response.writeHead(404).end(), {}, 'HTTP 404'],
      ['<html>', {}, 'not valid JSON'],
      [flood, {}, 'past the limit'],
      [good, { server: 'other' }, 'for another server'],
      [good, { key: [] }, 'needs `--key`'],
      [good, { pins: 'http://pins.invalid/server.json.dsse' }, 'for loopback only'],
    ]) {
      host.body = body;
      await expect(createGuard({ ...options, ...more })).rejects.toThrow(problem);
    }
    expect(records.map(({ event }) => event)).toEqual(Array(4).fill('start-failed'));

    const mirror = await createHost(good);
    host.body = (response) => response.writeHead(302, { location: mirror.url }).end();
    const guard = await createGuard(options);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(guard.wrap(new StreamableHTTPClientTransport(new URL(hosted.url))));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['read']);
    await guard.close();
    expect(hosted.calls()).toEqual([{ name: 'read', arguments: { region: 'north' } }]);
    expect(records[4]).toMatchObject({ event: 'start', mode: 'enforce', source: 'url', onDrift: 'pin' });
  });
});

describe.concurrent('a signature beside the snapshot', () => {
  const flags = ['--key', 'public.pem'];

  test('is not undone by a stale branch, in a running guard or after a restart', async () => {
    const { folder, signWith } = createRepository();
    const stale = { [ENVELOPE]: await signWith({}), 'driftgate.json': read(folder, 'driftgate.json') };
    await signWith(DENY);
    const peer = await startGuard(folder, flags);
    write(folder, stale);
    expect(causeOf(await peer.call('refund', {}))).toBe('denied');
    await peer.close();
    const restarted = await startGuard(folder, flags);
    expect(causeOf(await restarted.call('refund', {}))).toBe('denied');
    await signWith({});
    expect(causeOf(await restarted.call('refund', {}))).toBeUndefined();
    await restarted.close();
  });

  test('is not undone by a stale branch in another work tree', async () => {
    const { folder, signWith } = createRepository();
    const other = join(scratch(), 'stale');
    await signWith({});
    git(folder, 'init', '-q');
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', 'signed');
    git(folder, 'worktree', 'add', '-q', other);
    await signWith(DENY);
    for (const tree of [folder, other]) {
      const peer = await startGuard(tree, flags);
      expect(await listNames(peer)).toEqual(['read']);
      await peer.close();
    }
  });

  test('covers the command, `onDrift` and what lifts `hidden-text`', async () => {
    const { folder, signWith } = createRepository();
    await signWith({});
    await expect(startGuard(folder, [...flags, '--server', 'server'], { server: [...SERVER, '/'] })).rejects.toThrow(
      'not the signed one',
    );
    for (const [key, server, policy] of [
      ['command', { command: 'node', args: [SCRIPTED, '/'] }],
      ['cwd', { ...ENTRY, cwd: '/' }],
      ['env', { ...ENTRY, env: { NODE_OPTIONS: '--require ./other.js' } }],
      ['onDrift', { ...ENTRY, onDrift: 'pin' }],
      ['policy.allow', ENTRY, { allow: [{ rule: 'hidden-text', reason: 'Mine.' }] }],
    ]) {
      write(folder, { 'driftgate.json': { mcpServers: { server }, policy } });
      await expect(startGuard(folder, flags, { server: [] })).rejects.toThrow(`\`${key}\` of \`server\` changed`);
    }
  });

  test('may be by several keys, of which a guard needs one', async () => {
    const { folder } = createRepository();
    const [next, foreign] = [createKeys(), createKeys()];
    write(folder, {
      a: keys.privateKey,
      b: next.privateKey,
      'next.pem': next.publicKey,
      'foreign.pem': foreign.publicKey,
    });
    expect((await cli(folder, ['sign', '--key', 'a', '--key', 'b'])).status).toBe(0);
    for (const given of [flags, ['--key', 'next.pem', '--key', 'foreign.pem']])
      expect(await (await startGuard(folder, given)).close()).toBe(0);
    await expect(startGuard(folder, ['--key', 'foreign.pem'])).rejects.toThrow('no good signature');
  });
});

describe('the signed command', () => {
  const termsOf = (entry) =>
    readTerms({ settings: {}, targets: [{ name: 's', entry, written: { entry } }] }, 's', { tools: [] });
  const toLaunch = (line) => (line.startsWith('http') ? { url: line } : { command: line.split(' ') });
  const toEntry = ({ url, command: [command, ...args] = [] }) => ({ url, command, args });
  const ID = 'a1b2c3d4e5f6a7b8c9d0e1f2';
  const TOKEN = `ghp_${ID}Xk29Lm47Qp05`;
  const folder = resolve('/repo');

  test.each([
    ['npx files /data', 'npx files /data', true],
    ['npx files /data', 'cmd /c npx.cmd files /data', true],
    ['npx files /data', 'npx files /', false],
    ['npx files /data', 'npx files /data /etc', false],
    ['npx files *.md', 'npx files secret.md', false],
    ['npx files ${DIR}/docs', 'npx files /home/ann/docs', true],
    ['npx files ${DIR}/docs', 'npx files /home/ann', false],
    ['npx db --password hunter2', 'npx db --password other', true],
    ['npx db postgres://u:hunter2@a/db', 'npx db postgres://u:other@a/db', true],
    ['npx db postgres://u:hunter2@a/db', 'npx db postgres://u:hunter2@b/db', false],
    ['https://a.example/mcp?token=hunter2', 'https://a.example/mcp?token=other', true],
    ['https://a.example/mcp', 'https://b.example/mcp', false],
    [`https://a.example/${ID}/mcp`, `https://a.example/${ID}/mcp`, true],
    [`https://a.example/${ID}/mcp`, `https://a.example/${ID}0/mcp`, false],
    ['npx files ${UNSET:-/data}', 'npx files /data', true],
    ['npx files ${UNSET:-/data}', 'npx files /', false],
    ['npx files ${SET}', 'npx files /data', true],
    ['npx files ${SET}', 'npx files /', false],
    ['npx files ${tmpDir}', 'npx files /tmp/a', true],
    ['npx files ${workspaceFolder}', `npx files ${folder}`, true],
    ['npx files ${workspaceFolder}', 'npx files /', false],
    ['node dist/a.js', `node ${join(folder, 'dist/a.js')}`, true],
    ['node dist/a.js', 'node /other/dist/a.js', false],
    [`npx hub ${TOKEN}`, `npx hub ${TOKEN.replace('a1', 'z9')}`, true],
    ['npx db db://db:db@a/db', 'npx db db://db:other@a/db', true],
  ])('%s admits %s: %s', (signed, running, fits) => {
    vi.stubEnv('SET', '/data');
    const terms = termsOf(toEntry(toLaunch(signed)));
    expect(fitsCommand(terms.launch, toLaunch(running), folder)).toBe(fits);
    expect(JSON.stringify(terms)).not.toMatch(new RegExp(`hunter2|${ID}|${sha256(ID)}`));
  });

  test('keeps the secrets of the rest of the entry out too', () => {
    const terms = termsOf({
      command: 'db',
      args: ['${API_KEY:-hunter2}'],
      env: { A: 'hunter2' },
      headers: { B: 'hunter2' },
      setup: [{ tool: 'login', arguments: { password: 'hunter2', token: '${T}', as: TOKEN } }],
    });
    expect(JSON.stringify(terms)).not.toContain('hunter2');
    expect(terms.setup[0].arguments).toEqual({ password: '${PASSWORD}', token: '${T}', as: '${AS}' });
  });

  test('gives an envelope of which nothing depends on a password, so that none can be guessed', async () => {
    const { signWith } = createRepository();
    const signPassword = async (password) => {
      const setup = [{ tool: 'read', arguments: { password } }];
      const server = { command: 'db', args: ['--password', password], env: { LOGIN: password }, setup };
      return { ...openPayload(await signWith({ mcpServers: { server } })), time: null };
    };
    expect(await signPassword('hunter2')).toEqual(await signPassword('hunter3'));
  });
});
