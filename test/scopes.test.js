import { describe, expect, test } from 'vitest';
import { isolateEnvironment } from './support/channel.js';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { CLIENT_SECRET, startHosted, startIssuer } from './support/hosted.js';
import { CLI, read, scratch, start, write } from './support/run.js';
import { signIn } from './support/sign-in.js';
import { tool } from './support/tools.js';

isolateEnvironment();

async function startVendor(context) {
  const issuer = await startIssuer(context);
  const hosted = await startHosted(context, { tools: [tool('get_invoice')], issuer });
  hosted.advertised = ['read', 'write'];
  return { issuer, hosted, oauth: { issuer: issuer.url, clientId: 'ci', clientSecret: CLIENT_SECRET } };
}

const configure = (entry, scopes) => ({
  'driftgate.json': { mcpServers: { billing: entry }, policy: { ceiling: { billing: { scopes } } } },
});

/** Starts a guard, lists through it, and returns all that it wrote. */
async function listThroughGuard(cwd) {
  const { child, done } = start([CLI, 'guard', '--audit', 'audit.jsonl'], { cwd, env: process.env });
  const clientInfo = { name: 'a', version: '1' };
  const messages = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/list' },
  ];
  child.stdin.end(messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join(''));
  const { stdout, stderr } = await done;
  const records = read(cwd, 'audit.jsonl').trim().split('\n').map(JSON.parse);
  return {
    shown: stdout + stderr,
    scopes: records.filter(({ event }) => event === 'token').map(({ scopes }) => scopes),
  };
}

describe('the `scopes` of a ceiling', () => {
  test('keep a capture from a token that the issuer granted more, asked or not', async (context) => {
    const { issuer, hosted, oauth } = await startVendor(context);
    const folder = scratch(configure({ url: hosted.url, oauth }, ['read']));
    await takeSnapshots(folder);
    const { issue } = issuer;
    issuer.issue = () => ({ ...issue(['read', 'write']), scope: 'read write' });
    const { servers } = await checkFolder(folder);
    expect(servers[0].error).toContain('the token holds `write` beyond the `scopes` in `policy.ceiling`');
  });

  test('limit what a login asks for, and a wider one is not stored', async (context) => {
    const { hosted } = await startVendor(context);
    hosted.required = [];
    const limited = { readMaxScopes: () => ['read'] };
    expect((await signIn(hosted, limited)).signIn.granted).toBe('read');
    await expect(signIn(hosted, limited, { scopes: ['write'] })).rejects.toThrow('holds `write` beyond');
  });

  test('keep the guard from an earlier, wider login, and its log names the scopes', async (context) => {
    const { hosted } = await startVendor(context);
    await signIn(hosted, {}, { scopes: ['read', 'write'] });
    const folder = scratch(configure({ url: hosted.url }, ['read', 'write']));
    await takeSnapshots(folder);
    expect(await listThroughGuard(folder)).toEqual({
      shown: expect.stringContaining('get_invoice'),
      scopes: ['read write'],
    });
    write(folder, configure({ url: hosted.url }, ['read']));
    const { shown } = await listThroughGuard(folder);
    expect(shown).toContain('holds `write` beyond');
    expect(shown).not.toContain('get_invoice');
  });
});
