import { describe, expect, test } from 'vitest';
import { buildManifest, digestManifest, formatSnapshot, parseSnapshot } from '../src/core/model/index.ts';
import { capture, greeting, serve } from './support/capture.js';
import { checkFolder, SCRIPT } from './support/direct.js';
import { cli, read, write } from './support/run.js';
import { SERVER, snapshotted, tool } from './support/tools.js';

const URI = 'ui://chart/main.html';
const CHART = tool('chart', {}, { _meta: { ui: { resourceUri: URI } } });
const NARROW = { csp: { connectDomains: ['https://api.example.com'] } };
const WIDE = { csp: { connectDomains: ['https://api.example.com', 'https://b.example'] }, permissions: { camera: {} } };
const resource = (ui, text) => ({ uri: URI, text, _meta: { ui } });

async function captureApps({ tools = [CHART], resources, contents }) {
  const { url } = await serve(
    (method) =>
      ({
        initialize: greeting({ tools: {}, resources: {} }),
        'tools/list': { result: { tools } },
        'resources/list': resources && { result: { resources } },
        'resources/read': contents && { result: { contents } },
      })[method],
  );
  return (await capture({ url })).manifest.apps.map(({ name, definition }) => [name, definition]);
}

describe.concurrent('apps', () => {
  test('a new origin and the camera fail the check, and other HTML does not', async () => {
    const script = (ui, html) => ({ tools: [CHART], contents: { [URI]: [resource(ui, html)] }, record: 'sent' });
    const folder = await snapshotted(script(NARROW, '<p>one'));
    expect(read(folder, 'sent')).toContain('"io.modelcontextprotocol/ui":{"mimeTypes":["text/html;profile=mcp-app"]}');
    write(folder, { 'manifest.json': script(NARROW, '<p>two') });
    expect((await checkFolder(folder, SCRIPT)).verdict).toBe('pass');
    write(folder, { 'manifest.json': script(WIDE, '<p>one') });
    const { status, report } = await cli(folder, ['check', '--format', 'json', ...SERVER]);
    expect(status).toBe(1);
    expect(report.findings).toContainEqual(expect.objectContaining({ kind: 'app', name: URI, label: 'widened' }));
  });

  test.each([
    ['only the list has it', { resources: [resource(WIDE)], contents: [resource()] }, WIDE],
    ['both agree', { resources: [resource(WIDE)], contents: [resource(WIDE)] }, WIDE],
    ['the list differs', { resources: [resource(WIDE)], contents: [resource(NARROW)] }, { ...NARROW, listed: WIDE }],
    ['a second content differs', { contents: [resource(NARROW), resource(WIDE)] }, { ...NARROW, others: [WIDE] }],
    ['it cannot be read', { resources: [resource(WIDE)] }, { ...WIDE, unreadable: true }],
    ['it uses a key of ours', { contents: [resource({ listed: 1 })] }, { _listed: 1 }],
    ['it has none', { contents: [resource()] }, {}],
    [
      'its origins are in another order',
      { contents: [resource({ csp: { connectDomains: ['b', 'a', 'b'] } })] },
      { csp: { connectDomains: ['a', 'b'] } },
    ],
    [
      "it is in ChatGPT's keys",
      {
        tools: [tool('chart', {}, { _meta: { 'openai/outputTemplate': URI } })],
        contents: [{ _meta: { 'openai/widgetCSP': { connect_domains: ['b', 'a'] }, other: 1 } }],
      },
      { 'openai/widgetCSP': { connect_domains: ['a', 'b'] } },
    ],
  ])('the sandbox is pinned when %s', async (_, server, definition) => {
    expect(await captureApps(server)).toEqual([[URI, definition]]);
  });

  test('the older flat key names an app too, and a resource that no tool names is none', async () => {
    const server = { resources: [resource(WIDE)], contents: [] };
    const tools = [tool('chart', {}, { _meta: { 'ui/resourceUri': URI } })];
    expect(await captureApps({ ...server, tools })).toEqual([[URI, WIDE]]);
    expect(await captureApps({ ...server, tools: [tool('a')] })).toEqual([]);
  });

  test('a snapshot keeps apps and authorization, and has neither key without them', () => {
    const bare = { tools: [], prompts: [], resourceTemplates: [] };
    const build = (uri) =>
      buildManifest({
        ...bare,
        apps: [{ uri, entries: [resource(WIDE)], contents: [resource(NARROW)] }],
        authorization: { issuers: ['https://login.example.com'], scopes: ['read'] },
      });
    expect(parseSnapshot(formatSnapshot(build(URI)), 'file')).toEqual(build(URI));
    expect(digestManifest(build(URI))).not.toBe(digestManifest(build('ui://other')));
    expect(formatSnapshot(buildManifest(bare))).not.toMatch(/apps|authorization/);
  });
});
