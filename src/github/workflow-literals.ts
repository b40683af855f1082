import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readIfPresent } from '../files/index.js';
import type { FindFilledPart } from '../mcp/index.js';
import type { Inputs } from '../project/index.js';

// An action gets its inputs with `${{ secrets.… }}` filled in, and GitHub masks nothing in a comment. So an input is
// shown only if it appears literally in a workflow file.

type IsInWorkflowFile = (text?: string) => boolean;

const LONGEST_LITERAL = 200;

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

/** The part of `text` between what a workflow spells out before a `${{` and after a `}}`. */
function trimLiteralEnds(text: string, isInWorkflow: IsInWorkflowFile): string {
  const lengths = Array.from({ length: Math.min(text.length - 1, LONGEST_LITERAL) }, (_, at) => at + 1);
  const start = lengths.findLast((length) => isInWorkflow(`${text.slice(0, length)}\${{`)) ?? 0;
  const end = lengths.findLast((length) => start + length < text.length && isInWorkflow(`}}${text.slice(-length)}`));
  return text.slice(start, end && -end);
}

/**
 * Returns a function that finds what the workflow filled into a part of these inputs, which then counts as a secret.
 * Without a workflow file to look in, every value in `env` and `headers` does. A path in the workspace never does.
 */
export async function readFilledInputs({ env, headers }: Inputs, root: string): Promise<FindFilledPart> {
  const isInWorkflow = await readWorkflowText(root);
  const assignments = [...env.filter((line) => line.includes('=')), ...headers];
  return (text) => {
    if (text.includes(process.env.GITHUB_WORKSPACE || root)) return undefined;
    if (!isInWorkflow) return assignments.includes(text) ? text : undefined;
    return isInWorkflow(text) ? undefined : trimLiteralEnds(text, isInWorkflow);
  };
}
