// What the action says and does about a stale snapshot.

import { notice } from '@actions/core';
import { sameManifest, sha256 } from '../core/model/index.js';
import { type Fix, type Report, withVerdict } from '../core/report/index.js';
import { pathWithin } from '../files/index.js';
import {
  type CheckResult,
  type Config,
  type Inputs,
  isListed,
  type ListedServer,
  planFix,
  type Target,
} from '../project/index.js';
import { type Api, orApiError } from './api.js';
import type { Base } from './base.js';
import { commitIfAsked, planUpdate } from './commit.js';
import { type Event, findWorkflowPath, isFork, runShape } from './payloads.js';
import { findAnnotation, RECORD_TITLE } from './shown.js';
import { readWorkflowText } from './start.js';

/** This action as `OWNER/REPOSITORY#REF`, so that the suggested command runs the same version as this step. */
export function findActionSource(): string | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  return repository && ref ? `${repository}#${ref}` : undefined;
}

/** The command for a stale snapshot. */
export async function planStepFix(
  report: Report,
  inputs: Inputs,
  targets: Target[],
  root: string,
): Promise<Fix | undefined> {
  const isInWorkflow = (await readWorkflowText(root)) ?? (() => false);
  const fix = planFix(report, inputs, targets, {
    origin: 'inputs',
    command: isInWorkflow(process.env.INPUT_COMMAND),
    url: isInWorkflow(inputs.url),
    line: isInWorkflow,
    name: isInWorkflow,
  });
  return fix && { ...fix, source: findActionSource(), folder: pathWithin(root, process.cwd()) || undefined };
}

/** The annotation of a push, from which later pull requests learn that they did not cause this difference. */
function formatRecord(report: Report): string {
  const names = listStaleNames(report);
  const stale = report.servers.filter(({ name }) => names.has(name)).map(({ name, digests }) => [name, digests]);
  return `What made the snapshot stale, for pull requests to read: ${sha256(JSON.stringify(stale))}`;
}

/** Whether this workflow found the very same difference on the base commit. */
async function wasSeenOnBase(api: Api, commit: string, report: Report): Promise<boolean> {
  const runs = await api.list(runShape, '/actions/runs', { event: 'push', head_sha: commit });
  const run = runs.find(({ path }) => path === findWorkflowPath());
  return Boolean(run && (await findAnnotation(api, run, ({ message }) => message === formatRecord(report))));
}

/**
 * Two pull requests that each pass can leave their base stale once both are merged, and the next one must not be blamed
 * for that. The answer changes only what the report says, and never the verdict.
 */
async function isBaseStale(api: Api, base: string, stale: ListedServer[], report: Report): Promise<boolean> {
  const untouched = stale.every(
    ({ baseline, committed }) => baseline.value && sameManifest(baseline.value, committed.value),
  );
  if (!untouched || report.servers.some(({ varyingText }) => varyingText)) return false;
  return (await orApiError(wasSeenOnBase(api, base, report))) === true;
}

/** The servers whose snapshot is stale, each with the variants that share it. */
function listStaleNames({ servers }: Report): Set<string> {
  const stale = new Set(servers.filter((server) => server.stale).map(({ name, variantOf }) => variantOf ?? name));
  return new Set(servers.filter(({ name, variantOf }) => stale.has(variantOf ?? name)).map(({ name }) => name));
}

/** Keeps only the diffs of the stale servers' changes. They are approved on the pull request that mends the base. */
function blameBase(report: Report, branch: string): Report {
  const stale = listStaleNames(report);
  return withVerdict({
    ...report,
    servers: report.servers.map((server) => (server.stale ? { ...server, tokens: undefined } : server)),
    findings: report.findings.filter(({ server, label }) => !stale.has(server) || label === 'violation'),
    fix: { arguments: [], ...report.fix, staleBase: branch },
  });
}

interface StaleCheck {
  inputs: Inputs;
  event: Event;
  config: Config;
  /** The repository's top folder. */
  root: string;
  /** On a pull request and in a merge queue. */
  base: Base | undefined;
  api: Api | undefined;
}

/** The report of a check that found a stale snapshot, with the way to mend it. Commits the snapshot if asked to. */
export async function handleStale(check: StaleCheck, checked: CheckResult): Promise<Report> {
  const { inputs, event, config, root, base, api } = check;
  const fix = await planStepFix(checked.report, inputs, config.targets, root);
  const queueBase = event.merge_group?.base_ref?.replace(/^refs\/heads\//, '');
  const report = { ...checked.report, fix: fix && { ...fix, queueBase } };
  const pull = event.pull_request;
  if (event.name === 'push') notice(formatRecord(report), { title: RECORD_TITLE });
  if (!fix || !api || !base || !pull) return report;

  const names = listStaleNames(report);
  const stale = checked.servers.filter(isListed).filter(({ target }) => names.has(target.name));
  if (await isBaseStale(api, base.commit, stale, report)) return blameBase(report, pull.base.ref);
  const update = isFork(pull) ? undefined : await planUpdate(api, pull, stale, root);
  return commitIfAsked({ api, pull, root, configPath: config.path }, { ...report, fix: { ...fix, update } }, inputs);
}
