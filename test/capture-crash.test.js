import { describe, expect, test } from 'vitest';
import { capture } from './support/capture.js';
import { freePort, scratch } from './support/run.js';
import { createProject } from './support/step.js';

const EXITED = 'the server exited with code 1';
const TOKEN = 'ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8';
const TRIMMER = {
  'node_modules/trimmer/package.json': { name: 'trimmer', type: 'module', exports: './index.js' },
  'node_modules/trimmer/index.js': 'export const trim = 1;',
};
const FIXED = { protocolVersion: '2026-07-28' };

const crash = async (program, file, source, fields) =>
  (await capture({ command: [program, file], cwd: scratch({ ...TRIMMER, [file]: source }), ...FIXED, ...fields }))
    .error;

describe('a server that does not start', () => {
  test.each([
    ['a.mjs', "import 'absent';", '`ERR_MODULE_NOT_FOUND`: it could not load `absent`'],
    ['a.mjs', "import './lib/b.js';", '`ERR_MODULE_NOT_FOUND`: it could not load `lib/b.js`'],
    ['a.cjs', "require('@scope/absent');", '`MODULE_NOT_FOUND`: it could not load `@scope/absent`'],
    ['a.mjs', "import 'trimmer/inner.js';", '`ERR_PACKAGE_PATH_NOT_EXPORTED`: it could not load `trimmer/inner.js`'],
    ['a.mjs', "import { cut } from 'trimmer';", '`SyntaxError`: it could not load `cut` from `trimmer`'],
    [
      'a.cjs',
      "fs = require('fs'); fs.readFileSync('/no/such/tools.json');",
      '`ENOENT`: it could not load `tools.json`',
    ],
    ['a.cjs', 'console.error("Error: Cannot find module \'optional\'"); null.x;', '`TypeError`'],
    ['a.py', 'import absent.inner', '`ModuleNotFoundError`: it could not load `absent`'],
    ['a.py', 'from json import Server', '`ImportError`: it could not load `Server` from `json`'],
    ['a.py', "open('data/tools.json')", '`FileNotFoundError`: it could not load `data/tools.json`'],
    ['a.py', "import json; json.loads('')", '`JSONDecodeError`'],
  ])('%s with %s names the cause', async (file, source, cause) => {
    expect(await crash(file.endsWith('.py') ? 'python3' : 'node', file, source)).toBe(`${EXITED} after ${cause}`);
  });

  test('names the program that a script lacks', async () => {
    expect(await crash('sh', 'a.sh', 'no-such-tsx')).toBe(
      'the server exited with code 127: it could not load `no-such-tsx`',
    );
  });

  test.each([
    ['a message', "throw new Error('bad password hunter2');", ''],
    ['a token that it found itself', `require('${TOKEN}');`, ' after `MODULE_NOT_FOUND`'],
    ['a secret that it was given', 'require(process.env.API_KEY);', ' after `MODULE_NOT_FOUND`'],
    ['markup', "require('[a](b) @all');", ' after `MODULE_NOT_FOUND`'],
  ])('does not repeat %s', async (_, source, cause) => {
    expect(await crash('node', 'a.cjs', source, { env: { API_KEY: 'hunter2' } })).toBe(EXITED + cause);
  });

  test('names the cause of a server with a `url` too', async () => {
    const url = `http://127.0.0.1:${await freePort()}/`;
    expect(await crash('node', 'a.cjs', "require('absent');", { url })).toContain('could not load `absent`');
  });

  test('says that nothing listens at a `url`, and advises no longer `timeout`', async () => {
    const url = `http://127.0.0.1:${await freePort()}/`;
    for (const error of [
      await crash('node', 'a.cjs', 'setInterval(() => {}, 1000);', { url, timeout: 0.3 }),
      (await capture({ url })).error,
    ]) {
      expect(error).toContain('nothing listens');
      expect(error).not.toContain('timeout');
    }
  });

  test("has its cause and a link to the job's log in the comment", async () => {
    const files = { 'driftgate.json': { mcpServers: { notes: { command: 'node', args: ['a.cjs'] } } } };
    const project = await createProject(files, { snapshot: false });
    await project.push({ 'a.cjs': "require('absent');" }, { snapshot: false });
    const { id, run } = project.queue();
    const { comment } = await run({ env: { GITHUB_SERVER_URL: 'https://git.example.com' } });
    expect(comment).toContain('after `MODULE_NOT_FOUND`: it could not load `absent`');
    expect(comment).toMatch(new RegExp(`\\[The job's log]\\(https://git.example.com/[\\w/-]+/actions/runs/${id}\\)`));
  });
});
