import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildManifest, formatSnapshot } from '../src/core/model/index.ts';
import { toHtml } from './support/markdown.js';
import { cli, git, read, scratch, write } from './support/run.js';
import { tool } from './support/tools.js';

const snapshot = (...tools) => formatSnapshot(buildManifest({ tools, prompts: [], resourceTemplates: [] }));

/** A repository with two commits, of which the first has `tags`. */
function createHistory(before, after, tags = ['v1.4.0']) {
  const folder = scratch();
  git(folder, 'init', '-q');
  for (const files of [before, after]) {
    write(folder, files);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-q', '--allow-empty', '-m', 'change');
  }
  for (const tag of tags) git(folder, 'tag', tag, 'HEAD~');
  return folder;
}

describe.concurrent('driftgate diff of two commits', () => {
  const folder = createHistory(
    {
      '.driftgate/notes.json': snapshot(tool('a')),
      '.driftgate/old.json': snapshot(tool('o')),
      '.driftgate/notes.json.sig': '',
    },
    {
      '.driftgate/notes.json': snapshot(tool('a'), tool('b')),
      '.driftgate/old.json': null,
      'pkg/é/.driftgate/new.json': snapshot(tool('n')),
    },
  );
  const summarize = async (cwd, ...flags) =>
    (await cli(cwd, ['diff', 'v1.4.0', 'HEAD', '--format', 'json', ...flags])).report.findings
      .filter(({ kind }) => kind === 'tool')
      .map(({ server, label, name }) => `${server} ${label} ${name}`);

  test('compares every snapshot in and below the folder, or those that are named', async () => {
    expect(await summarize(folder)).toEqual(['notes added b', 'old removed o', 'pkg/é/new added n']);
    expect(await summarize(join(folder, 'pkg/é'))).toEqual(['new added n']);
    expect(await summarize(folder, '--server', 'notes')).toEqual(['notes added b']);
  });

  test('fails on a change, unless it writes release notes', async () => {
    expect((await cli(folder, ['diff', 'v1.4.0', 'HEAD'])).status).toBe(1);
    expect(await cli(folder, ['diff', 'v1.4.0', 'HEAD', '--format', 'changelog'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Removed'),
    });
  });

  test.each([
    [['v9', 'HEAD'], 'v9 does not exist'],
    [['v1.4.0', '.driftgate/notes.json'], 'two commits or two files'],
    [['v1.4.0', 'HEAD', '--server', 'note'], 'did you mean `notes`'],
    [['v1.4.0', 'HEAD', '--release', 'next'], 'must be a version'],
    [['HEAD', 'HEAD', '--release', '2.0.0'], 'name its tag'],
  ])('refuses %j', async (args, cause) => {
    expect(await cli(folder, ['diff', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test('passes nothing where there is no snapshot', async () => {
    expect((await cli(createHistory({}, {}), ['diff', 'v1.4.0', 'HEAD'])).status).toBe(2);
  });

  test('ends with the verdict on the version', async () => {
    const { stdout } = await cli(folder, ['diff', 'v1.4.0', 'HEAD', '--release', '1.5.0']);
    expect(stdout).toMatch(/^[^✔]*\n✖ 1.5.0 is too small a step from 1.4.0; the changes need a major release\n$/);
  });

  test('a prerelease does not follow its own release', async () => {
    const { status, stdout } = await cli(folder, ['diff', 'v1.4.0', 'v1.4.0', '--release', '1.4.0-rc.1']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('1.4.0-rc.1 is older than 1.4.0')]);
  });

  const TAGS = ['v1.4.0', 'notes@0.3.1', 'v1.3.0-rc.1', 'v1.0.0-rc.1'];
  const [major, minor] = [[], [tool('a'), tool('b')]].map((tools) =>
    createHistory({ '.driftgate/s.json': snapshot(tool('a')) }, { '.driftgate/s.json': snapshot(...tools) }, TAGS),
  );

  test.each([
    ['major', 'v1.4.0', '1.5.0', 1],
    ['major', 'v1.4.0', 'v2.0.0-rc.1', 0],
    ['major', 'notes@0.3.1', '0.3.2', 1],
    ['major', 'notes@0.3.1', '0.4.0', 0],
    ['major', 'v1.0.0-rc.1', '1.0.0', 0],
    ['major', 'v1.3.0-rc.1', '1.3.0', 1],
    ['major', 'v1.0.0-rc.1', '1.0.0-rc.10', 0],
    ['major', 'v1.0.0-rc.1', '1.0.0-rc.1', 1],
    ['major', 'v1.0.0-rc.1', '1.0.0-beta.2', 1],
    ['minor', 'v1.4.0', '1.4.1', 1],
    ['minor', 'v1.4.0', '1.10.0', 0],
    ['minor', 'v1.4.0', '0.9.0', 1],
    ['minor', 'HEAD~', '1.5.0', 0],
  ])('after a %s change since %s, `--release %s` exits with %i', async (bump, ref, version, expected) => {
    const { status, report } = await cli({ major, minor }[bump], [
      'diff',
      ref,
      'HEAD',
      '--release',
      version,
      '--format',
      'json',
    ]);
    expect([status, report.verdict, report.bump]).toEqual([expected, expected ? 'fail' : 'pass', bump]);
  });
});

describe.concurrent('driftgate docs', () => {
  const MARKERS = '<!-- driftgate:tools -->\n<!-- /driftgate:tools -->';
  const parameters = {
    format: { enum: ['csv', 'pdf'], default: 'csv' },
    ids: { type: 'array', items: { $ref: '#/$defs/id' }, description: 'Which.' },
  };
  const inputSchema = { type: 'object', properties: parameters, required: ['ids'], $defs: { id: { type: 'integer' } } };
  const files = {
    '.driftgate/notes.json': snapshot(tool('export', {}, { inputSchema, annotations: { readOnlyHint: true } })),
  };

  test('writes the table between the markers, keeps the rest of the file, and checks it', async () => {
    const [head, tail] = [`\ufeff# Notes\n\n\`\`\`md\n${MARKERS}\n\`\`\`\n\n`, '\n\nEnd.'].map((text) =>
      text.replaceAll('\n', '\r\n'),
    );
    const folder = scratch({ ...files, 'README.md': head + MARKERS.replace('\n', '\r\n') + tail });
    const run = async (...flags) => (await cli(folder, ['docs', 'README.md', ...flags])).status;
    expect([await run('--check'), await run(), await run('--check')]).toEqual([1, 0, 0]);
    const page = read(folder, 'README.md');
    expect([page.startsWith(head), page.endsWith(tail), /[^\r]\n/.test(page)]).toEqual([true, true, false]);
    expect(page).toMatch(
      /\| `export` \| Does export\. \| `ids` \(array of integer, required\): Which\.<br>`format` \(`csv` or `pdf`, default `csv`\) \| read-only \| \d+ \|/,
    );

    write(folder, { 'README.md': page.replaceAll(' | ', '    | ').replaceAll('---', '------') });
    expect(await run('--check')).toBe(0);
    write(folder, { '.driftgate/notes.json': snapshot(tool('other')) });
    expect(await run('--check')).toBe(1);
  });

  test("keeps a server's text as text", async () => {
    const text = '| a |\n\n<!-- /driftgate:tools --> <img src=x> [link](https://example.com) ``` $& `';
    const folder = scratch({
      '.driftgate/a.json': snapshot(
        tool(text, { [text]: { type: text, description: text, default: text } }, { description: text }),
      ),
      '.driftgate/b.json': snapshot(),
      'tools.md': MARKERS,
    });
    await cli(folder, ['docs', 'tools.md']);
    const html = toHtml(read(folder, 'tools.md'));
    expect([html.match(/<td/g).length, /<img|<a /.test(html), html.match(/<h3/g).length]).toEqual([5, false, 2]);
    expect((await cli(folder, ['docs', 'tools.md', '--check'])).status).toBe(0);
  });

  test.runIf(process.platform !== 'win32')('writes through a symbolic link', async () => {
    const folder = scratch({ ...files, 'real.md': MARKERS });
    symlinkSync('real.md', join(folder, 'link.md'));
    await cli(folder, ['docs', 'link.md']);
    expect([lstatSync(join(folder, 'link.md')).isSymbolicLink(), read(folder, 'real.md')]).toEqual([
      true,
      expect.stringContaining('export'),
    ]);
  });

  test.each([
    ['# Notes', 'add the lines'],
    ['\n<!-- driftgate:tools -->', 'page.md:2:'],
    ['<!-- /driftgate:tools -->\n<!-- driftgate:tools -->', 'page.md:1:'],
    [`${MARKERS}\n${MARKERS}`, 'page.md:3:'],
  ])('leaves %j as it is', async (page, cause) => {
    const folder = scratch({ ...files, 'page.md': page });
    expect(await cli(folder, ['docs', 'page.md'])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(read(folder, 'page.md')).toBe(page);
  });
});
