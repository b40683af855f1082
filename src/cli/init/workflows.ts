import { basename, dirname, join } from 'node:path';
import { CONFIG_NAME, toFileName } from '../../project/index.js';
import type { Checkout } from './checkout.js';
import type { JobVariable } from './credentials.js';
import { ACTIONS, type WorkflowStep } from './toolchains.js';

/** The variable and the secret that hold the identity of the GitHub App which commits snapshots. */
export const APP = { clientId: 'DRIFT_APP_CLIENT_ID', key: 'DRIFT_APP_KEY' };
const ARTIFACT = 'driftgate-report';

interface Workflow {
  path: string;
  text: string;
}

/** All that the workflows depend on. */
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
  /** Whether a server is someone else's. */
  external: boolean;
  /** Whether the check installs a package, whose dependencies nobody has reviewed. */
  ships: boolean;
  commitSnapshot: boolean;
  /** Whether pull requests from forks get a comment, and can be approved by a review. */
  forks: boolean;
  /** Whether an approving review counts. */
  reviews: boolean;
  /** Set on Enterprise Server, which has no hosted runners and only the third version of the artifact actions. */
  enterpriseHost?: string;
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

function formatJob({ enterpriseHost }: WorkflowPlan, name: string, settings: string[], steps: string[]): string[] {
  const runner = enterpriseHost ? 'self-hosted' : 'ubuntu-latest';
  const lines = [...settings, `runs-on: ${runner}`, 'steps:', ...steps.map((line) => `  ${line}`)];
  return [`  ${name}:`, ...lines.map((line) => `    ${line}`)];
}

const expression = (text: string): string => `\${{ ${text} }}`;

function createWorkflow({ root }: Checkout, name: string, lines: string[]): Workflow {
  return { path: join(root, '.github', 'workflows', `${name}.yml`), text: `${lines.join('\n')}\n` };
}

/** What tells the workflows of one config from those of the repository's other configs. */
interface WorkflowNames {
  /** The required check's job, and the start of each file's name. */
  job: string;
  /** Follows each workflow's name. */
  suffix: string;
  /** The inputs that say where the config is. */
  place: YamlFields;
}

export function nameWorkflows({ checkout, configPath }: WorkflowPlan): WorkflowNames {
  const folder = checkout.locate(dirname(configPath))?.replace(/^\.$/, '') || undefined;
  const config = basename(configPath) === CONFIG_NAME ? undefined : basename(configPath);
  const scope = [folder, config?.replace(/\.json$/, '')].filter((part) => part !== undefined);
  return {
    job: ['mcp-drift', ...scope.map(toFileName)].join('-').replaceAll('.', '-'),
    suffix: scope.length > 0 ? ` (${scope.join(', ')})` : '',
    place: { 'working-directory': folder, config },
  };
}

/** Checks out, builds and checks. If `relayed`, the check posts nothing, and uploads its report for another job. */
function formatCheckSteps(plan: WorkflowPlan, relayed: boolean): string[] {
  const { checkout, source, steps, variables, enterpriseHost } = plan;
  const inputs = formatValues({ ...nameWorkflows(plan).place, ...plan.inputs });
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
  if (!relayed) return [...build, `- uses: ${source}`, ...formatMap('with', inputs), ...env];
  return [
    ...build,
    '- id: drift',
    `  uses: ${source}`,
    ...formatMap('with', { ...inputs, comment: 'false' }),
    ...env,
    `- if: ${expression('!cancelled() && steps.drift.outputs.report')}`,
    `  uses: ${enterpriseHost ? 'actions/upload-artifact@v3.2.2' : ACTIONS.upload}`,
    ...formatMap('with', {
      name: ARTIFACT,
      path: expression('steps.drift.outputs.report'),
      overwrite: enterpriseHost ? undefined : 'true',
    }),
  ];
}

const REPORT_FOLDER = `${expression('runner.temp')}/report`;

function formatDownloadStep({ enterpriseHost }: WorkflowPlan, inputs: YamlFields = {}): string[] {
  return [
    `- uses: ${enterpriseHost ? 'actions/download-artifact@v3.1.0' : ACTIONS.download}`,
    ...formatMap('with', { name: ARTIFACT, path: REPORT_FOLDER, ...inputs }),
  ];
}

function formatRelayStep(plan: WorkflowPlan, inputs: YamlFields = {}): string[] {
  const place = formatValues({ ...nameWorkflows(plan).place, servers: plan.inputs.servers });
  const report = `${REPORT_FOLDER}/${ARTIFACT}.json`;
  return [`- uses: ${plan.source}`, ...formatMap('with', { ...place, mode: 'comment', report, ...inputs })];
}

/** The App's token commits, since a commit by the job's own token starts no other required check. */
function formatCommitSteps(plan: WorkflowPlan): string[] {
  return [
    '- id: app',
    // With the major tag alone, actionlint rejects `client-id`.
    '  uses: actions/create-github-app-token@v3.1.1',
    ...formatMap('with', {
      'client-id': expression(`vars.${APP.clientId}`),
      'private-key': expression(`secrets.${APP.key}`),
      'permission-contents': 'write',
      'permission-pull-requests': 'write',
    }),
    ...formatRelayStep(plan, { 'commit-snapshot': 'true', 'github-token': expression('steps.app.outputs.token') }),
  ];
}

/** Whether the check may only read, and a second job posts its report. */
export function hasSecondJob({ ships, commitSnapshot, forks }: WorkflowPlan): boolean {
  return ships || commitSnapshot || forks;
}

