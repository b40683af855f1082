import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildManifest, formatSnapshot, parseSnapshot } from '../src/core/model/index.ts';
import { checkFolder, SCRIPT, takeSnapshots } from './support/direct.js';
import { CLI, cli, git, inProject, read, scratch, start, write } from './support/run.js';
import { entry, object, SERVER, snapshotted, tool } from './support/tools.js';

const SNAPSHOT = '.driftgate/server.json';
const format = ({ tools }) => formatSnapshot(buildManifest({ tools, prompts: [], resourceTemplates: [] }));

describe.concurrent('a snapshot', () => {
  test('is the same whatever the order of tools, keys, `required`, `type` and `enum`, and the line endings', () => {
    const one = {
      name: 'a',
      description: 'x\ny',
      inputSchema: object({ p: { type: ['string', 'null'], enum: ['b', 'a', 10, 9] } }, { required: ['p', 'q'] }),
    };
    const other = {
      inputSchema: {
        required: ['q', 'p'],
        properties: { p: { enum: [9, 'a', 10, 'b'], type: ['null', 'string'] } },
        type: 'object',
      },
      description: 'x\r\ny',
      name: 'a',
    };
    expect(format({ tools: [tool('b'), other] })).toBe(format({ tools: [one, tool('b')] }));
  });

  test.each(['enumNames', 'x-enum-varnames', 'x-google-enum-descriptions'])('keeps %s with their values', (key) => {
    const pair = (values, labels) => format({ tools: [tool('a', { p: { enum: values, [key]: labels } })] });
    expect(pair(['b', 'a'], ['B', 'A'])).toBe(pair(['a', 'b'], ['A', 'B']));
    expect(pair(['b', 'a'], ['A', 'B'])).not.toBe(pair(['a', 'b'], ['A', 'B']));
  });

  test('keeps the order of data that only looks like keywords', () => {
    const withOrder = (order) => format({ tools: [tool('a', { enum: { default: { required: order } } })] });
    expect(withOrder(['b', 'a'])).not.toBe(withOrder(['a', 'b']));
  });

  test('holds the SHA-256 of the RFC 8785 form, and spells invisible characters out', () => {
    const text = format({ tools: [{ name: 'a', toJSON: 1, description: 'é\u200b' }] });
    const digest = createHash('sha256').update('{"description":"é\u200b","name":"a","toJSON":1}').digest('hex');
    expect(text).toContain(`"digest": "sha256:${digest}"`);
    expect(text).toContain('é\\u200b');
  });

  test('is not believed on its digests', () => {
    const edited = format({ tools: [tool('a')] }).replace('Does a.', 'Does b.');
    expect(formatSnapshot(parseSnapshot(edited, 'file'))).toBe(
      format({ tools: [tool('a', {}, { description: 'Does b.' })] }),
    );
  });

  test('reads the same with a BOM, CRLF and other indentation, in a folder with spaces and accents', async () => {
    const text = read(await snapshotted({ tools: [tool('a')] }), SNAPSHOT);
    const saved = (value) => `\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}`;
    const folder = scratch({
      'mes données/driftgate.json': `\ufeff// mine\r\n${JSON.stringify({ mcpServers: { server: entry('manifest.json') } })}`,
      'mes données/manifest.json': { tools: [tool('a')] },
      [`mes données/${SNAPSHOT}`]: saved(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
    });
    expect(await cli(folder, ['check', '--config', 'mes données/driftgate.json'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No MCP drift'),
    });
  });

  test('with conflict markers is named as such, and can be written anew', async () => {
    const folder = await snapshotted({ tools: [tool('a')] });
    const clean = read(folder, SNAPSHOT);
    write(folder, { [SNAPSHOT]: clean.replace('  "tools"', '<<<<<<< HEAD\n=======\n>>>>>>> main\n  "tools"') });
    expect(await checkFolder(folder, SCRIPT)).toMatchObject({
      verdict: 'error',
      servers: [{ error: expect.stringMatching(/server\.json:\d+:1: .*merge conflict markers/) }],
    });
    await takeSnapshots(folder, SCRIPT);
    expect(read(folder, SNAPSHOT)).toBe(clean);
  });

  test.each(['merge', 'diff3'])(
    'with a conflict in the style %s is repaired, and only what neither side had is news',
    async (style) => {
      const shell = tool('run_command', {}, { description: 'Runs any shell command.' });
      const side = (...tools) => format({ tools: [tool('a'), ...tools, shell] });
      const folder = await snapshotted({ tools: [tool('a'), shell] });
      const whole = (...tools) =>
        JSON.stringify({ ...JSON.parse(read(folder, SNAPSHOT)), tools: JSON.parse(side(...tools)).tools }, null, 2);
      write(folder, { base: whole(), ours: whole(tool('b_ours')), theirs: whole(tool('b_theirs')) });
      expect(() => git(folder, '-c', `merge.conflictStyle=${style}`, 'merge-file', 'ours', 'base', 'theirs')).toThrow();
      const tools = [tool('a'), tool('b_ours'), tool('b_theirs'), tool('later'), shell];
      write(folder, { [SNAPSHOT]: read(folder, 'ours').replaceAll('\n', '\r\n'), 'manifest.json': { tools } });

      expect(await cli(folder, ['check', ...SERVER])).toMatchObject({
        status: 2,
        stdout: expect.stringMatching(/conflict.*`driftgate snapshot`/),
      });
      const { status, stdout } = await cli(folder, ['snapshot', ...SERVER]);
      expect([
        status,
        stdout.match(/b_ours|b_theirs|later|run_command|conflict/g).filter((word, at, all) => all.indexOf(word) === at),
      ]).toEqual([0, ['later', 'conflict']]);
      expect((await checkFolder(folder, SCRIPT)).verdict).toBe('pass');
    },
  );

  test.each(['an ordinary', 'a missing'])(
    'leaves nothing to commit if the process is killed, with %s temporary folder',
    async (kind) => {
      const kill = `const fs = require('node:fs');
      const write = fs.writeFileSync;
      fs.writeFileSync = (...args) => { write(...args); process.kill(process.pid, 'SIGKILL'); };
      require('node:module').syncBuiltinESMExports();`;
      const folder = scratch({ 'manifest.json': {}, 'kill.cjs': kill });
      git(folder, 'init', '-q');
      const temporary = join(scratch(), kind === 'a missing' ? 'gone' : '');
      const { status } = await start(['--require', './kill.cjs', CLI, 'snapshot', ...SERVER], {
        cwd: folder,
        env: { TMPDIR: temporary, TEMP: temporary },
      }).done;
      git(folder, 'add', '-A');
      expect([status === 0, git(folder, 'ls-files')]).toEqual([false, 'kill.cjs\nmanifest.json']);
    },
  );

  test('from a newer format is named as such, and is not overwritten', async () => {
    const folder = scratch({ 'manifest.json': {}, [SNAPSHOT]: '{"formatVersion":2}' });
    expect(await checkFolder(folder, SCRIPT)).toMatchObject({
      verdict: 'error',
      servers: [{ error: expect.stringContaining('newer format') }],
    });
    await expect(takeSnapshots(folder, SCRIPT)).rejects.toThrow('newer format');
    expect(read(folder, SNAPSHOT)).toBe('{"formatVersion":2}');
  });

  test('has what `mask` matches replaced in prose and defaults, and nowhere else', async () => {
    const day = { description: 'Since 2026-01-02.', default: '2026-01-02', const: '2026-01-02' };
    const config = { 'driftgate.json': { mask: ['\\d{4}-\\d\\d-\\d\\d'] } };
    const text = read(await snapshotted({ tools: [tool('a', { day })] }, config), SNAPSHOT);
    expect(JSON.parse(text).tools[0].definition.inputSchema.properties.day).toEqual({
      description: 'Since <masked>.',
      default: '<masked>',
      const: '2026-01-02',
    });
  });

  test('merges cleanly when two branches change different tools', () => {
    const listing = (a, b) => format({ tools: [tool('a', a), tool('b', b)] });
    const flag = { flag: { type: 'boolean' } };
    const folder = scratch({ base: listing(), ours: listing(flag), theirs: listing({}, flag) });
    expect(`${git(folder, 'merge-file', '-p', 'ours', 'base', 'theirs')}\n`).toBe(listing(flag, flag));
  });
});

test('what the first release stored still opens: a config, a snapshot, its signature and an audit log', async () => {
  const stored = inProject('test/fixtures/stored');
  for (const args of [['check'], ['verify', '--key', 'public.pem'], ['audit', 'verify', 'audit.jsonl']]) {
    const { status, stdout, stderr } = await cli(stored, args);
    expect(status, stdout + stderr).toBe(0);
  }
});

test.runIf(process.platform === 'linux')(
  'output that cannot be written is an error, unless its reader has left',
  () => {
    const list = { tools: [tool('a')] };
    const cwd = scratch({ 'a.json': list });
    const run = (line) =>
      spawnSync('bash', ['-o', 'pipefail', '-c', `d() { node "${CLI}" "$@"; }; ${line}`], { cwd, encoding: 'utf8' });
    for (const line of [
      'd diff a.json a.json --format sarif > /dev/full',
      'd --help > /dev/full',
      'ulimit -f 1; trap "" XFSZ; d explain > cut.txt',
    ]) {
      expect(run(line), line).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^driftgate: cannot write the output: E\w+.*\n$/),
      });
    }
    expect(run('d explain | true')).toMatchObject({ status: 0, stderr: '' });
    expect(run('d explain 2> /dev/full').status).toBe(0);
  },
);
