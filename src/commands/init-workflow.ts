import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CONFIG_NAME, type Config } from '../config/config.js';
import { VARIABLE } from '../config/server.js';
import { pathWithin } from '../files.js';

const JOB = 'mcp-drift';

/** The variables that the servers' entries need and give no default for. */
export function neededVariables({ targets }: Config): string[] {
  const mentions = [...JSON.stringify(targets.map(({ entry }) => entry)).matchAll(VARIABLE)];
  return [
    ...new Set(
      mentions.flatMap(([, name = '', fallback]) =>
        fallback === undefined && /^[A-Z_][A-Z\d_]*$/.test(name) ? [name] : [],
      ),
    ),
  ];
}

function buildSteps(folder: string, relative: string): string[] {
  if (!existsSync(join(folder, 'package-lock.json'))) return ['# Install and build your server here.'];
  return [
    '- uses: actions/setup-node@v5',
    '  with: { node-version: 24 }',
    '- run: npm ci && npm run build --if-present',
    ...(relative ? [`  working-directory: ${JSON.stringify(relative)}`] : []),
  ];
}

/** The workflow for a config in the repository at `root`. */
export function workflowOf(config: Config, root: string): { path: string; text: string } {
  const relative = pathWithin(root, dirname(config.path)) ?? '';
  const suffix = relative && `-${relative.replace(/[^\w-]+/g, '-')}`;
  const watching = config.targets.some(({ external }) => external);
  const section = (name: string, lines: string[]): string[] =>
    lines.length > 0 ? [`  ${name}:`, ...lines.map((line) => `    ${line}`)] : [];
  const steps = [
    '- uses: actions/checkout@v5',
    '  with: { persist-credentials: false }',
    ...buildSteps(dirname(config.path), relative),
    '- uses: OWNER/driftgate@v1',
    ...section('with', [
      ...(relative ? [`working-directory: ${JSON.stringify(relative)}`] : []),
      ...(basename(config.path) === CONFIG_NAME ? [] : [`config: ${JSON.stringify(basename(config.path))}`]),
    ]),
    ...section(
      'env',
      neededVariables(config).map((name) => `${name}: \${{ secrets.${name} }}`),
    ),
  ];
  const lines = [
    'name: MCP drift',
    'on:',
    '  pull_request:',
    '    types: [opened, synchronize, reopened, edited, labeled, unlabeled]',
    '  merge_group:',
    ...(watching ? ['  schedule:', "    - cron: '17 5 * * *'"] : []),
    `permissions: { contents: read, actions: read, pull-requests: write${watching ? ', issues: write' : ''} }`,
    'jobs:',
    `  ${JOB}${suffix}:`,
    '    runs-on: ubuntu-latest',
    '    steps:',
    ...steps.map((line) => `      ${line}`),
  ];
  return { path: join(root, '.github', 'workflows', `${JOB}${suffix}.yml`), text: `${lines.join('\n')}\n` };
}
