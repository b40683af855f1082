import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { own, VERSION } from '../../core/model/index.js';
import { CONFIG_NAME, git, toFileName } from '../../project/index.js';
import type { Checkout } from './checkout.js';
import type { JobVariable } from './credentials.js';
import { ACTIONS, type WorkflowStep } from './toolchains.js';

const MAJOR_TAG = `v${VERSION.split('.')[0]}`;
/** The placeholder for `uses:` when the repository that hosts driftgate cannot be determined. */
export const UNKNOWN_SOURCE = `OWNER/driftgate@${MAJOR_TAG}`;

/** `OWNER/REPOSITORY` as npm and git write it, perhaps with `#REF`. */
const GITHUB_REPOSITORY =
  /^(?:github:|(?:git\+)?(?:\w+:\/\/)?(?:[^@/]+@)?github\.[\w.-]+[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?(?:#(.*))?$/;

function parseSource(spec: string | undefined): string | undefined {
  const [, repository, ref = ''] = GITHUB_REPOSITORY.exec(spec?.trim() ?? '') ?? [];
  return repository && `${repository}@${/^[\w./-]+$/.test(ref) ? ref : MAJOR_TAG}`;
}

/** npx and the package managers note what was asked for in the `package.json` beside `node_modules`. */
function findInDependencies(checkout: Checkout, installed: string): string | undefined {
  const parts = installed.split(sep);
  if (!parts.includes('node_modules')) return undefined;
  const holder = parts.slice(0, parts.indexOf('node_modules')).join(sep);
  const { dependencies, devDependencies } = checkout.readPackage(holder);
  const spec = own(dependencies, basename(installed)) ?? own(devDependencies, basename(installed));
  return typeof spec === 'string' ? parseSource(spec) : undefined;
}

async function findInClone(installed: string): Promise<string | undefined> {
  if (!existsSync(join(installed, '.git'))) return undefined;
  const remote = await git(installed, ['config', 'remote.origin.url']);
  // Without a host, this would be a relative path.
  return remote?.includes(':') ? parseSource(remote) : undefined;
}

function findInWorkflows(checkout: Checkout): string | undefined {
  const folder = join(checkout.root, '.github', 'workflows');
  const names = checkout.list(folder).filter((name) => /\.ya?ml$/.test(name));
  const texts = names.map((name) => checkout.read(folder, name));
  return /\buses: *["']?(?!OWNER\/)([\w-]+\/driftgate@[\w./-]+)/.exec(texts.join('\n'))?.[1];
}

/** The action to use, as `OWNER/REPOSITORY@REF`. `script` is the real path of the running `dist/cli/index.js`. */
export async function findSource(checkout: Checkout, script: string): Promise<string> {
  const installed = dirname(dirname(dirname(script)));
  return (
    findInWorkflows(checkout) ??
    findInDependencies(checkout, installed) ??
    (await findInClone(installed)) ??
    UNKNOWN_SOURCE
  );
}

interface Workflow {
  path: string;
  text: string;
}

/** All that the check's workflow depends on. */
export interface WorkflowPlan {
  checkout: Checkout;
  configPath: string;
  /** The action, as `OWNER/REPOSITORY@REF`. */
  source: string;
  branch: string;
  steps: WorkflowStep[];
  variables: JobVariable[];
  /** Further inputs of the action. */
  inputs: Record<string, string | undefined>;
  scheduled: boolean;
  /** Whether a second job commits stale snapshots. */
  commitSnapshot: boolean;
  /** Whether a review also counts on pull requests from forks. */
  forks: boolean;
}

/** Quotes what YAML would not read as this very string. */
function formatScalar(text: string): string {
  const isPlain =
    /^(?:[a-z/]|\.[a-z./])[^\n:#]*(?<! )$/i.test(text) &&
    !/^(?:true|false|null|yes|no|on|off|y|n|\.inf|\.nan)$/i.test(text);
  return isPlain ? text : JSON.stringify(text);
}

type YamlFields = Record<string, string | undefined>;

/** Quotes each value, as a string that comes from the project must be. */
function formatValues(fields: YamlFields): YamlFields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value && formatScalar(value)]));
}

/** A step's `with` or `env`. The values are already YAML. */
function formatMap(key: string, fields: YamlFields): string[] {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`    ${name}: ${value}`],
  );
  return lines.length > 0 ? [`  ${key}:`, ...lines] : [];
}

function formatStep(step: WorkflowStep, checkout: Checkout): string[] {
  if ('todo' in step) return [`# ${step.todo}`];
  if ('uses' in step) return [`- uses: ${step.uses}`, ...formatMap('with', formatValues(step.with ?? {}))];
  const folder = checkout.locate(step.folder ?? checkout.root) ?? '.';
  return [
    `- run: ${formatScalar(step.run)}`,
    ...(folder === '.' ? [] : [`  working-directory: ${formatScalar(folder)}`]),
  ];
}

function formatJob(name: string, settings: string[], steps: string[]): string[] {
  const lines = [...settings, 'runs-on: ubuntu-latest', 'steps:', ...steps.map((line) => `  ${line}`)];
  return [`  ${name}:`, ...lines.map((line) => `    ${line}`)];
}

const expression = (text: string): string => `\${{ ${text} }}`;

function createWorkflow({ root }: Checkout, name: string, lines: string[]): Workflow {
  return { path: join(root, '.github', 'workflows', `${name}.yml`), text: `${lines.join('\n')}\n` };
}