/** The lines from `permissions` on. */
function formatCheckJobs(plan: WorkflowPlan, job: string): string[] {
  const permit = (pulls: 'read' | 'write'): string =>
    `permissions: { contents: read, actions: read, checks: read, pull-requests: ${pulls} }`;
  if (!hasSecondJob(plan))
    return [permit('write'), 'jobs:', ...formatJob(plan, job, [], formatCheckSteps(plan, false))];

  const outputs = ['outputs:', `  verdict: ${expression('steps.drift.outputs.verdict')}`];
  const isOwnBranch = 'github.event.pull_request.head.repo.full_name == github.repository';
  const settings = [
    `needs: ${job}`,
    `if: ${expression(`!cancelled() && needs.${job}.outputs.verdict && ${isOwnBranch}`)}`,
    `permissions: ${plan.commitSnapshot ? '{}' : '{ contents: read, pull-requests: write }'}`,
  ];
  const post = plan.commitSnapshot ? formatCommitSteps(plan) : formatRelayStep(plan);
  return [
    'permissions: {}',
    'jobs:',
    ...formatJob(plan, job, [permit('read'), ...outputs], formatCheckSteps(plan, true)),
    "  # Only this job may write, and it runs none of the pull request's code. Do not make it a required check.",
    ...formatJob(plan, 'comment', settings, [...formatDownloadStep(plan), ...post]),
  ];
}

/** The workflow of the required check. Each config of a repository gets its own, and the job is named like the file. */
export function buildCheckWorkflow(plan: WorkflowPlan): Workflow {
  const { checkout, branch } = plan;
  const { job, suffix } = nameWorkflows(plan);
  return createWorkflow(checkout, job, [
    `name: ${formatScalar(`MCP drift${suffix}`)}`,
    'on:',
    '  pull_request:',
    '    types: [opened, synchronize, reopened, edited, labeled, unlabeled]',
    '  merge_group:',
    '  push:',
    `    branches: [${/^[a-z][\w./-]*$/i.test(branch) ? formatScalar(branch) : JSON.stringify(branch)}]`,
    ...formatCheckJobs(plan, job),
  ]);
}

function buildWatchWorkflow(plan: WorkflowPlan): Workflow {
  const { job, suffix } = nameWorkflows(plan);
  const settings = [
    'needs: watch',
    `if: ${expression('!cancelled()')}`,
    'permissions: { contents: read, actions: read, checks: read, issues: write }',
  ];
  const steps = [...formatDownloadStep(plan), '  continue-on-error: true', ...formatRelayStep(plan)];
  return createWorkflow(plan.checkout, `${job}-watch`, [
    '# Checks the servers each night, and keeps one issue open while they have drifted or cannot be checked.',
    '# Keep it apart from the required check: GitHub disables a scheduled workflow after 60 days without activity.',
    `name: ${formatScalar(`MCP watch${suffix}`)}`,
    'on:',
    '  schedule:',
    '    - cron: "17 5 * * *"',
    'permissions: {}',
    'jobs:',
    ...formatJob(plan, 'watch', ['permissions: { contents: read }'], formatCheckSteps(plan, true)),
    '  # Only this job may write, and it boots no server. A missing report counts as a failure to check.',
    ...formatJob(plan, 'issue', settings, steps),
  ]);
}

/** On Enterprise Server, `actions/download-artifact` cannot reach another run. */
function formatDownloadFromRun(plan: WorkflowPlan): string[] {
  const run = expression('github.event.workflow_run.id');
  const token = expression('github.token');
  if (!plan.enterpriseHost) return formatDownloadStep(plan, { 'run-id': run, 'github-token': token });
  return [
    `- run: gh run download ${run} --name ${ARTIFACT} --dir "$RUNNER_TEMP/report"`,
    ...formatMap('env', {
      GH_REPO: `${expression('github.server_url')}/${expression('github.repository')}`,
      GH_ENTERPRISE_TOKEN: token,
    }),
  ];
}

function buildForkCommentWorkflow(plan: WorkflowPlan): Workflow {
  const { job, suffix } = nameWorkflows(plan);
  const settings = [
    'if: >-',
    "  github.event.workflow_run.event == 'pull_request' &&",
    '  github.event.workflow_run.head_repository.full_name != github.repository &&',
    "  (github.event.workflow_run.conclusion == 'success' || github.event.workflow_run.conclusion == 'failure')",
    'permissions: { contents: read, actions: read, pull-requests: write }',
  ];
  return createWorkflow(plan.checkout, `${job}-fork-comment`, [
    "# Posts the report on a fork's pull request, whose own token may not comment. It checks out nothing and boots nothing.",
    `name: ${formatScalar(`MCP drift comment on a fork${suffix}`)}`,
    'on:',
    '  workflow_run:',
    `    workflows: [${JSON.stringify(`MCP drift${suffix}`)}]`,
    '    types: [completed]',
    'permissions: {}',
    'jobs:',
    ...formatJob(plan, 'comment', settings, [...formatDownloadFromRun(plan), ...formatRelayStep(plan)]),
  ]);
}

/** The workflows that start the check again after a review. They serve all the configs of a repository. */
function buildReviewWorkflows(plan: WorkflowPlan): Workflow[] {
  const { checkout, source, forks } = plan;
  const formatRerun = (name: string, condition: string, permissions: string): string[] => [
    'permissions: {}',
    'jobs:',
    ...formatJob(
      plan,
      name,
      [`if: ${condition}`, `permissions: { ${permissions}, actions: write }`],
      [`- uses: ${source}`],
    ),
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

export function buildWorkflows(plan: WorkflowPlan): Workflow[] {
  return [
    buildCheckWorkflow(plan),
    ...(plan.external || plan.ships ? [buildWatchWorkflow(plan)] : []),
    ...(plan.forks ? [buildForkCommentWorkflow(plan)] : []),
    ...(plan.reviews ? buildReviewWorkflows(plan) : []),
  ];
}
