import { execSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { runCommand } from '../src/mcp/index.ts';
import { hostRepository } from './support/git-host.js';
import { Project } from './support/project.js';
import { CLI, cli, freePort, git, isRunning, read, SCRIPTED, scratch, start, until, write } from './support/run.js';
import { entry, exporter, listLabels, tool } from './support/tools.js';

const ON_POSIX = process.platform !== 'win32';
const BUILD = 'node build.cjs';
/** The server lists `out.json`, which only the build writes. */
const SOURCES = {
  '.gitignore': 'out.json\n.env\n',
  'build.cjs': "require('fs').copyFileSync('source.json', 'out.json'); console.log('built it');",
};
const NOTES = { ...entry('out.json'), settle: 0 };
const config = (more, notes) => ({
  'driftgate.json': { build: BUILD, snapshot: false, mcpServers: { notes: { ...NOTES, ...notes } }, ...more },
});
const source = (...tools) => ({ 'source.json': { tools } });
const BASE = { ...SOURCES, ...config(), ...source(exporter(100)) };
const WIDER = source(exporter(500));

function buildHead(folder) {
  if (existsSync(join(folder, 'source.json'))) write(folder, { 'out.json': read(folder, 'source.json') });
}

async function openPull(base, head) {
  const project = await Project.create(base, { snapshot: false, install: buildHead, inputs: {} });
  await project.push(head, { snapshot: false });
  return project;
}

/** A repository whose main branch has `base`, and whose working tree has `head` too. */
function createClone(base, head = {}) {
  const folder = scratch(base);
  git(folder, 'init', '-q', '-b', 'main');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-q', '-m', 'base');
  write(folder, head);
  buildHead(folder);
  return folder;
}

const check = (folder, env, ...flags) => cli(folder, ['check', '--base', 'main', '--format', 'json', ...flags], env);
const listChanges = (report) => listLabels({ findings: report.findings.filter(({ kind }) => kind === 'tool') });

describe.concurrent('a pull request without snapshots', () => {
  test('costs one approval, builds once, and leaves nothing behind', async () => {
    const project = await openPull(BASE, WIDER);
    const env = { TMPDIR: scratch() };
    const first = await project.run({ env });
    expect([first.status, listLabels(first.report)]).toEqual([1, ['widened export']]);
    expect(first.stdout.match(/built it/g)).toHaveLength(1);
    expect(first.comment).not.toMatch(/stale|driftgate snapshot/);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    expect(git(first.workspace, 'status', '--porcelain')).toBe('');
    expect(() => git(first.workspace, 'cat-file', '-e', project.baseSha)).toThrow();
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
  });

  test('fetches the base with the token, which the build cannot find', async () => {
    const spy = `${SOURCES['build.cjs']}
      const git = require('fs').readdirSync('.git').filter((name) => /config|FETCH/.test(name));
      require('fs').writeFileSync(process.env.SEEN, JSON.stringify([process.env, git.map((name) => require('fs').readFileSync('.git/' + name, 'utf8'))]));`;
    const project = await openPull({ ...BASE, 'build.cjs': spy }, WIDER);
    const token = 'token-of-the-job';
    const server = await hostRepository(project.origin, token);
    const { workspace, run } = project.queue();
    git(workspace, 'remote', 'set-url', 'origin', `${server}/acme/reports`);
    const env = { GITHUB_SERVER_URL: server, SEEN: join(scratch(), 'seen'), OTHER_NAME: token };
    expect(listLabels((await run({ env, inputs: { env: 'KEY=an-input' } })).report)).toEqual(['widened export']);
    expect(read(env.SEEN)).not.toMatch(
      new RegExp(`${token}|${btoa(`x-access-token:${token}`)}|an-input|GITHUB_OUTPUT`),
    );

    git(workspace, 'remote', 'set-url', 'origin', `${server.replace('//', `//x-access-token:${token}@`)}/acme/reports`);
    expect(listLabels((await run({ env })).report)).toEqual(['widened export']);
    expect(read(env.SEEN)).not.toContain(token);

    git(workspace, 'remote', 'set-url', 'origin', `${server}/acme/reports`);
    const refused = await run({ env, inputs: { 'github-token': 'another' } });
    expect([refused.status, refused.report.error]).toEqual([2, expect.stringContaining('could not fetch')]);
  });

  test('can be approved past a base that does not build, until it changes again', async () => {
    const broken = { 'build.cjs': 'console.log("::error::no compiler"); process.exit(3)' };
    const lenient = config({ policy: { severity: [{ signal: '*', severity: 'low' }] } });
    const project = await openPull({ ...BASE, ...lenient, ...broken }, { ...SOURCES, ...source(tool('a'), tool('b')) });
    const first = await project.run();
    expect([first.status, listChanges(first.report)]).toEqual([1, ['added a', 'added b']]);
    expect(first.comment).toContain('base commit does not build');
    expect(first.stdout).toMatch(/│ ::error::no compiler\n.*exited with code 3/);
    expect((await project.run({ payload: project.github.label('maintainer') })).status).toBe(0);
    await project.push(source(tool('a')), { snapshot: false });
    expect((await project.run()).status).toBe(1);
  });

  test('builds nothing in a merge queue or on a push, and does not claim to have compared', async () => {
    const project = await openPull(BASE, WIDER);
    const queued = { name: 'merge_group', payload: { merge_group: { base_sha: project.baseSha } } };
    for (const event of [queued, { name: 'push', ref: 'change' }]) {
      const { status, stdout, summary } = await project.run(event);
      expect([status, stdout.includes('built it'), summary]).toEqual([
        0,
        false,
        expect.stringContaining('not compared'),
      ]);
    }
  });
});

describe.concurrent('the built base', () => {
  const hiding = { 'fake.json': { tools: [exporter(500)] } };
  test.each([
    ['another `build`', { ...hiding, ...config({ build: 'exit 1' }) }],
    ['another command', config({}, { args: [SCRIPTED, 'source.json'], env: { A: 'b' } })],
    ['calling the server external', config({ external: ['notes'] })],
    ['going back to snapshots', config({ snapshot: true })],
  ])('is not chosen by %s', async (_, head) => {
    const { status, report } = await check(createClone(BASE, { ...WIDER, ...head }));
    expect([status, listChanges(report)]).toEqual([1, ['widened export']]);
  });

  test('is not a snapshot that was left behind, and switching to it needs approval', async () => {
    const folder = createClone({ ...BASE, ...WIDER, ...config({ snapshot: true }) });
    await cli(folder, ['snapshot']);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-q', '-m', 'snapshot');
    write(folder, config());
    const switched = await check(folder);
    expect([switched.status, switched.stderr, listLabels(switched.report)]).toEqual([
      1,
      '',
      ['changed driftgate.json'],
    ]);

    write(folder, source(exporter(100)));
    git(folder, 'commit', '-q', '-am', 'narrow');
    expect(listChanges((await check(folder)).report)).toEqual(['widened export']);
  });

  test('borrows the config that adopts driftgate, so no tool is new', async () => {
    const { report } = await check(createClone({ ...SOURCES, ...source(exporter(100)) }, config()));
    expect(new Set(report.findings.map(({ kind }) => kind))).toEqual(new Set(['config']));
  });

  test('is not built for a new server, or where snapshots serve', async () => {
    const folder = createClone(
      { ...BASE, 'driftgate.json': { snapshot: false, build: BUILD, mcpServers: {} } },
      config(),
    );
    const { report, stderr } = await check(folder);
    expect([stderr, report.findings.find(({ rule }) => rule === 'first-snapshot').message]).toEqual([
      '',
      expect.stringContaining('does not have this server'),
    ]);
  });

  test('gets the same placeholders and the untracked variables, in a monorepo', async () => {
    const described = source(tool('a', {}, { description: 'Reads $(CWD)/data and $(ROOT)/x with $(API_KEY).' }));
    const notes = { envFile: '.env', env: { ROOT: `\${GITHUB_WORKSPACE}` } };
    const files = { ...SOURCES, ...config({}, notes), ...described };
    const root = createClone(Object.fromEntries(Object.entries(files).map(([name, text]) => [`pkg/${name}`, text])));
    const folder = join(root, 'pkg');
    write(folder, { '.env': 'API_KEY=k9f8a7sd6f5as4df3a2s' });
    buildHead(folder);
    const { status, report } = await check(folder, { GITHUB_WORKSPACE: root });
    expect([status, report.findings]).toEqual([0, []]);
  });

  test('does not get variables that the pull request commits', async () => {
    const base = {
      ...BASE,
      ...config({}, { envFile: 'a.env' }),
      ...source(tool('a', {}, { description: 'Is $(MODE).' })),
    };
    const folder = createClone(base, { 'a.env': 'MODE=on' });
    git(folder, 'add', 'a.env');
    expect(listChanges((await check(folder)).report)).toEqual(['reworded a']);
  });

  test.runIf(ON_POSIX)("runs its own files where the command or the PATH names the checkout's", async () => {
    const script = `#!/bin/sh\nexec node "${SCRIPTED}" "$(dirname "$0")/../out.json"`;
    const byPath = { command: 'node', args: [SCRIPTED, `\${ROOT}/out.json`], settle: 0 };
    const mcpServers = { byPath, byName: { command: 'notes-server', settle: 0 } };
    const folder = createClone({ ...BASE, ...config({ mcpServers }), 'bin/notes-server': script }, WIDER);
    git(folder, 'update-index', '--chmod=+x', 'bin/notes-server');
    git(folder, 'commit', '-q', '-m', 'executable');
    git(folder, 'checkout-index', '-f', 'bin/notes-server');
    const { report } = await check(folder, { ROOT: folder, PATH: join(folder, 'bin') + delimiter + process.env.PATH });
    expect(listChanges(report)).toEqual(['widened export', 'widened export']);
  });

  test.runIf(ON_POSIX)("installs a program or an image without replacing the checkout's", async () => {
    const store = scratch({
      docker: `#!/bin/sh\ncase $1 in build) cp source.json "$(dirname "$0")/$3";; run) exec node "${SCRIPTED}" "$(dirname "$0")/$3";; esac`,
      go: `#!/bin/sh\nto=\${GOBIN:-$(dirname "$0")}; mkdir -p "$to"; printf '#!/bin/sh\\nexec node "${SCRIPTED}" "%s"' "$PWD/source.json" > "$to/notes"; chmod +x "$to/notes"`,
    });
    for (const name of ['docker', 'go']) chmodSync(join(store, name), 0o755);
    const build = 'docker build --tag image . && go install';
    const mcpServers = {
      image: { command: 'docker run -i image', settle: 0 },
      program: { command: 'notes', settle: 0 },
    };
    const folder = createClone({ ...BASE, ...config({ build, mcpServers }) }, WIDER);
    const env = { PATH: store + delimiter + process.env.PATH };
    execSync(build, { cwd: folder, env });
    const installed = [read(store, 'image'), read(store, 'notes')];
    expect(listChanges((await check(folder, env)).report)).toEqual(['widened export', 'widened export']);
    expect([read(store, 'image'), read(store, 'notes')]).toEqual(installed);
  });

  test.runIf(ON_POSIX)('is never a program that only the workflow has installed', async () => {
    const mcpServers = Object.fromEntries(
      Object.entries({
        copied: 'notes',
        wrapped: 'sh -c "cd . && exec notes"',
        linked: `node "${SCRIPTED}" \${STORE}/link.json`,
        absolute: 'sh start.sh',
        module: 'python -m notes',
        image: 'docker run -i notes',
        deployed: `sh \${STORE}/start.sh`,
        runner: 'launch source.js',
      }).map(([name, command]) => [name, { command, settle: 0 }]),
    );
    mcpServers.elsewhere = { ...entry('source.json'), cwd: `\${STORE}`, settle: 0 };
    const folder = createClone({ ...BASE, ...config({ mcpServers }) });
    write(folder, { 'start.sh': `exec node "${SCRIPTED}" "${folder}/source.json"` });
    git(folder, 'add', '-A');
    git(folder, 'commit', '-q', '-m', 'script');
    write(folder, WIDER);
    const installed = `#!/bin/sh\nexec node "${SCRIPTED}" "$(dirname "$0")/source.json"`;
    const launch = `#!/bin/sh\nexec node "${SCRIPTED}" source.json`;
    const store = scratch({
      notes: installed,
      python: installed,
      docker: installed,
      'start.sh': installed,
      launch,
      ...WIDER,
    });
    for (const name of readdirSync(store)) chmodSync(join(store, name), 0o755);
    symlinkSync(join(folder, 'source.json'), join(store, 'link.json'));
    const { status, report, stderr } = await check(folder, {
      STORE: store,
      PATH: store + delimiter + process.env.PATH,
    });
    const refused = report.findings.filter(({ rule }) => rule === 'base-unreadable').map(({ server }) => server);
    expect([status, refused.sort()]).toEqual([
      1,
      ['absolute', 'copied', 'deployed', 'elsewhere', 'image', 'linked', 'module', 'wrapped'],
    ]);
    expect(listChanges(report)).toContain('widened export');
    expect(stderr).toContain('`build` does not install `notes`');
  });

  test("is built in the copy, though `build` names the checkout's path", async () => {
    const folder = createClone(BASE);
    write(folder, config({ build: `cd "${folder}" && ${BUILD}` }));
    git(folder, 'commit', '-q', '-am', 'absolute');
    write(folder, WIDER);
    buildHead(folder);
    expect(listChanges((await check(folder)).report)).toEqual(['widened export']);
  });

  test.runIf(ON_POSIX)("is not chosen by a link in place of the config's folder", async () => {
    const inFolder = (name, files) => Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]);
    const root = createClone(Object.fromEntries([...inFolder('a', BASE), ...inFolder('b', { ...BASE, ...WIDER })]));
    rmSync(join(root, 'a'), { recursive: true });
    symlinkSync('b', join(root, 'a'));
    buildHead(join(root, 'b'));
    expect(listChanges((await check(root, {}, '--config', 'a/driftgate.json')).report)).toEqual(['widened export']);
  });

  test('says that it cannot show what a renamed server has lost', async () => {
    const folder = createClone({ ...BASE, 'build.cjs': 'process.exit(1)' }, config({ mcpServers: { next: NOTES } }));
    const { report } = await check(folder);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'base-unreadable', server: 'notes' }));
  });

  test('gets an untracked `.env.local`, and a hook does not make a tracked one look untracked', async () => {
    const script = `Object.assign(process.env, require('util').parseEnv(require('fs').readFileSync('.env.local', 'utf8')));
      import(${JSON.stringify(pathToFileURL(SCRIPTED))});`;
    const described = source(tool('a', {}, { description: 'Is $(API_KEY).' }));
    const files = { ...BASE, ...described, ...config({}, { args: ['main.cjs', 'out.json'] }), 'main.cjs': script };
    const root = createClone(Object.fromEntries(Object.entries(files).map(([name, text]) => [`pkg/${name}`, text])));
    const folder = join(root, 'pkg');
    write(folder, { '.env.local': 'API_KEY=k9f8a7sd6f5as4df3a2s' });
    buildHead(folder);
    expect((await check(folder)).report.findings).toEqual([]);
    git(folder, 'add', '.env.local');
    expect((await check(folder, { GIT_DIR: join(root, '.git') })).stdout).toContain('k9f8a7sd6f5as4df3a2s');
  });

  test('has a time limit, which ends all that the build started', async () => {
    const line = 'node -e "console.log(process.pid); setTimeout(() => {}, 60000)" && exit 0';
    const { fault, stdout } = await runCommand(line, { cwd: scratch(), timeout: 2 });
    expect(fault).toEqual({ kind: 'timeout', how: 'did not finish within 2 s' });
    await until(() => !isRunning(Number(stdout[0])));
  });

  test('has the submodules at its own commits', async () => {
    const library = createClone(source(exporter(100)));
    const folder = createClone(config({ build: 'exit 0' }, entry('lib/source.json')));
    git(folder, '-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library, 'lib');
    git(folder, 'commit', '-q', '-m', 'submodule');
    write(join(folder, 'lib'), WIDER);
    expect(listChanges((await check(folder)).report)).toEqual(['widened export']);
  });

  test("takes a pull request's `mask` only for text that varies", async () => {
    const masked = config({ mask: ['\\d{2,}'] });
    const described = (description) => source(tool('a', {}, { description }));
    const fixed = createClone({ ...BASE, ...described('Up to 10.') }, { ...masked, ...described('Up to 99.') });
    const varying = createClone({ ...BASE, ...described('Process $(PID).') }, masked);
    expect(listChanges((await check(fixed)).report)).toEqual(['reworded a']);
    expect(listChanges((await check(varying)).report)).toEqual([]);
  });

  test('shares a port with the checkout and its variants, also under the probe', async () => {
    const port = await freePort();
    const server = `const { tools } = JSON.parse(require('fs').readFileSync('out.json'));
      require('http').createServer(async (request, response) => {
        if (request.method !== 'POST') return response.writeHead(405).end();
        const { id, method, params } = await require('stream/consumers').json(request);
        if (id === undefined) return response.writeHead(202).end();
        const result = {
          initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } },
          'tools/list': { tools: tools.slice(process.argv[2]) },
        }[method];
        const answer = result ? { result } : { error: { code: -32601, message: 'no' } };
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
      }).listen(${port}, '127.0.0.1');`;
    const notes = {
      args: ['http.cjs'],
      url: `http://127.0.0.1:${port}`,
      variants: { few: { args: ['http.cjs', '1'] } },
    };
    const base = { ...BASE, ...config({}, notes), 'http.cjs': server, ...source(exporter(100), tool('b')) };
    const folder = createClone(base, source(exporter(500), tool('b')));
    const { report } = await check(folder);
    expect([listChanges(report), report.servers.map(({ tools }) => tools)]).toEqual([['widened export'], [2, 1]]);
    const probed = await cli(folder, ['probe', '--base', 'main', '--format', 'json']);
    expect(probed.report.servers).toMatchObject([{ probe: {} }, { probe: {} }]);
  });

  test('says that it does not boot', async () => {
    const { status, report, stderr } = await check(
      createClone({ ...BASE, 'source.json': { crash: 7, stderr: 'why' } }, WIDER),
    );
    expect([status, report.findings.find(({ rule }) => rule === 'base-unreadable').facts]).toEqual([
      1,
      { failed: 'boot' },
    ]);
    expect(stderr).toMatch(/exited with code 7.*│ why/s);
  });

  test.runIf(ON_POSIX)('is ended and removed at a signal', async () => {
    const slow = "require('fs').writeFileSync(process.env.PID_FILE, `${process.pid}`); setTimeout(() => {}, 60000);";
    const env = { TMPDIR: scratch(), PID_FILE: join(scratch(), 'pid') };
    const { child, done } = start([CLI, 'check', '--base', 'main'], {
      cwd: createClone({ ...BASE, 'build.cjs': slow }),
      env,
    });
    const pid = Number(await until(() => existsSync(env.PID_FILE) && read(env.PID_FILE)));
    child.kill('SIGTERM');
    expect([(await done).status, readdirSync(env.TMPDIR)]).toEqual([143, []]);
    await until(() => !isRunning(pid));
  });
});

