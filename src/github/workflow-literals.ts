import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { quote } from '../core/model/index.js';
import type { Report } from '../core/report/index.js';
import { readIfPresent } from '../files/index.js';
import type { Inputs } from '../project/index.js';

// An action gets its inputs with `${{ secrets.… }}` filled in, and GitHub masks nothing in a comment. So an input is
// shown only if it appears literally in a workflow file.

export type IsInWorkflowFile = (text?: string) => boolean;

/** YAML folds a long value over several lines. */
const unfold = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * Returns a test for whether a text appears in any workflow file; `undefined` if the checkout has none. All files are
 * searched, since the step may be in a reusable workflow.
 */
export async function readWorkflowText(root: string): Promise<IsInWorkflowFile | undefined> {
  const folder = join(root, '.github', 'workflows');
  const names = (await readdir(folder).catch(() => [])).filter((name) => /\.ya?ml$/.test(name));
  const files = await Promise.all(names.map((name) => readIfPresent(join(folder, name)).catch(() => undefined)));
  const workflows = files.flatMap((file) => (file ? [unfold(file)] : []));
  if (workflows.length === 0) return undefined;
  return (text = '') => workflows.some((workflow) => workflow.includes(unfold(text)));
}

/**
 * Errors can name a missing program or an unset variable. Masks each such name that no workflow file contains, since it
 * may have come from a secret. Masks nothing if the checkout has no workflow files.
 */
export async function hideFilledNames(report: Report, { command = [], env }: Inputs, root: string): Promise<Report> {
  const isInWorkflow = report.verdict === 'error' && (await readWorkflowText(root));
  if (!isInWorkflow) return report;
  const filled = [...command.slice(0, 1), ...env].filter((name) => !isInWorkflow(name));
  const hide = (error: string | undefined): string | undefined =>
    error && filled.reduce((text, name) => text.replaceAll(quote(name), quote('${{ … }}')), error);
  const servers = report.servers.map((server) => ({ ...server, error: hide(server.error) }));
  return { ...report, error: hide(report.error), servers };
}
