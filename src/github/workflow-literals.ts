import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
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
 * Returns a test for whether the workflow filled in a part of these inputs, which then counts as a secret. Without a
 * workflow file to look in, every value in `env` and `headers` does. A path in the workspace never does.
 */
export async function findFilledInputs({ env, headers }: Inputs, root: string): Promise<(text: string) => boolean> {
  const isInWorkflow = await readWorkflowText(root);
  const assignments = [...env.filter((line) => line.includes('=')), ...headers];
  const workspace = process.env.GITHUB_WORKSPACE || root;
  return (text) => !text.includes(workspace) && (isInWorkflow ? !isInWorkflow(text) : assignments.includes(text));
}
