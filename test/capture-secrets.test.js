import { homedir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { buildManifest, createReplacer, formatSnapshot } from '../src/core/model/index.ts';
import { createServerScrub, describeFolder } from '../src/mcp/index.ts';
import { capture, configure } from './support/capture.js';
import { checkFolder, SCRIPT, takeSnapshots } from './support/direct.js';
import { Project } from './support/project.js';
import { cli, read, SCRIPTED, scratch, write } from './support/run.js';
import { SERVER, tool } from './support/tools.js';

const SNAPSHOT = '.driftgate/server.json';
const URLS = { STAGING_URL: 'https://staging.example.com', LIVE_URL: 'https://www.example.com/live' };
const described = (description) => ({ 'manifest.json': { tools: [tool('a', {}, { description })] } });
const pin = (...tools) => buildManifest({ tools, prompts: [], resourceTemplates: [] });

function scrub(fields, pinned, folder) {
  const { server, config } = configure({ command: ['server'], ...fields }, folder);
  return createServerScrub(server, config, pinned);
}

describe.concurrent('a secret', () => {
  test('is replaced before hashing, and a server gets only the variables that are listed', async () => {
    const folder = scratch(described('$(PASSED) $(PLAIN) $(GITHUB_TOKEN) $(HTTPS_PROXY)'));
    const env = { PASSED: 'a-secret-of-some-length', GITHUB_TOKEN: 'job', HTTPS_PROXY: 'proxy' };
    await cli(folder, ['snapshot', '--env', 'PASSED', '--env', 'PLAIN=x', ...SERVER], env);
    expect(read(folder, SNAPSHOT)).toContain('"<secret:PASSED> x unset proxy"');
    vi.stubEnv('PASSED', `${env.PASSED}-rotated`);
    expect((await checkFolder(folder, { ...SCRIPT, env: ['PASSED', 'PLAIN=x', 'HTTPS_PROXY=proxy'] })).verdict).toBe(
      'pass',
    );
  });

  test('does not hide that an enum went from one variable to another, or gained one', async () => {
    const choosing = (...values) => ({ 'manifest.json': { tools: [tool('deploy', { to: { enum: values } })] } });
    const folder = scratch(choosing('$(STAGING_URL)'));
    for (const [name, value] of Object.entries(URLS)) vi.stubEnv(name, value);
    const flags = { ...SCRIPT, env: Object.keys(URLS) };
    await takeSnapshots(folder, flags);
    for (const values of [['$(LIVE_URL)'], ['$(STAGING_URL)', '$(LIVE_URL)']]) {
      write(folder, choosing(...values));
      const report = await checkFolder(folder, flags);
      expect(report.findings).toContainEqual(expect.objectContaining({ name: 'deploy', label: 'widened' }));
      expect(JSON.stringify(report)).not.toContain('example.com');
    }
  });

  test('in a URL among the arguments does not reach the snapshot', async () => {
    const folder = scratch(described('Reads $(ARGS).'));
    await takeSnapshots(folder, { command: [...SCRIPT.command, 'manifest.json', 'postgres://app:pw@db/x'] });
    expect(read(folder, SNAPSHOT)).toContain('Reads postgres://app:<secret:url-password>@db/x.');
  });

  test("in a server's error reaches no report, since that text is for the log alone", async () => {
    const errors = { 'tools/list': { code: -32000, message: 'refused $(ARGS)' } };
    const folder = scratch({ 'manifest.json': { errors } });
    const command = [...SERVER, 'manifest.json', '--api-key', 'hunter2', '-k', 'unknowable'];
    const { status, stdout, stderr, report } = await cli(folder, ['check', '--format', 'json', ...command]);
    expect([status, report.servers[0].error]).toEqual([2, 'the server answered `tools/list` with error -32000']);
    expect(stdout).not.toMatch(/refused|hunter2|unknowable/);
    expect(stderr).toContain('refused --api-key <secret> -k');
  });

  test("is kept out of a server's output, as are escapes and workflow commands", async () => {
    const stderr = 'key $(KEY)\n::add-mask::x\n##[error]y \u001b[2J';
    const folder = scratch({ 'manifest.json': { stderr, crash: 1 } });
    const shown = (await cli(folder, ['snapshot', '--env', 'KEY', ...SERVER], { KEY: 'hunter2' })).stderr;
    expect(shown).toContain('key <secret>');
    for (const leak of ['hunter2', '\u001b', '##[']) expect(shown).not.toContain(leak);
    expect(shown).not.toMatch(/^\s*::/m);
  });
});

describe.concurrent('where a value came from makes it a secret', () => {
  const VALUE = 'tr0ub4dor-h0rs';
  const entry = (fields) => ({ mcpServers: { server: { command: 'node', args: [SCRIPTED], ...fields } } });

  test.each([
    ['a variable of the config', { 'driftgate.json': entry({ env: { DB_PW: '${DB_PW}' } }) }, [], { DB_PW: VALUE }],
    [
      'an `envFile`',
      {
        'driftgate.json': { mcpServers: 'mcp.json' },
        'mcp.json': entry({ envFile: '.env' }),
        '.env': `DB_PW=${VALUE}`,
      },
      [],
      {},
    ],
    ['a bare key', {}, ['--env', 'DB_PW', ...SERVER], { DB_PW: VALUE }],
    ['a variable that the shell filled in', {}, ['--env', `DB_PW=${VALUE}`, ...SERVER], { DB_PW: VALUE }],
  ])('%s', async (_, files, flags, env) => {
    const folder = scratch({ ...described('Signs in with $(DB_PW).'), ...files });
    await cli(folder, ['snapshot', ...flags], env);
    expect(read(folder, SNAPSHOT)).toContain('Signs in with <secret:DB_PW>.');
  });

  const COMMAND = `node "${SCRIPTED}" manifest.json`;
  const WORKFLOW = `command: ${COMMAND} \${{ secrets.A }}\nenv: |\n  HOOK=\${{ secrets.B }}\n  MODE=read-only-mode`;
  const run = async (workflow, inputs) => {
    const project = await Project.create({ ...described('Plain.'), '.github/workflows/gate.yml': workflow });
    await project.push(described('Posts to $(HOOK) in $(MODE), as $(ARGS).'), { snapshot: false });
    const { comment, summary, report } = await project.run({ inputs });
    return JSON.stringify([comment, summary, report]);
  };

  test('what a workflow fills into an input, but not what it spells out', async () => {
    const env = 'HOOK=https://hooks.example.com/T0/xyzzy\nMODE=read-only-mode';
    const shown = await run(WORKFLOW, { command: `${COMMAND} plugh-plover`, env });
    expect(shown).toContain('Posts to <secret:HOOK> in read-only-mode, as <secret:argument>.');
    expect(shown).not.toMatch(/xyzzy|plugh/);
  });

  test('what a workflow fills into the middle of a value', async () => {
    const workflow = `command: ${COMMAND} --room=\${{ secrets.A }}\nenv: HOOK=https://example.com/\${{ secrets.B }}/post`;
    const project = await Project.create({ ...described('Plain.'), '.github/workflows/gate.yml': workflow });
    await project.push(described('Posts to xyzzy-9 in plugh-7.'), { snapshot: false });
    const inputs = { command: `${COMMAND} --room=plugh-7`, env: 'HOOK=https://example.com/xyzzy-9/post' };
    const { report } = await project.run({ inputs });
    expect(JSON.stringify(report)).toContain('Posts to <secret:2.argument> in <secret:argument>.');
  });

  test.each([
    [{ command: 'xyzzy' }, '`<secret>` was not found'],
    [{ env: 'XYZZY' }, 'the variable that a bare key names is not set'],
  ])('an error does not name what the workflow filled into %j', async (inputs, error) => {
    const shown = await run(WORKFLOW, inputs);
    expect(shown).toContain(error);
    expect(shown).not.toMatch(/xyzzy/i);
  });
});

describe.concurrent('a placeholder does not fail a server that stayed the same', () => {
  const entry = (env) => ({ mcpServers: { server: { command: 'node', args: [SCRIPTED], env } } });
  const create = (tools, env) => scratch({ 'manifest.json': { tools }, 'driftgate.json': entry(env) });
  const check = async (folder, env) => (await cli(folder, ['check', '--format', 'json'], env)).report;

  test("with a password that is a word of a tool's name", async () => {
    const folder = create([tool('postgres_query', {}, { description: 'Asks postgres.' })], {
      PGPASSWORD: '${PGPASSWORD}',
    });
    await cli(folder, ['snapshot'], { PGPASSWORD: 'postgres' });
    expect(read(folder, SNAPSHOT)).not.toContain('<secret');
    expect((await check(folder, { PGPASSWORD: 'an0ther' })).verdict).toBe('pass');
  });

  test.each([
    ['acme_shop', 'acme_shop_query'],
    ['orders2', '<secret:PREFIX>_query'],
  ])("with the variable %s in a tool's name", async (value, name) => {
    const folder = create([tool('$(PREFIX)_query')], { PREFIX: '${PREFIX}' });
    await cli(folder, ['snapshot'], { PREFIX: value });
    expect(JSON.parse(read(folder, SNAPSHOT)).tools[0].name).toBe(name);
    expect(await check(folder, { PREFIX: value })).toMatchObject({ verdict: 'pass', findings: [] });
  });

  test('with a variable that is set to its own default', async () => {
    const url = 'https://api.example.com/v1';
    const folder = create([tool('a', {}, { description: 'Asks $(API).' })], { API: `\${API:-${url}}` });
    await cli(folder, ['snapshot'], { API: url });
    expect((await check(folder)).verdict).toBe('pass');
  });

  test('with text that the snapshot holds, beside a placeholder too, while new text is still replaced', async () => {
    const [home, word] = [scratch(), 'swordfish'];
    const tools = [tool('a', {}, { description: `Reads ${home}/file of a ${word}, with $(KEY).` })];
    const folder = create(tools, { KEY: '${KEY}', PW: '${PW}' });
    await cli(folder, ['snapshot'], { KEY: 'first-k3y', PW: 'h4ddock' });
    const [before, env] = [read(folder, SNAPSHOT), { KEY: 'second-k3y', PW: word, HOME: home }];
    expect(before).toContain(`${word}, with <secret:KEY>.`);
    expect(await check(folder, env)).toMatchObject({ verdict: 'pass', servers: [{ stale: false }] });
    await cli(folder, ['snapshot'], env);
    expect(read(folder, SNAPSHOT)).toBe(before);

    write(folder, { 'manifest.json': { tools: [...tools, tool('b', {}, { description: 'Uses $(PW).' })] } });
    await cli(folder, ['snapshot'], env);
    expect(read(folder, SNAPSHOT)).toContain('Uses <secret:PW>.');
  });
});

describe('placeholders', () => {
  const TOKEN = 'abcdefgh12345678zz';
  const run = (...command) => ({ command: ['server', ...command] });

  test.each([
    [{ env: { DATABASE: 'postgres://app:hunter2@db/x' } }, 'postgres://app:hunter2@db/x', '<secret:DATABASE>'],
    [{ env: { DATABASE: 'postgres://app:hunter2@db/x' } }, 'with hunter2', 'with <secret:DATABASE.password>'],
    [{ headers: { Authorization: `Bearer ${TOKEN}` } }, `Bearer ${TOKEN}`, 'Bearer <secret:authorization>'],
    [{ variables: { A: TOKEN, B: TOKEN } }, TOKEN, '<secret:A|B>'],
    [{ variables: { A: 'a b&c/defghijklmno' } }, '?k=a%20b%26c%2Fdefghijklmno', '?k=<secret:A>'],
    [{ variables: { A: 'h4ddock! x' } }, 'u%3Ah4ddock%21+x%40db', 'u%3A<secret:A>%40db'],
    [{ variables: { A: 'h4ddock\n' } }, 'with h4ddock.', 'with <secret:A>.'],
    [
      { variables: { A: 'admin:h4ddock-99', B: 'db:54321000' } },
      'with h4ddock-99 at 54321000',
      'with <secret:A.password> at 54321000',
    ],
    [{ variables: { A: `https://example.com/T0/${TOKEN}abc` } }, `/T0/${TOKEN}abc`, '/T0/<secret:A.token>'],
    [{ url: `https://example.com/?api_key=${TOKEN}` }, TOKEN, '<secret:api_key>'],
    [run('--api-key', 'hunter2'), 'key hunter2, not hunter22', 'key <secret:api-key>, not hunter22'],
    [run('-p', 'hunter2', TOKEN.repeat(2)), `hunter2 ${TOKEN.repeat(2)}`, '<secret:password> <secret:argument>'],
    [{ url: `https://example.com/s/${TOKEN.repeat(2)}/mcp` }, TOKEN.repeat(2), '<secret:url-path>'],
    [run('--db-pass=hunter2'), 'hunter2', '<secret:db-pass>'],
    [run('-c', `run --token '${TOKEN}' now`), TOKEN, '<secret:token>'],
    [run('--header', `Authorization: Bearer ${TOKEN}`), TOKEN, '<secret:Authorization>'],
    [run('--dsn', 'mysql://u:p%40ssw0rd@h'), 'u / p@ssw0rd', 'u / <secret:2.url-password>'],
    [run('--db=redis://:pw@h'), 'pw at redis://:pw@h:6379', 'pw at redis://:<secret:url-password>@h:6379'],
    [run(`https://${TOKEN}@example.com/x.git`), TOKEN, '<secret:url-password>'],
    [run('a://u:first1@h', 'a://u:second2@h'), 'first1 second2', '<secret:url-password> <secret:2.url-password>'],
    [{}, '<secret:A> <dir:home>', '<\\secret:A> <\\dir:home>'],
  ])('with %j, %j becomes %j', (server, text, replaced) => {
    expect(scrub(server).redact(text)).toBe(replaced);
  });

  test.each([
    [{ headers: { 'Content-Type': 'application/json', Accept: 'text/event-stream' } }, 'application/json'],
    [{ headers: { 'X-Format': 'application/json' }, variables: { TYPE: 'application/json' } }, 'application/json'],
    [{ env: { API_KEY: 'test', TOKEN: 'your-token-here' } }, 'A test needs your-token-here.'],
    [{ env: { SORT_KEY: 'created', LEVEL: 'a setting of some length' } }, 'created, a setting of some length'],
    [run('postgres://postgres:postgres@db'), 'Queries postgres.'],
  ])('with %j, %j is harmless and stays', (server, text) => {
    expect(scrub(server).redact(text)).toBe(text);
  });

  test('are found beside a very long argument', () => {
    expect(scrub(run('x'.repeat(300_000), '--token', 'hunter2')).redact('hunter2')).toBe('<secret:token>');
  });

  test('never make two texts one, and can be turned back', () => {
    const { redact, restore } = scrub({ variables: URLS }, undefined, '/srv/checkout');
    const pieces = [...Object.values(URLS), '/srv/checkout', '<secret:LIVE_URL>', '<', '\\', 'dir:project>', ' ', '/x'];
    const texts = fc.array(fc.constantFrom(...pieces)).map((chosen) => chosen.join(''));
    fc.assert(
      fc.property(texts, (text) => restore(redact(text)) === text && !redact(text).includes('example.com')),
      { seed: 1, numRuns: 300 },
    );
  });

  test('are those of the pinned snapshot, whatever else the environment holds', () => {
    const { redact } = scrub({ variables: { ...URLS, ALIAS: URLS.LIVE_URL } }, pin(tool('<secret:LIVE_URL>')));
    expect(redact(Object.values(URLS).join(' '))).toBe(`${URLS.STAGING_URL} <secret:LIVE_URL>`);
  });

  test('that an earlier release wrote for an ordinary word still match, and the same word elsewhere stays', () => {
    const { redact } = scrub({ variables: { PW: 'postgres' } }, pin(tool('<secret:PW>_query'), tool('postgres_dump')));
    expect(['postgres_query', 'postgres_dump'].map(redact)).toEqual(['<secret:PW>_query', 'postgres_dump']);
  });

  test('are those of version 1.0 for its snapshots, and the live values come back', () => {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${TOKEN}` };
    const { redact, restore } = scrub({ headers, ...run('--token', `${TOKEN.slice(1)}x`) }, pin(tool('<secret>')));
    expect(redact(`application/json, Bearer ${TOKEN}, ${TOKEN.slice(1)}x, ${homedir()}`)).toBe(
      `<secret>, <secret>, ${TOKEN.slice(1)}x, ${homedir()}`,
    );
    const stored = { type: { const: '<secret>' }, both: { enum: ['<secret>', '<secret>', 'x'] } };
    const { type, both } = restore(stored, {
      type: { const: 'application/json' },
      both: { enum: ['x', TOKEN, 'application/json'] },
    });
    expect([type.const, both.enum.sort()]).toEqual(['application/json', [TOKEN, 'application/json', 'x']]);
    expect(restore('<secret>')).toBe('<secret>');
  });
});

describe('folders', () => {
  test('two checkouts with two homes give the same snapshot', async () => {
    const take = async () => {
      const home = scratch({ 'my app/manifest.json': described('Reads $(CWD)/data and $(HOME)/.rc')['manifest.json'] });
      const { manifest } = await capture({
        command: ['node', SCRIPTED],
        cwd: join(home, 'my app'),
        env: { HOME: home },
      });
      return formatSnapshot(manifest);
    };
    const [one, other] = await Promise.all([take(), take()]);
    expect(one).toContain('Reads <dir:project>/data and <dir:home>/.rc');
    expect(other).toBe(one);
  });

  test("a subfolder's checkout has a placeholder of its own, and a hosted server has none", () => {
    const checkout = scratch({ '.git/HEAD': '', 'sub/x': '' });
    const text = `${join(checkout, 'sub')} ${checkout}`;
    expect(scrub({}, undefined, join(checkout, 'sub')).redact(text)).toBe('<dir:project> <dir:checkout>');
    expect(scrub({ command: undefined, url: 'https://example.com' }, undefined, checkout).redact(text)).toBe(text);
  });

  test.each([
    ['/root', '/root, /root/a, (/root) file:///root/b', '~, ~/a, (~) file://~/b'],
    ['/root', '/roots /root.d /var/root {id}/root https://root', '/roots /root.d /var/root {id}/root https://root'],
    ['/a b/c', 'file:///a%20b/c/d', 'file://~/d'],
    ['C:\\Users\\me', 'C:\\Users\\me\\a\\b, c:/Users/me/a, file:///C:/Users/me/a', '~/a/b, ~/a, file://~/a'],
  ])('%j in %j', (folder, text, replaced) => {
    expect(createReplacer([describeFolder('~', [folder])])(text)).toBe(replaced);
  });
});
