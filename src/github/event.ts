import type * as z from 'zod/mini';
import { Failure, parseJson, quote } from '../core/model/index.js';
import { isSameName } from '../core/report/index.js';
import { readIfPresent } from '../files/index.js';
import { eventShape, type Pull } from './payloads.js';

/** What started this run. */
export interface Event extends z.infer<typeof eventShape> {
  name: string;
  /** The id of this run. */
  run: number;
}

export async function readEvent(): Promise<Event> {
  const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path, GITHUB_RUN_ID: run } = process.env;
  const { data, error } = eventShape.safeParse(parseJson((path && (await readIfPresent(path))) || '{}', 'the event'));
  if (!data) throw new Failure(`the ${name} event lacks a valid ${quote(error.issues[0]?.path.join('.'))}`);
  if (!data.pull_request && name.startsWith('pull_request'))
    throw new Failure(`the ${name} event names no pull request`);
  return { ...data, name, run: Number(run ?? 0) };
}

export function isFork({ head: { repo } }: Pull): boolean {
  const own = process.env.GITHUB_REPOSITORY ?? '';
  return repo === null || !isSameName(repo?.full_name ?? own, own);
}

/** The running workflow's file, from the repository's root. */
export function findWorkflowPath(): string | undefined {
  return /\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}
