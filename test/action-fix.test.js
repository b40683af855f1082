import { expect, test, vi } from 'vitest';
import { listStaleSteps } from '../src/core/report/index.ts';
import { planStepFix } from '../src/github/index.ts';
import { planFix, readInputs } from '../src/project/index.ts';
import { scratch } from './support/run.js';

const STALE = { servers: [{ name: 'server', stale: true }] };
const format = (fix) => listStaleSteps(fix)[0].command;

/** The command for a step that the workflow file spells so, and that got these inputs. */
async function commandFor(workflow, inputs) {
  vi.unstubAllEnvs();
  for (const [name, value] of Object.entries(inputs)) vi.stubEnv(`INPUT_${name.toUpperCase()}`, value);
  const root = scratch(workflow === undefined ? {} : { '.github/workflows/gate.yml': workflow });
  return format({ ...(await planStepFix(STALE, readInputs(), [], root)), source: undefined });
}

test.each([
  ['command', 'node s.js -p @', '-- COMMAND'],
  ['command', "sh -c 'node s.js --password @'", '-- COMMAND'],
  ['url', 'https://example.com/s/@/mcp', '--url URL'],
  ['env', 'PIN=@', '--env PIN=VALUE'],
  ['env', '@==', '--env NAME=VALUE'],
  ['headers', 'X-Tenant: @', "--header 'X-Tenant: VALUE'"],
])('what a workflow fills into the %s `%s` is never repeated', async (name, template, flags) => {
  const inputs = { [name]: template.replace('@', 'k3y') };
  expect(await commandFor(`${name}: ${template.replace('@', '${{ secrets.X }}')}`, inputs)).toBe(
    `driftgate snapshot ${flags}`,
  );
  expect(await commandFor(undefined, inputs)).not.toContain('k3y');
});

test('what the workflow file spells out is repeated, with the timeout and the wait', async () => {
  const workflow = "\uFEFFcommand: >-\r\n  node 'my server.js'\r\n  --stdio\r\nenv: |\r\n  MODE=strict\r\n  TOKEN\r\n";
  const inputs = { command: "node 'my server.js' --stdio", env: 'MODE=strict\nTOKEN', timeout: '300', settle: '5' };
  expect(await commandFor(workflow, inputs)).toBe(
    "driftgate snapshot --timeout 300 --settle 5 --env MODE=strict --env TOKEN -- node 'my server.js' --stdio",
  );
});

test("no flag's value is repeated, and only the stale servers are named", () => {
  const report = { servers: [...STALE.servers, { name: 'fresh', stale: false }] };
  const options = { config: 'mcp/gate.json', servers: [], env: ['PIN=1234'], headers: [] };
  expect(format(planFix(report, options, []))).toBe(
    'driftgate snapshot --config mcp/gate.json --server server --env PIN=VALUE',
  );
});

test.each([
  [{ entry: { command: 'node' } }, true],
  [{ entry: { url: 'https://example.com/mcp' } }, false],
  [{ entry: { command: 'npx' }, independent: true }, false],
])('the advice for %j says to build first: %s', (target, builds) => {
  const fix = planFix(STALE, { servers: [], env: [], headers: [] }, [{ name: 'server', ...target }]);
  expect(listStaleSteps(fix)[0].text.some(({ text }) => text.includes('build'))).toBe(builds);
});
