import { expect, test } from 'vitest';
import { parseSaved } from '../src/core/model/index.ts';
import { object } from './support/tools.js';

const SCHEMA = object({ page_size: { default: null }, meta: { type: 'string' } });
const TOOL = { name: 'a', inputSchema: SCHEMA, annotations: { readOnlyHint: true }, _meta: { my_key: null } };
const OTHER = { name: 'b', inputSchema: object() };
const DUMPED = {
  name: 'a',
  title: null,
  input_schema: SCHEMA,
  output_schema: null,
  annotations: { title: null, read_only_hint: true, open_world_hint: null },
  meta: TOOL._meta,
};
const json = JSON.stringify;
const reply = (result) => json({ jsonrpc: '2.0', id: 1, result });
const HELLO = reply({ capabilities: { tools: {} } });
const LIST = reply({ tools: [TOOL] });
const readTools = (text) => parseSaved(text, 'list').manifest.tools.map(({ definition }) => definition);

test.each([
  ['a bare tool', json(TOOL, null, 2)],
  ['a list of tools', json([TOOL])],
  ['a response', LIST],
  ['a batch', `[${HELLO},${LIST}]`],
  ['an empty cursor', json({ tools: [TOOL], nextCursor: '' })],
  ["Python's nulls and snake_case", json({ meta: null, next_cursor: null, tools: [DUMPED] })],
  ['a bare tool from Python', json(DUMPED)],
  ['an event stream', `event: message\ndata: ${LIST}\n\n`],
  ['an event stream with spaces after its lines', `event: message \ndata: ${LIST} \n \n`],
  ['an event stream without its last line end', `data:${LIST}`],
  [
    'a busy event stream',
    `: hi\r\nid: 0\r\ndata:\r\n\r\nevent: endpoint\r\ndata: /x\r\n\r\ndata: ${HELLO}\r\n\r\ndata: ${LIST}\r\n\r\n`,
  ],
  ['an event of many lines', json({ tools: [TOOL] }, null, 1).replace(/^/gm, 'data: ')],
  ['the output of `curl -i`', `HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200\r\ncontent-type: x\r\n\r\ndata: ${LIST}\n\n`],
  ["a stdio server's output", `${HELLO}\r\n${LIST}\r\n${LIST}\r\n`],
  ['output with a banner and a log', `Notes running on stdio\n${HELLO}\n[info] listed\n${LIST}\n`],
  ['indented messages in a row', [HELLO, LIST].map((text) => json(JSON.parse(text), null, 2)).join('\n')],
  ['events that hold no message', `data: ping\n\ndata: ${LIST}\n\ndata: [DONE]\n\n`],
])('%s is read as a clean list', (_, text) => {
  expect(readTools(text)).toEqual([TOOL]);
});

test('pages are joined, and so are tools on lines of their own', () => {
  const pages = [reply({ tools: [OTHER], nextCursor: '2' }), LIST];
  expect(readTools(pages.map((page) => `data: ${page}\n\n`).join(''))).toEqual([TOOL, OTHER]);
  expect(readTools(`${json(TOOL)}\n${json(OTHER)}\n`)).toEqual([TOOL, OTHER]);
});

test('a field in both spellings is kept in both', () => {
  expect(readTools(json({ ...OTHER, input_schema: SCHEMA }))).toEqual([{ ...OTHER, input_schema: SCHEMA }]);
});

test.each([
  [json({ tools: [], next_cursor: '2' }), /only one page/],
  [`data: ${json({ jsonrpc: '2.0', id: 1, error: { message: 'x' } })}\n\n`, /holds an error response$/],
  [`data: ${HELLO}\n\ndata: {"result":\n\n`, /^list, event 2:1:\d+: not valid JSON/],
  [`${LIST}\n${reply({ tools: [] })}\n`, /2 lists of tools that differ/],
  [json({ name: 'package', description: 'x' }), /no `tools` list/],
  ["{'tools': [{'name': 'a', 'title': None}]}", /Python's `repr`.*model_dump_json/],
  [json([{ type: 'function', function: { name: 'a', parameters: SCHEMA } }]), /functions with `parameters`/],
  [`${json({ tools: [] })}\ngarbage`, /^list:2:1: not valid JSON/],
  [`<<<<<<< HEAD\n${LIST}\n=======\n>>>>>>> main`, /merge conflict/],
  [`${HELLO}\n${LIST.slice(0, -9)}`, /^list, line 2:1:\d+: not valid JSON/],
  [': ping\n\n', /no `tools` list/],
])('%j is an error that names the cause', (text, cause) => {
  expect(() => readTools(text)).toThrow(cause);
});
