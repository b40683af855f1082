import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve } from 'node:path';
import { Failure, quote } from '../core/model/index.js';
import { startCaptures, type TakeCapture } from '../mcp/index.js';
import { type Checkout, type Config, type Inputs, inspectCheckout, loadConfig, readInputs } from '../project/index.js';
import { readFilledInputs } from './workflow-literals.js';

/** Whether the event's job may hold a write token and secrets, whoever opened the pull request. */
export function isPrivileged(event: string): boolean {
  return ['pull_request_target', 'workflow_run', 'pull_request_review'].includes(event);
}

export interface Context {
  inputs: Inputs;
  workspace: string;
}

export interface Booting {
  config: Config;
  takeCapture: TakeCapture;
  checkout: Promise<Checkout>;
}

/** What `startStep` set up. If it stopped early, `error` says why. */
export interface Start {
  context?: Context;
  booting?: Booting;
  error?: unknown;
}

function enterWorkingDirectory({ inputs: { workingDirectory }, workspace }: Context): void {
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
export async function startStep(): Promise<Start> {
  let context: Context | undefined;
  try {
    const [inputs, event] = [readInputs(), process.env.GITHUB_EVENT_NAME ?? ''];
    context = { inputs, workspace: realpathSync(process.env.GITHUB_WORKSPACE || '.') };
    if (inputs.mode === 'comment' || isPrivileged(event)) return { context };
    enterWorkingDirectory(context);
    const options = { ...inputs, findFilledPart: await readFilledInputs(inputs, context.workspace) };
    const config = await loadConfig(options);
    const maySkipExternal = inputs.mode === 'check' && (event.startsWith('pull_request') || event === 'merge_group');
    const takeCapture = startCaptures(config, maySkipExternal);
    return { context, booting: { config, takeCapture, checkout: inspectCheckout(process.cwd()) } };
  } catch (error) {
    return { context, error };
  }
}
