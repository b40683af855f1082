// The parts that driftgate reads of GitHub's events and API responses.

import * as z from 'zod/mini';
import { Failure, parseJson, quote } from '../core/model/index.js';
import { isSameName } from '../core/report/index.js';
import { readIfPresent } from '../files/index.js';

const text = z.string();
const time = z.pipe(text, z.transform(Date.parse));
/** A deleted account is null. */
const account = z.nullish(z.object({ login: text, type: z.optional(text) }));
/** Null for a deleted fork. */
const repository = z.nullish(z.object({ full_name: z.optional(text), default_branch: z.optional(text) }));

const commit = z.object({ sha: text });

export const pullShape = z.object({
  number: z.number(),
  state: z.optional(text),
  created_at: z.optional(text),
  user: account,
  labels: z._default(z.array(z.object({ name: text })), []),
  head: z.object({ sha: text, ref: z.optional(text), repo: repository }),
  base: z.object({ ref: text, sha: z.optional(text), repo: repository }),
  merge_commit_sha: z.nullish(text),
  /** Set in one of GitHub's native stacks. */
  stack: z.nullish(z.object({})),
});
export type Pull = z.infer<typeof pullShape>;

export const runShape = z.object({
  id: z.number(),
  workflow_id: z.optional(z.number()),
  name: z.nullish(text),
  path: z.optional(text),
  event: z.optional(text),
  status: z.nullish(text),
  conclusion: z.nullish(text),
  head_sha: text,
  head_branch: z.nullish(text),
  head_repository: repository,
  /** Empty for a fork. A member may be null. */
  pull_requests: z.nullish(z.array(z.nullable(z.object({ number: z.number() })))),
  created_at: z.optional(time),
  /** Of the latest attempt. */
  run_started_at: z.nullish(time),
});
export type WorkflowRun = z.infer<typeof runShape>;

const eventShape = z.object({
  action: z.optional(text),
  changes: z.nullish(z.object({ base: z.optional(z.unknown()) })),
  pull_request: z.optional(pullShape),
  review: z.optional(z.object({ state: z.optional(text), submitted_at: z.nullish(time) })),
  merge_group: z.optional(z.object({ base_sha: text, base_ref: z.optional(text) })),
  workflow_run: z.optional(z.partial(runShape)),
});

const post = { body: z.nullish(text), user: account };
export const commentShape = z.object({ ...post, id: z.number(), updated_at: z.optional(time) });
export const issueShape = z.object({ ...post, number: z.number(), pull_request: z.optional(z.unknown()) });

export const issueEventShape = z.object({
  id: z._default(z.number(), 0),
  event: text,
  actor: account,
  label: z.nullish(z.object({ name: z.nullish(text) })),
  created_at: time,
});

/** A review that is still being written has no time. */
export const reviewShape = z.object({
  state: text,
  user: account,
  submitted_at: z.nullish(time),
  commit_id: z.nullish(text),
});

export const jobShape = z.object({
  id: z.number(),
  name: z.optional(text),
  conclusion: z.nullish(text),
  completed_at: z.nullish(time),
  check_run_url: z.optional(text),
});
export type Job = z.infer<typeof jobShape>;

export const annotationShape = z.object({ title: z.nullish(text), message: z.nullish(text) });
export type Annotation = z.infer<typeof annotationShape>;
export const userShape = z.object({ login: text });
export const reactionShape = z.object({ id: z.number(), user: account });
export const membershipShape = z.object({ state: text });
export const permissionShape = z.object({ permission: text });
export const commitShape = z.object({ parents: z.array(commit) });
export const comparisonShape = z.object({ base_commit: z.nullish(commit), merge_base_commit: commit });
export type CommitComparison = z.infer<typeof comparisonShape>;
/** For a response of which only the status matters. */
export const anyShape = z.unknown();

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

export function isDependabot({ user }: Pull): boolean {
  return user?.login === 'dependabot[bot]';
}

/** Enterprise Cloud has its hosts under ghe.com. */
export function isEnterpriseServer(host: string): boolean {
  return !/(?:^|\.)(?:github|ghe)\.com$/i.test(host);
}

export function readServerUrl(): string {
  return process.env.GITHUB_SERVER_URL || 'https://github.com';
}

/** The page of a workflow run, which leads to its jobs' logs. */
export function formatRunUrl(run: number): string | undefined {
  return run > 0 ? `${readServerUrl()}/${process.env.GITHUB_REPOSITORY}/actions/runs/${run}` : undefined;
}

/** The running workflow's file, from the repository's root. */
export function findWorkflowPath(): string | undefined {
  return /\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}
