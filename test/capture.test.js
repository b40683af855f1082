import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { formatSnapshot } from '../src/core/model/index.ts';
import { connect } from '../src/mcp/index.ts';
import { capture, configure, greeting, scripted, serve } from './support/capture.js';
import { takeSnapshots } from './support/direct.js';
import { CLI, cli, freePort, inProject, isRunning, listen, read, scratch, start, until } from './support/run.js';
import { EVERYTHING, MODERN, SERVER, snapshotted, tool } from './support/tools.js';

const SNAPSHOT = '.driftgate/server.json';
const posix = process.platform !== 'win32';
const namesIn = (folder) => JSON.parse(read(folder, SNAPSHOT)).tools.map(({ name }) => name);
const pidsIn = (folder) => read(folder, 'pids').trim().split(/\s+/).map(Number);

async function takeSnapshot(server) {
  const { manifest, error } = await capture(server);
  expect(error).toBeUndefined();
  return formatSnapshot(manifest);
}

async function booted(path, command) {
  const port = await freePort();
  return takeSnapshot({
    env: { PORT: `${port}` },
    url: `http://127.0.0.1:${port}${path}`,
    command: ['node', ...command],
  });
}

describe.concurrent('real servers', () => {
  test('server-everything is snapshotted alike over stdio, Streamable HTTP and SSE, with its widest surface', async () => {
    const overStdio = await takeSnapshot({ command: ['node', EVERYTHING] });
    expect(overStdio).toMatch(/trigger-sampling-request[\s\S]*simple-prompt[\s\S]*Dynamic Text Resource/);
    expect(await booted('/mcp', [EVERYTHING, 'streamableHttp'])).toBe(overStdio);
    expect(await booted('/sse', [EVERYTHING, 'sse'])).toBe(overStdio);
  });

  test('a 2026-07-28 server is snapshotted in that revision: over stdio, after a slow boot, and over HTTP with headers', async () => {
    const overStdio = await takeSnapshot({ command: ['node', MODERN] });
    expect(JSON.parse(overStdio)).toMatchObject({
      protocolVersion: '2026-07-28',
      server: { definition: { instructions: 'Ask for a region.' } },
    });
    expect(overStdio).not.toMatch(/ttlMs|resultType/);
    expect(await takeSnapshot({ env: { BOOT_DELAY: '1500' }, command: ['node', MODERN] })).toBe(overStdio);

    const [port, secret] = [await freePort(), 'Bearer s3cr3t-s3cr3t'];
    const { child } = start([MODERN], { env: { PORT: port, WANTED: secret } });
    const url = `http://127.0.0.1:${port}/`;
    try {
      await until(() => fetch(url).catch(() => false));
      expect(await takeSnapshot({ url, headers: { Authorization: secret } })).toBe(overStdio);
      const refused = await capture({ url, headers: { Authorization: 'Bearer wrong-wrong' } });
      expect(refused.error).toContain('HTTP 401');
      expect(JSON.stringify(refused)).not.toContain('wrong-wrong');
    } finally {
      child.kill();
    }
  });

  test('a command that is found on the path as a shim starts', async () => {
    const command = ['npx', '--offline', '--call', `node "${inProject('test/fixtures/scripted-server.js')}"`];
    expect((await capture({ ...scripted({ tools: [tool('a')] }), command })).names).toEqual(['a']);
  });
});

describe.concurrent('odd servers', () => {
  test('every page and every field is kept with one boot, past junk and a malformed tool', async () => {
    const tools = [tool('c', {}, { 'x-owner': 'ops' }), null, tool('a'), { name: 'b', inputSchema: 7 }];
    const capabilities = { tools: {}, prompts: {} };
    const folder = await snapshotted({
      tools,
      capabilities,
      pageSize: 1,
      junk: 'Listening\n{"level":"info"}\nLoading… ',
      pids: 'pids',
    });
    expect(namesIn(folder)).toEqual(['(unnamed)', 'a', 'b', 'c']);
    expect(read(folder, SNAPSHOT)).toContain('"x-owner": "ops"');
    expect(read(folder, 'pids').trim().split('\n')).toHaveLength(1);
  });

  test.each([
    [{ crash: 3 }, /exited with code 3/, 'last words'],
    [{ silentOn: ['tools/list'] }, /timed out after 3 s, with no answer to `tools\/list`/, 'last words'],
    [{ pageSize: 1, failOnPage: 2 }, /error -32603 \(page 2/, 'the database is gone'],
    [{ pageSize: 1, loop: true }, /loops/, 'last words'],
    [{ flood: { stream: 'stderr', text: 'noise\n' }, failOnPage: 1 }, /error -32603/, 'noise'],
  ])('%j is an error that names the cause', async (fault, cause, logged) => {
    const server = scripted({ tools: [tool('a'), tool('b')], stderr: 'last words', ...fault });
    const { error, log } = await capture({ ...server, timeout: fault.silentOn ? 3 : 20 });
    expect(error).toMatch(cause);
    expect(log).toContain(logged);
  });

  test('a flood of output does not keep the timeout from ending a server', async () => {
    const server = scripted({ flood: { stream: 'stderr', text: 'noise\n' }, silentOn: ['tools/list'] });
    expect((await capture({ ...server, timeout: 0.5 })).error).toContain('timed out');
  });

  test('after an error the snapshot stays as it was', async () => {
    const folder = scratch({ 'manifest.json': { stderr: 'last words', crash: 3 }, [SNAPSHOT]: 'as it was' });
    const { status, stderr } = await cli(folder, ['snapshot', ...SERVER]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/code 3[\s\S]*last words/) });
    expect([read(folder, SNAPSHOT), readdirSync(join(folder, '.driftgate'))]).toEqual(['as it was', ['server.json']]);
  });

  test('a program that does not exist is named', async () => {
    const folder = scratch();
    await expect(takeSnapshots(folder, { command: ['no-such-program'] })).rejects.toThrow(
      '`no-such-program` was not found',
    );
    expect(existsSync(join(folder, '.driftgate'))).toBe(false);
  });

  test('another process on the port is not checked in the place of the server', async () => {
    const url = `http://127.0.0.1:${await listen(createServer())}/`;
    expect((await capture({ url, command: ['node', MODERN] })).error).toContain('another process listens');
  });

  test('no process outlives a run, though the server ignores SIGTERM', async () => {
    const folder = await snapshotted({ tools: [], pids: 'pids', stubborn: true });
    await until(() => !pidsIn(folder).some(isRunning));
    expect(pidsIn(folder).length).toBeGreaterThan(1);
  });

  test.runIf(posix)('no process outlives Ctrl-C', async () => {
    const folder = scratch({ 'manifest.json': { pids: 'pids', stubborn: true, bootDelay: 60_000 } });
    const { child, done } = start([CLI, 'snapshot', ...SERVER], { cwd: folder });
    await until(() => existsSync(join(folder, 'pids')) && read(folder, 'pids').endsWith('\n'));
    child.kill('SIGINT');
    expect((await done).status).toBe(130);
    await until(() => !pidsIn(folder).some(isRunning));
  });
});