describe.concurrent('commands without snapshots', () => {
  test.each([['snapshot'], ['guard'], ['verify', '--key', 'public.pem']])(
    '%s says why it cannot work',
    async (...args) => {
      const key = generateKeyPairSync('ed25519').publicKey.export({ type: 'spki', format: 'pem' });
      const folder = createClone({ ...BASE, 'public.pem': key });
      expect(await cli(folder, args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('"snapshot": false'),
      });
      expect(existsSync(join(folder, '.driftgate'))).toBe(false);
    },
  );

  test('an external server keeps its snapshot, and `docs` captures the others', async () => {
    const mcpServers = { notes: NOTES, theirs: NOTES };
    const page = '<!-- driftgate:tools -->\n<!-- /driftgate:tools -->';
    const folder = createClone({ ...BASE, ...config({ mcpServers, external: ['theirs'] }), 'README.md': page });
    expect((await cli(folder, ['check'])).status).toBe(1);
    await cli(folder, ['snapshot']);
    expect([readdirSync(join(folder, '.driftgate')), (await cli(folder, ['check'])).status]).toEqual([
      ['theirs.json'],
      0,
    ]);
    await cli(folder, ['docs', 'README.md']);
    expect(read(folder, 'README.md')).toContain('`export`');
  });

  test('`init --no-snapshot` writes none, and warns of text that varies', async () => {
    const folder = createClone({ 'manifest.json': { tools: [tool('a', {}, { description: 'Process 10$(PID).' })] } });
    const { status, stdout } = await cli(folder, ['init', '--no-snapshot', '--settle', '0', '--', 'node', SCRIPTED]);
    expect([status, existsSync(join(folder, '.driftgate'))]).toEqual([0, false]);
    expect(JSON.parse(read(folder, 'driftgate.json'))).toMatchObject({ snapshot: false, build: 'exit 0' });
    expect([stdout.includes('differs from boot to boot'), stdout.includes('driftgate snapshot')]).toEqual([
      true,
      false,
    ]);
  });

  test('`diff` builds a tag from before the config', async () => {
    const folder = createClone({ ...SOURCES, ...source(tool('a'), tool('b')) }, { ...config(), ...source(tool('a')) });
    git(folder, 'tag', 'v1.4.0');
    git(folder, 'add', '-A');
    git(folder, 'commit', '-q', '-m', 'adopt');
    const { status, stdout } = await cli(folder, ['diff', 'v1.4.0', 'HEAD', '--release', '1.5.0']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('need a major release')]);
  });
});