/** The lines from `permissions` on. `place` holds the inputs that say where the config is. */
function formatCheckJobs(plan: WorkflowPlan, job: string, place: YamlFields): string[] {
  const { checkout, source, steps, variables, scheduled } = plan;
  const inputs = formatValues({ ...place, ...plan.inputs });
  const values = variables.map((one) => [
    one.name,
    'secret' in one ? expression(`secrets.${one.secret}`) : formatScalar(one.value),
  ]);
  const env = formatMap('env', Object.fromEntries(values));
  const build = [
    `- uses: ${ACTIONS.checkout}`,
    '  with: { persist-credentials: false }',
    ...steps.flatMap((step) => formatStep(step, checkout)),
  ];
  const permit = (pulls: 'read' | 'write'): string =>
    `permissions: { contents: read, actions: read, checks: read, pull-requests: ${pulls}${scheduled ? ', issues: write' : ''} }`;
  if (!plan.commitSnapshot) {
    return [
      permit('write'),
      'jobs:',
      ...formatJob(job, [], [...build, `- uses: ${source}`, ...formatMap('with', inputs), ...env]),
    ];
  }

  // On a schedule there is no second job, and the check keeps the issue itself.
  const comment = scheduled ? expression("github.event_name == 'schedule'") : 'false';
  const check = [
    ...build,
    '- id: drift',
    `  uses: ${source}`,
    ...formatMap('with', { ...inputs, comment }),
    ...env,
    `- if: ${expression('!cancelled() && steps.drift.outputs.report')}`,
    `  uses: ${ACTIONS.upload}`,
    ...formatMap('with', {
      name: 'driftgate-report',
      path: expression('steps.drift.outputs.report'),
      overwrite: 'true',
    }),
  ];
  const folder = `${expression('runner.temp')}/report`;
  const commit = [
    `- uses: ${ACTIONS.download}`,
    ...formatMap('with', { name: 'driftgate-report', path: folder }),
    `- uses: ${source}`,
    ...formatMap('with', {
      ...formatValues(place),
      mode: 'comment',
      report: `${folder}/driftgate-report.json`,
      'commit-snapshot': 'true',
    }),
  ];
  const isOwnBranch = 'github.event.pull_request.head.repo.full_name == github.repository';
  const condition = expression(`!cancelled() && needs.${job}.outputs.verdict && ${isOwnBranch}`);
  return [
    'permissions: {}',
    'jobs:',
    ...formatJob(job, [permit('read'), 'outputs:', `  verdict: ${expression('steps.drift.outputs.verdict')}`], check),
    "  # Only this job may write to the branch, and it runs none of the pull request's code.",
    ...formatJob(
      'comment',
      [`needs: ${job}`, `if: ${condition}`, 'permissions: { contents: write, pull-requests: write }'],
      commit,
    ),
  ];
}

/** The workflow of the required check. Each config of a repository gets its own, and the job is named like the file. */
export function buildCheckWorkflow(plan: WorkflowPlan): Workflow {
  const { checkout, configPath, branch, scheduled } = plan;
  const folder = checkout.locate(dirname(configPath))?.replace(/^\.$/, '') || undefined;
  const config = basename(configPath) === CONFIG_NAME ? undefined : basename(configPath);
  const scope = [folder, config?.replace(/\.json$/, '')].filter((part) => part !== undefined);
  const job = ['mcp-drift', ...scope.map(toFileName)].join('-').replaceAll('.', '-');
  return createWorkflow(checkout, job, [
    `name: ${formatScalar(scope.length > 0 ? `MCP drift (${scope.join(', ')})` : 'MCP drift')}`,
    'on:',
    '  pull_request:',
    '    types: [opened, synchronize, reopened, edited, labeled, unlabeled]',
    '  merge_group:',
    '  push:',
    `    branches: [${/^[a-z][\w./-]*$/i.test(branch) ? formatScalar(branch) : JSON.stringify(branch)}]`,
    ...(scheduled ? ['  schedule:', '    - cron: "17 5 * * *"'] : []),
    ...formatCheckJobs(plan, job, { 'working-directory': folder, config }),
  ]);
}

/** The workflows that start the check again after a review. They serve all the configs of a repository. */
export function buildReviewWorkflows({ checkout, source, forks }: WorkflowPlan): Workflow[] {
  const formatRerun = (name: string, condition: string, permissions: string): string[] => [
    'permissions: {}',
    'jobs:',
    ...formatJob(name, [`if: ${condition}`, `permissions: { ${permissions}, actions: write }`], [`- uses: ${source}`]),
  ];
  const review = createWorkflow(checkout, 'mcp-drift-review', [
    '# Starts the drift check again when a review is given or dismissed. It checks out nothing and boots nothing.',
    '# Do not make it a required check.',
    'name: MCP drift review',
    'on:',
    '  pull_request_review:',
    '    types: [submitted, dismissed]',
    ...formatRerun('rerun-after-review', "github.event.review.state != 'commented'", 'contents: read, checks: read'),
  ]);
  const forkReview = createWorkflow(checkout, 'mcp-drift-fork-review', [
    '# Does the work of "MCP drift review" for forks and Dependabot, whose token may not start a run.',
    '# It checks out nothing and boots nothing.',
    'name: MCP drift review of a fork',
    'on:',
    '  workflow_run:',
    '    workflows: [MCP drift review]',
    '    types: [completed]',
    ...formatRerun(
      'rerun-after-fork-review',
      "github.event.workflow_run.conclusion != 'skipped'",
      'contents: read, checks: read, pull-requests: read',
    ),
  ]);
  return forks ? [review, forkReview] : [review];
}
