import { expect, test } from 'vitest';
import { computeDigest, formatJson, parseExact } from '../src/core/model/index.ts';
import { causeOf, hostedServer, SNAPSHOT, startGuard } from './support/guard.js';
import { cli, read, scratch } from './support/run.js';

// The schemas here are text, since JavaScript would round their numbers.
const ID = '1234567890123456789';
const NEXT_ID = '1234567890123456790';
const listWith = (schema) => `{"tools":[{"name":"get","inputSchema":{"type":"object","properties":{"id":${schema}}}}]}`;
const upTo = (maximum) => `{"type":"integer","maximum":${maximum}}`;

const diff = (before, after, format) =>
  cli(scratch({ a: listWith(before), b: listWith(after) }), ['diff', 'a', 'b', '--format', format]);

test.each([
  `[${ID},-${ID},"${ID}","\\"",${ID},"\\\\",{"__proto__":${ID}},0.1,1e+300]`,
  '[9007199254740992,9007199254740993,9223372036854776000]',
  ID,
])('%s is written as it was read', (text) => {
  expect(formatJson(parseExact(text))).toBe(text);
});

test('a number that a double holds keeps the digest that earlier releases gave it', () => {
  const text = '[9223372036854776000,10000000000000000,1000000000000000000000]';
  expect(computeDigest(parseExact(text))).toBe(computeDigest(JSON.parse(text)));
});

test.each([
  [upTo('10000000000000000'), '{"type":"integer"}', 'widened', '{"id":20000000000000000}'],
  [upTo('9007199254740992'), upTo('9007199254740993'), 'widened', '{"id":9007199254740993}'],
  [upTo('9223372036854775807'), upTo('9223372036854775806'), 'narrowed', '{"id":9223372036854775807}'],
  [`{"enum":[${ID}]}`, `{"enum":[${NEXT_ID}]}`, 'narrowed widened', `{"id":${NEXT_ID}}`],
  [`{"const":${ID}}`, `{"const":"${ID}"}`, 'narrowed widened', `{"id":${ID}}`],
  [`{"default":${ID}}`, `{"default":${NEXT_ID}}`, 'changed', `"after":${NEXT_ID}`],
  [upTo('9223372036854776000'), upTo('9223372036854775807'), 'equivalent', '9223372036854775807'],
])('%s to %s is %s', async (before, after, labels, shown) => {
  const { stdout } = await diff(before, after, 'json');
  const report = parseExact(stdout);
  expect([...new Set(report.findings.map(({ label }) => label))].sort().join(' ')).toBe(labels);
  expect(formatJson(report)).toContain(shown);
});

test('the comment shows every digit', async () => {
  const [rows, fullDiff] = (await diff(upTo(ID), upTo(NEXT_ID), 'markdown')).stdout.split('<details>');
  expect(rows).toMatch(new RegExp(`at most ${ID}.*at most ${NEXT_ID}.*\\{"id":${NEXT_ID}\\}`));
  expect(fullDiff).toContain(`maximum: ${ID}\n`);
});

test('an id is kept by the snapshot, a sample call, the pin and a ceiling', async () => {
  const listing = (description) => () => listWith(`{"enum":[${ID},${NEXT_ID}],"description":"${description}"}`);
  const server = await hostedServer({ 'tools/list': listing('An id.'), 'tools/call': () => ({ content: [] }) });
  const folder = scratch({
    'driftgate.json': `{
      // A " in a comment.
      "mcpServers": { "server": { "url": "${server.url}", "calls": [{ "tool": "get", "arguments": { "id": ${ID} } }] } },
      "policy": { "ceiling": { "server": { "arguments": { "get": { "properties": { "id": ${upTo(ID)} } } } } } }
    }`,
  });
  expect(await cli(folder, ['snapshot'])).toMatchObject({ status: 0 });
  expect(read(folder, SNAPSHOT).replace(/\s/g, '')).toContain(`[${ID},${NEXT_ID}]`);
  expect(server.bodies.join()).toContain(`{"id":${ID}}`);

  server.answers['tools/list'] = listing('An  id.');
  const peer = await startGuard(folder, [], { server: [], spawned: true });
  await peer.request('tools/list');
  expect(peer.lastLine).toContain(`"description":"An id.","enum":[${ID},${NEXT_ID}]`);
  const call = (id) => {
    peer.write(`{"jsonrpc":"2.0","id":"c","method":"tools/call","params":{"name":"get","arguments":{"id":${id}}}}`);
    return peer.answerTo('c').then(causeOf);
  };
  expect(await call(ID)).toBeUndefined();
  expect(await call('1234567890123456788')).toBe('invalid-arguments');
  expect(await call(NEXT_ID)).toBe('arguments-over-ceiling');
  await peer.close();
});
