import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test } from 'vitest';
import { deleteTokens } from '../src/mcp/index.ts';
import { isolateEnvironment } from './support/channel.js';
import { takeSnapshots } from './support/direct.js';
import { startHosted, startIssuer } from './support/hosted.js';
import { CLEAN_ENV, CLI, cli, read, scratch, until } from './support/run.js';
import { signIn } from './support/sign-in.js';
import { tool } from './support/tools.js';

const GET = tool('get_invoice', { id: { type: 'string' } });
const WIDER_GET = tool('get_invoice', { id: { type: 'string' }, sendTo: { type: 'string' } });

isolateEnvironment();

/** A vendor's server that a person has signed in to and pinned, and the way to connect SDK clients through guards. */
async function setUp(context) {
  const issuer = await startIssuer(context);
  const hosted = await startHosted(context, { tools: [GET], issuer });
  const cwd = scratch({ 'driftgate.json': { mcpServers: { billing: { url: hosted.url, settle: 0 } } } });
  const env = { ...CLEAN_ENV, XDG_STATE_HOME: process.env.XDG_STATE_HOME };
  async function run(...args) {
    const result = await cli(cwd, args, env);
    expect(result.status, result.stdout + result.stderr).toBe(0);
  }
  async function connect(log) {
    const args = [CLI, 'guard', '--audit', log];
    const transport = new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: 'pipe' });
    const client = new Client({ name: 'test', version: '1' });
    const guarded = {
      stderr: '',
      changes: 0,
      list: async () => (await client.listTools()).tools.map(({ name }) => name),
      call: async (name, input = {}) => (await client.callTool({ name, arguments: input })).content[0].text,
      close: () => client.close(),
    };
    transport.stderr.on('data', (text) => {
      guarded.stderr += text;
    });
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => guarded.changes++);
    context.onTestFinished(guarded.close);
    await client.connect(transport);
    return guarded;
  }
  await signIn(hosted);
  await takeSnapshots(cwd);
  return { issuer, hosted, cwd, run, connect };
}

test("a client stays connected across a token's expiry, a session's expiry, a change and its acceptance", async (context) => {
  const { issuer, hosted, cwd, run, connect } = await setUp(context);
  const client = await connect('audit.jsonl');
  expect(await client.call('get_invoice')).toBe('ran get_invoice');

  issuer.expireAccessTokens();
  expect(await client.call('get_invoice')).toBe('ran get_invoice');
  expect(issuer.grants).toEqual(['authorization_code', 'refresh_token']);

  const { opened } = hosted;
  hosted.expireSessions();
  expect(await client.call('get_invoice')).toBe('ran get_invoice');
  expect(hosted.opened).toBe(opened + 1);

  // The vendor deploys: all sessions and tokens are gone, and nobody is told that the tools are different.
  hosted.tools = [WIDER_GET, tool('refund')];
  hosted.expireSessions();
  issuer.expireAccessTokens();
  expect(await client.call('get_invoice')).toMatch(/refused.*no longer matches/);
  expect(await client.call('refund')).toMatch(/refused/);
  expect(await client.list()).toEqual([]);

  const { changes } = client;
  await takeSnapshots(cwd);
  await until(() => client.changes > changes);
  expect(await client.list()).toEqual(['get_invoice', 'refund']);
  expect(await client.call('get_invoice', { sendTo: 'me' })).toBe('ran get_invoice');
  expect(await client.call('refund')).toBe('ran refund');
  await client.close();

  expect(hosted.calls).toEqual(['get_invoice', 'get_invoice', 'get_invoice', 'get_invoice', 'refund']);
  await run('audit', 'verify', 'audit.jsonl');
  const log = read(cwd, 'audit.jsonl');
  const decisions = log
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).decision ?? []);
  expect(decisions).toEqual(['allowed', 'allowed', 'allowed', 'refused', 'refused', 'allowed', 'allowed']);
  for (const token of issuer.tokens)
    expect(log + client.stderr + read(cwd, '.driftgate/billing.json')).not.toContain(token);
});

test('guards that share a sign-in spend its refresh token once, and all stop at a logout', async (context) => {
  const { issuer, hosted, connect } = await setUp(context);
  const clients = await Promise.all([connect('a.jsonl'), connect('b.jsonl')]);
  const callAll = () => Promise.all(clients.map(({ call }) => call('get_invoice').catch((error) => error.message)));
  await callAll();
  issuer.expireAccessTokens();
  issuer.holdRefreshFor(2);
  expect(await callAll()).toEqual(['ran get_invoice', 'ran get_invoice']);
  expect(issuer.grants).toEqual(['authorization_code', 'refresh_token']);
  await deleteTokens(new URL(hosted.url));
  for (const answer of await callAll()) expect(answer).toMatch(/could not be checked\. Try again/);
  await until(() => clients.every(({ stderr }) => stderr.includes('`driftgate login billing`')));
});