describe.concurrent('a graceful stop', () => {
  const SAVING = inProject('test/fixtures/saving-server.js');

  test.runIf(posix).each([
    ['at the end of its input', { command: ['node', SAVING] }],
    ['at SIGTERM, behind a launcher that dies of it', { command: ['sh', '-c', `node "${SAVING}" term; exit`] }],
  ])('lets a server save %s', async (_, fields) => {
    const { server } = configure(fields);
    let ready = false;
    const receive = () => {
      ready = true;
    };
    const channel = await connect(server, {
      environment: process.env,
      allowance: Infinity,
      graceful: true,
      receive,
      log() {},
    });
    await until(() => ready);
    await channel.close();
    expect(existsSync(join(server.cwd, 'saved'))).toBe(true);
  });
});

test('a check of a stdio server loads no code for HTTP or OAuth', async () => {
  const folder = await snapshotted({ tools: [tool('a')] });
  const coverage = scratch();
  expect((await cli(folder, ['check', ...SERVER], { NODE_V8_COVERAGE: coverage })).status).toBe(0);
  const loaded = readdirSync(coverage)
    .flatMap((file) => JSON.parse(read(coverage, file)).result)
    .filter(({ url }) => url.startsWith(pathToFileURL(inProject('dist/')).href))
    .map(({ url }) => read(fileURLToPath(url)))
    .join('');
  expect(loaded.includes('server/discover')).toBe(true);
  expect(loaded.match(/code_challenge|client_credentials|www-authenticate/i)?.[0]).toBeUndefined();
});

describe('a server that cannot be started', () => {
  const utf16 = Buffer.from('\uFEFFKEY=value\r\n', 'utf16le');
  test.each([
    [{ cwd: 'file' }, 'its `cwd`, `file`, is a file'],
    [{ envFile: 'file' }, 'as a file in UTF-16 does'],
    [{ cwd: 'a\0b' }, 'its command or `cwd` holds a NUL'],
    [{ args: ['a\0b'] }, 'its command or `cwd` holds a NUL'],
    [{ env: { KEY: 'a\0b' } }, 'the variable `KEY` holds a NUL'],
  ])('with %j is an error that names the cause', async (entry, cause) => {
    const folder = scratch({
      'driftgate.json': { mcpServers: 'mcp.json' },
      'mcp.json': { mcpServers: { a: { command: 'node', ...entry } } },
    });
    writeFileSync(join(folder, 'file'), utf16);
    const { status, stderr } = await cli(folder, ['snapshot']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

test('a server finds the shared libraries of the job', async () => {
  const folder = scratch({ 'manifest.json': { tools: [tool('a', {}, { description: '$(LD_LIBRARY_PATH)' })] } });
  await cli(folder, ['snapshot', ...SERVER], { LD_LIBRARY_PATH: '/opt/python/lib' });
  expect(read(folder, SNAPSHOT)).toContain('"/opt/python/lib"');
});

describe('what the protocol allows or forbids on the wire', () => {
  const listing = { result: { tools: [tool('a')] } };

  test.each(['1.0', '2025-01-01', '2026-07-28'])('the revision %s is refused in `initialize`', async (revision) => {
    const server = await serve((method) => (method === 'initialize' ? greeting(undefined, revision) : listing));
    expect((await capture({ url: server.url })).error).toMatch(
      /`protocolVersion`.* is no revision with that handshake/,
    );
  });

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('an answer in %s is read', async (encoding, compress) => {
    const server = createServer(async (request, response) => {
      const { id, method } = request.method === 'POST' ? await json(request) : {};
      if (id === undefined) return response.writeHead(202).end();
      response.writeHead(200, { 'content-type': 'application/json', 'content-encoding': encoding });
      response.end(
        compress(JSON.stringify({ jsonrpc: '2.0', id, ...(method === 'initialize' ? greeting() : listing) })),
      );
    });
    expect((await capture({ url: `http://127.0.0.1:${await listen(server)}/` })).names).toEqual(['a']);
  });

  test('a batch on stdout is read', async () => {
    const server = { ...scripted({ tools: [tool('a')], batched: true }), protocolVersion: '2025-03-26' };
    expect((await capture(server)).names).toEqual(['a']);
  });
});
