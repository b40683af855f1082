import { createPublicKey, generateKeyPairSync, verify } from 'node:crypto';
import { appendFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callsReceived, guarded, recordsOf, startGuard } from './support/guard.js';
import { Peer } from './support/peer.js';
import { CLI, cli, read, write } from './support/run.js';
import { SERVER, snapshotted, tool } from './support/tools.js';

const verifyLog = (folder, ...flags) => cli(folder, ['audit', 'verify', 'audit.jsonl', ...flags]);
const SNAPSHOT = '.driftgate/server.json';

describe.concurrent('the audit log', () => {
  test('names the first record that was edited, removed or moved, and `--head` catches a cut tail', async () => {
    const { peer, folder } = await guarded({ tools: [tool('a')] });
    for (const name of 'aaba') await peer.call(name, {});
    await peer.close();
    const text = read(folder, 'audit.jsonl');
    const [a, b, c, d] = text.split(/(?<=\n)/);
    const head = /head (\S+)/.exec((await verifyLog(folder)).stdout)[1];
    expect(head).toBe(JSON.parse(d).hash);
    if (process.platform !== 'win32') expect(statSync(join(folder, 'audit.jsonl')).mode & 0o777).toBe(0o600);
    for (const [content, flags, status, said] of [
      [text.replace('"refused"', '"allowed"'), [], 1, 'record 3 (line 3) was edited'],
      [a + b + c + d.replace('"a"', '"b"'), [], 1, 'record 4 (line 4) was edited'],
      [a + c + d, [], 1, 'record 2 was removed or moved'],
      [b + a + c + d, [], 1, 'record 1 was removed or moved'],
      [a + b + c, [], 0, '3 records'],
      [a + b + c, ['--head', head], 1, 'the tail was cut'],
      [`\ufeff${text.replaceAll('\n', '\r\n')}`, ['--head', JSON.parse(b).hash], 0, '4 records'],
      ['not a log', [], 1, 'record 1'],
    ]) {
      write(folder, { 'audit.jsonl': content });
      expect(await verifyLog(folder, ...flags)).toMatchObject({ status, stdout: expect.stringContaining(said) });
    }
  });

  test('verifies after 200 calls at once, a kill in the middle of a write, and a restart', async () => {
    const { peer, folder } = await guarded({ tools: [tool('a')] });
    await Promise.race(Array.from({ length: 200 }, () => peer.call('a', {})));
    peer.child.kill('SIGKILL');
    await peer.ended;
    const before = read(folder, 'audit.jsonl').replace(/[^\n]*$/, '');
    appendFileSync(join(folder, 'audit.jsonl'), '{"formatVersion":1,"seq":');
    expect((await verifyLog(folder)).status).toBe(0);

    const next = await startGuard(folder);
    await next.call('a', {});
    await next.close();
    expect((await verifyLog(folder)).status).toBe(0);
    expect(read(folder, 'audit.jsonl').startsWith(before)).toBe(true);
    expect(
      recordsOf(folder)
        .slice(-2)
        .map(({ event }) => event),
    ).toEqual(['recovered', 'call']);
    expect(recordsOf(folder).length).toBeGreaterThan(callsReceived(folder).length);
  });

  test('is never written by two guards: each takes its own, or the second does not start', async () => {
    const { peer, folder } = await guarded({ tools: [tool('a')] });
    await expect(startGuard(folder)).rejects.toThrow('another guard is writing');
    const peers = await Promise.all(
      [1, 2, 3].map(() => Peer.greet([CLI, 'guard', ...SERVER], { cwd: folder, env: { XDG_STATE_HOME: folder } })),
    );
    for (const one of peers) await one.call('a', {});
    await Promise.all([peer, ...peers].map((one) => one.close()));
    const written = readdirSync(join(folder, 'driftgate'))
      .map((file) => read(folder, 'driftgate', file))
      .filter(Boolean);
    expect(written.map((text) => JSON.parse(text).seq)).toEqual([1, 1, 1]);
  });
});

describe.concurrent('a signature', () => {
  const pem = (type, options) =>
    generateKeyPairSync(type, {
      ...options,
      publicKeyEncoding: { type: 'spki', format: 'pem' },
      privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    });

  async function signed() {
    const [key, other] = [pem('ed25519'), pem('ed25519')];
    const folder = await snapshotted(
      { tools: [tool('a')] },
      { 'private.pem': key.privateKey, 'public.pem': key.publicKey, 'other.pem': other.publicKey },
    );
    expect((await cli(folder, ['verify', '--key', 'public.pem'])).status).toBe(1);
    expect((await cli(folder, ['sign', '--key', 'private.pem'])).status).toBe(0);
    return folder;
  }

  test('is a DSSE envelope that holds however the snapshot is saved', async () => {
    const folder = await signed();
    const { payloadType, payload, signatures } = JSON.parse(read(folder, `${SNAPSHOT}.dsse`));
    const body = Buffer.from(payload, 'base64').toString();
    const encoded = Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${body.length} ${body}`);
    expect(
      verify(null, encoded, createPublicKey(read(folder, 'public.pem')), Buffer.from(signatures[0].sig, 'base64')),
    ).toBe(true);
    write(folder, {
      [SNAPSHOT]: `\ufeff${JSON.stringify(JSON.parse(read(folder, SNAPSHOT)))}\r\n`,
      'public.pem': `\ufeff${read(folder, 'public.pem').replaceAll('\n', '\r\n')}`,
    });
    expect((await cli(folder, ['verify', '--key', 'public.pem'])).status).toBe(0);
    expect(await (await startGuard(folder, ['--key', 'public.pem'])).close()).toBe(0);
  });

  test('fails for another key, another server or an edited snapshot, and then the guard does not start', async () => {
    const folder = await signed();
    const said = async (...flags) => {
      const { status, stdout } = await cli(folder, ['verify', ...flags]);
      return [status, stdout];
    };
    expect(await said('--key', 'other.pem')).toEqual([1, expect.stringContaining('no good signature')]);
    write(folder, {
      '.driftgate/b.json': read(folder, SNAPSHOT),
      '.driftgate/b.json.dsse': read(folder, `${SNAPSHOT}.dsse`),
    });
    expect(await said('--key', 'public.pem', '--server', 'b')).toEqual([1, expect.stringContaining('another server')]);
    write(folder, {
      [SNAPSHOT]: read(folder, SNAPSHOT).replace('Does a', 'Does b'),
      'ec.pem': pem('ec', { namedCurve: 'P-256' }).privateKey,
    });
    await expect(startGuard(folder, ['--key', 'public.pem'])).rejects.toThrow('changed after it was signed');
    expect(await cli(folder, ['sign', '--key', 'ec.pem'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not an Ed25519 key'),
    });
  });
});
