import { realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { Failure, quote } from '../core/model/index.js';
import { readIfPresent } from '../files/index.js';
import { type FindFilledPart, startCaptures, type TakeCapture } from '../mcp/index.js';
import {
  type Config,
  type GitCheckout,
  type Inputs,
  inspectCheckout,
  loadConfig,
  type Options,
  readInputs,
} from '../project/index.js';

// An action gets its inputs with `${{ secrets.… }}` filled in, and GitHub masks nothing in a comment. So an input is
// shown only if it appears literally in a workflow file.

type IsInWorkflowFile = (text?: string) => boolean;

const MAX_LITERAL_LENGTH = 200;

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
  const lengths = Array.from({ length: Math.min(text.length - 1, MAX_LITERAL_LENGTH) }, (_, at) => at + 1);
  const start = lengths.findLast((length) => isInWorkflow(`${text.slice(0, length)}\${{`)) ?? 0;
  const end = lengths.findLast((length) => start + length < text.length && isInWorkflow(`}}${text.slice(-length)}`));
  return text.slice(start, end && -end);
}

/**
 * Returns a function that finds what the workflow filled into a part of these inputs, which then counts as a secret.
 * Without a workflow file to look in, every value in `env` and `headers` does. A path in the workspace never does.
 */
async function readFilledInputs({ env, headers }: Inputs, root: string): Promise<FindFilledPart> {
  const isInWorkflow = await readWorkflowText(root);
  const assignments = [...env.filter((line) => line.includes('=')), ...headers];
  return (text) => {
    if (text.includes(process.env.GITHUB_WORKSPACE || root)) return undefined;
    if (!isInWorkflow) return assignments.includes(text) ? text : undefined;
    return isInWorkflow(text) ? undefined : trimLiteralEnds(text, isInWorkflow);
  };
}

/** Whether the event's job may hold a write token and secrets, whoever opened the pull request. */
export function isPrivileged(event: string): boolean {
  return ['pull_request_target', 'workflow_run', 'pull_request_review'].includes(event);
}

export interface StepContext {
  inputs: Inputs;
  workspace: string;
}

export interface BootingServers {
  options: Options;
  config: Config;
  takeCapture: TakeCapture;
  checkout: Promise<GitCheckout>;
}

/** What `startStep` set up. If it stopped early, `error` says why. */
export interface StartedStep {
  context?: StepContext;
  booting?: BootingServers;
  error?: unknown;
}

function enterWorkingDirectory({ inputs: { workingDirectory }, workspace }: StepContext): void {
  const folder = resolve(workspace, workingDirectory);
  try {
    process.chdir(folder);
  } catch {
    throw new Failure(`the \`working-directory\` ${quote(workingDirectory)} does not exist`);
  }
  if (!isAbsolute(workingDirectory) && relative(realpathSync('.'), folder) !== '') {
    throw new Failure(
      'the `working-directory` goes through a symbolic link, which a pull request could point anywhere; name the folder itself',
    );
  }
}

/** Reads the inputs, boots the servers and inspects the checkout. Loads no GitHub API code, and never rejects. */
export async function startStep(): Promise<StartedStep> {
  let context: StepContext | undefined;
  try {
    const inputs = readInputs();
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    context = { inputs, workspace: realpathSync(process.env.GITHUB_WORKSPACE || '.') };
    if (inputs.mode === 'comment' || isPrivileged(event)) return { context };
    enterWorkingDirectory(context);
    const options = { ...inputs, findFilledPart: await readFilledInputs(inputs, context.workspace) };
    const config = await loadConfig(options);
    const maySkipExternal = inputs.mode === 'check' && (event.startsWith('pull_request') || event === 'merge_group');
    const takeCapture = startCaptures(config, maySkipExternal);
    return { context, booting: { options, config, takeCapture, checkout: inspectCheckout(process.cwd()) } };
  } catch (error) {
    return { context, error };
  }
}
