import { describe, expect, test } from 'vitest';
import { applyPolicyAcross, findMentions } from '../src/core/rules/index.ts';
import { checkFolder, takeSnapshots } from './support/direct.js';
import { describeFinding, inspect } from './support/policy.js';
import { cli, git, scratch, write } from './support/run.js';
import { entry, listing, tool } from './support/tools.js';

test.each([
  ['Call get_order.', ['get_order']],
  ['"allow": ["mcp__shop__get_order", "mcp__plugin_x_shop__search"]', ['get_order', 'search']],
  ['shop.get_order, mcp_shop_search', ['get_order', 'search']],
  ['Use `search`.', ['search']],
  ['Use the search tool.', ['search']],
  ['allowed-tools: Read, search', ['search']],
  ['  - search\r', ['search']],
  ['Then search for it.', []],
  ['get_order_items, forget_order, bulk_get_order, get_order-v2', []],
  ['mcp__mail__get_order', []],
])('the line %j names %j', (line, names) => {
  expect(findMentions(line, 'shop', new Set(['get_order', 'search']))).toEqual(names);
});

test.each([
  ['acme-shop-mcp', 'shop', true],
  ['mcp-server-shop', 'Shop', true],
  ['shop-mcp', 'plugin_x_shop', true],
  ['server', 'anything', true],
  ['workshop', 'shop', false],
  ['shop', 'mcp-server', false],
])('the server %s may be the one that a client calls %s: %s', (server, prefix, expected) => {
  expect(findMentions(`mcp__${prefix}__get_order`, server, new Set(['get_order'])).length > 0).toBe(expected);
});

describe('dangling-reference', () => {
  const find = (before, after, more) =>
    applyPolicyAcross([inspect(after, { baseline: inspect(before).manifest, ...more })]).map(describeFinding);
  const [order, refund] = [tool('get_order'), tool('refund_order')];

  test('reads descriptions at any depth, and the instructions', () => {
    const asking = tool('pay', { id: { description: 'From get_order.' } });
    const more = { listing: { instructions: 'Start with `get_order`.' } };
    expect(find([order, asking], [asking], more)).toEqual(Array(2).fill('still names `get_order`, which is gone'));
    expect(find([order, asking], [order, asking], more)).toEqual([]);
  });

  test('leaves a name that became a value, moved into the catalogue or is only shut off', () => {
    expect(
      find([order], [tool('read', { method: { enum: ['get_order'], description: 'get_order reads one.' } })]),
    ).toEqual([]);
    const asking = tool('pay', {}, { description: 'Call get_order first.' });
    expect(find([order], [asking], { listing: { catalogue: [order] } })).toEqual([]);
    const policy = { deny: [{ server: 'server', tool: 'get_order' }] };
    expect(find([order], [order, asking], { policy, external: true })).toEqual([]);
  });

  test('names an entry of the policy that lost its tool, and leaves one that is a precaution', () => {
    const policy = {
      deny: [{ tool: 'refund_*' }, { tool: 'debug_dump' }],
      severity: [{ label: 'added', severity: 'low' }],
    };
    expect(find([order, refund], [order], { policy })).toEqual([
      expect.stringContaining('`policy.deny` names `refund_*`'),
    ]);
    expect(find([order], [order], { policy })).toEqual([]);
  });

  test('keeps naming a limit on a tool that is not there', () => {
    const policy = { deny: [{ server: 'server', tool: 'refund' }], ceiling: { server: { arguments: { pay: {} } } } };
    expect(find([order], [order], { policy, external: true })).toHaveLength(2);
  });
});

async function change(before, after, files, policy) {
  const config = { mcpServers: { shop: entry('manifest.json') }, external: ['shop'], policy };
  const folder = scratch({ 'driftgate.json': config, ...listing(...before), ...files });
  await takeSnapshots(folder);
  write(folder, listing(...after));
  git(folder, 'init', '-q');
  git(folder, 'add', '-A');
  return folder;
}

describe.concurrent('a removed or renamed tool', () => {
  test('has the tracked lines that still name it, without changelogs, snapshots and bundles', async () => {
    const ignored = ['CHANGELOG.md', '.changeset/a.md', 'dist/index.js', 'a.min.js', 'test/__snapshots__/a.snap'];
    const folder = await change([tool('get_order'), tool('list-orders')], [tool('list_orders')], {
      'app.js': 'call("get_order");',
      'skills/help/SKILL.md': '# Help\r\n\r\nCall get_order, then list-orders.\r\n',
      '.claude/settings.json': { allow: ['mcp__shop__get_order'] },
      'x [a](b) @all.md': 'list-orders',
      'packed.js': `get_order ${'x'.repeat(6000)}`,
      ...Object.fromEntries(ignored.map((file) => [file, 'get_order'])),
    });
    write(folder, { 'untracked.md': 'get_order' });
    const { findings } = await checkFolder(folder);
    const places = (label) => findings.find((one) => one.label === label).references;
    expect(places('removed').map(({ file }) => file)).toEqual([
      '.claude/settings.json',
      'skills/help/SKILL.md',
      'app.js',
    ]);
    expect(places('renamed')).toContainEqual({ file: 'skills/help/SKILL.md', line: 3 });
    expect((await cli(folder, ['check', '--format', 'markdown'])).stdout).toContain('`x [a](b) @all.md:1`');
  });

  test('is found in any page, under any name, however many files name it', async () => {
    const many = Array.from({ length: 2001 }, (_, at) => [`a/${at}.js`, 'get_order_items']);
    const folder = await change([tool('get_order'), tool('files/read')], [], {
      ...Object.fromEntries(many),
      'skills/build/SKILL.md': 'Call get_order.',
      'long.md': `${'word '.repeat(2000)}\nCall files/read, and not files/read_all.`,
      'other.md': 'Call files/read_all.',
    });
    expect((await checkFolder(folder)).findings).toMatchObject([
      { name: 'files/read', references: [{ file: 'long.md', line: 2 }] },
      { name: 'get_order', references: [{ file: 'skills/build/SKILL.md' }] },
    ]);
  });

  test('parameter has the lines that still name it near its tool', async () => {
    const folder = await change([tool('list_orders', { per_page: {} })], [tool('list_orders', { perPage: {} })], {
      'a.md': 'Call list_orders\nwith per_page.',
      'b.md': 'Call list_users with per_page.',
    });
    expect((await cli(folder, ['check'])).stdout).toContain('Still named in `a.md:2`.');
  });

  test.each([
    [{ deny: [{ tool: 'refund_order' }] }, true],
    [{ ceiling: { shop: { tools: ['*-order'] } } }, true],
    [{ ceiling: { shop: { arguments: { refund_order: { maxProperties: 1 } } } } }, true],
    [{ deny: [{ tool: 'refund*' }] }, false],
    [{}, false],
  ])('under the policy %j escapes it: %s', async (policy, escapes) => {
    const severity = [{ label: 'renamed', severity: 'low' }];
    const renamed = { ...tool('refund_order'), name: 'refund-order' };
    const { findings } = await checkFolder(
      await change([tool('refund_order')], [renamed], {}, { ...policy, severity }),
    );
    const { evidence, severity: given } = findings.find(({ label }) => label === 'renamed');
    expect([evidence.map(({ signal }) => signal), given]).toEqual(escapes ? [['policy-escaped'], 'high'] : [[], 'low']);
  });
});
