import type { Fix, Report } from '../core/report/index.js';
import { pathWithin } from '../files/index.js';
import type { Inputs, Target } from '../project/index.js';
import { planFix } from '../project/index.js';
import { readWorkflowText } from './workflow-literals.js';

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
  if (!report.servers.some(({ stale }) => stale)) return undefined;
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
