import { warning } from '@actions/core';
import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import * as z from 'zod/mini';
import { Failure, getErrorMessage, type Json, type JsonObject, own, quote } from '../core/model/index.js';
import type { FailedLookup } from '../core/report/index.js';
import { collectText } from '../files/index.js';

/** What Octokit throws. There is no response if the connection failed. */
interface RequestError {
  response?: { status: number; headers: Record<string, string | undefined>; data?: Json };
}

/** A rate limit is a 403 too, and a secondary one may say so only in its message. */
function classifyError(error: unknown): FailedLookup['cause'] {
  const { status = 500, headers = {} } = (error as RequestError).response ?? {};
  if (status >= 500) return 'outage';
  if (status === 404) return 'not-found';
  const limited = headers['retry-after'] || headers['x-ratelimit-remaining'] === '0';
  return status === 429 || limited || /rate limit|abuse detection/i.test(getErrorMessage(error))
    ? 'rate-limit'
    : 'forbidden';
}

export class ApiError extends Failure {
  readonly kind: FailedLookup['cause'];
  readonly status: number | undefined;
  /** GitHub's own words, on one line. */
  readonly reason: string;

  /** `permission` is the workflow permission that `request` needs. */
  constructor(error: unknown, request: string, permission?: string) {
    const { status, data } = (error as RequestError).response ?? {};
    const kind = classifyError(error);
    const outcome = `${status === undefined ? 'no answer' : `HTTP ${status}`}, ${quote(getErrorMessage(error), 200)}`;
    const advice = status === 403 && kind === 'forbidden' && permission ? `; the job needs ${quote(permission)}` : '';
    super(`GitHub's API failed on ${quote(request, 200)} (${outcome})${advice}`);
    this.kind = kind;
    this.status = status;
    this.reason = String(own(data, 'message') ?? getErrorMessage(error))
      .replace(/\s+/g, ' ')
      .trim();
  }

  /** Whether another try could succeed. */
  get transient(): boolean {
    return this.kind === 'outage' || this.kind === 'rate-limit';
  }
}

/** The result of `work`, or the API's failure as a value. */
export async function orApiError<T>(work: Promise<T>): Promise<T | ApiError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}

/** Later versions drop a pull request's `merge_commit_sha`. */
const API_VERSION = '2022-11-28';
const RETRIES = 3;
/** The retry plugin waits 1, 4 and then 9 times this long. */
const RETRY_UNIT_MS = 200;
const FINAL_STATUSES = [400, 401, 403, 404, 409, 410, 422, 429, 451];
const MAX_WAIT_MS = 60_000;
/** In seconds, after a 429 that names no wait. */
const DEFAULT_WAIT_SECONDS = 1;
const REQUEST_TIMEOUT_MS = 30_000;

export type Query = Record<string, string | undefined>;
type Octokit = Parameters<typeof retry>[0];

/** GitHub's REST API. A path starts after `/repos/OWNER/NAME`, unless it is `/user` or starts with `/orgs/`. */
export interface Api {
  get<T>(shape: z.ZodMiniType<T>, path: string, query?: Query): Promise<T>;
  /** Every page. */
  list<T>(shape: z.ZodMiniType<T>, path: string, query?: Query): Promise<T[]>;
  send(method: 'POST' | 'PATCH' | 'DELETE', path: string, body?: JsonObject): Promise<unknown>;
  /** A POST whose response matters. */
  create<T>(shape: z.ZodMiniType<T>, path: string, body: JsonObject): Promise<T>;
  /** A file of any size in a commit; `undefined` if there is none. */
  file(path: string, ref: string): Promise<string | undefined>;
}

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/**
 * Octokit's retry plugin, told to wait out a short rate limit too. Its throttling plugin would do that, but it also
 * holds back every write for a second or more.
 */
function addRetries(octokit: Octokit): void {
  octokit.hook.wrap('request', async (request, options) => {
    // A failed POST may still have taken effect, so it is retried only where a second one does no harm.
    const repeatable = options.method !== 'POST' || /\/(?:reactions|git\/trees|git\/commits)$/.test(options.url);
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    options.request = { ...options.request, signal, retries: repeatable ? undefined : 0 };
    try {
      return await request(options);
    } catch (thrown) {
      const error = thrown as Parameters<typeof retryRequest>[0];
      const { status, headers } = error.response ?? {};
      const wait = Number(headers?.['retry-after'] ?? (status === 429 ? DEFAULT_WAIT_SECONDS : undefined)) * 1000;
      const waits = classifyError(error) === 'rate-limit' && wait <= MAX_WAIT_MS;
      throw waits ? retryRequest(error, RETRIES, wait / RETRY_UNIT_MS) : error;
    }
  });
  const settings = { retries: RETRIES, retryAfterBaseValue: RETRY_UNIT_MS, doNotRetry: FINAL_STATUSES };
  const { retryRequest } = retry(octokit, { retry: settings }).retry;
}

function findPermission(method: string, path: string, topic: 'pull-requests' | 'issues'): string | undefined {
  // Comments are read only in order to write one.
  const access = method === 'GET' && !path.endsWith('/comments') ? 'read' : 'write';
  if (/^\/(?:contents|compare|commits|git)\//.test(path)) return `contents: ${access}`;
  if (path.startsWith('/actions/')) return `actions: ${access}`;
  if (path.startsWith('/check-runs/')) return 'checks: read';
  if (!/^\/(?:issues|pulls)\b/.test(path)) return undefined;
  return topic === 'issues' ? 'issues: write' : `pull-requests: ${access}`;
}

/** `topic` is what this run writes to. It decides which permission the error for a 403 tells the user to add. */
export function openApi(token: string | undefined, topic: 'pull-requests' | 'issues' = 'pull-requests'): Api {
  if (!token) throw new Failure('the input `github-token` is empty');
  const quiet = (): void => {};
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const octokit = getOctokit(
    token,
    { log, baseUrl: process.env.GITHUB_API_URL || 'https://api.github.com' },
    addRetries,
  );
  octokit.hook.before('request', ({ headers }) => {
    headers['x-github-api-version'] = API_VERSION;
  });

  async function call<T>(method: string, path: string, work: (route: string) => Promise<T>): Promise<T> {
    const root = /^\/(?:user$|orgs\/)/.test(path) ? '' : `/repos/${process.env.GITHUB_REPOSITORY}`;
    try {
      return await work(`${method} ${root}${path}`);
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw new ApiError(error, `${method} ${path}`, findPermission(method, path, topic));
    }
  }

  function parse<T>(shape: z.ZodMiniType<T>, response: unknown): T {
    const result = shape.safeParse(response);
    if (result.success) return result.data;
    throw new Error(`the response lacks a valid ${result.error.issues[0]?.path.join('.') || 'body'}`);
  }

  return {
    get: (shape, path, query) =>
      call('GET', path, async (route) => parse(shape, (await octokit.request(route, query)).data)),
    list: (shape, path, query) =>
      call('GET', path, async (route) =>
        parse(z.array(shape), await octokit.paginate(route, { ...query, per_page: 100 })),
      ),
    send: (method, path, body) => call(method, path, async (route) => (await octokit.request(route, body)).data),
    create: (shape, path, body) =>
      call('POST', path, async (route) => parse(shape, (await octokit.request(route, body)).data)),
    async file(path, ref) {
      const raw = { ref, mediaType: { format: 'raw' }, request: { parseSuccessResponseBody: false } };
      try {
        return await call('GET', `/contents/${encodePath(path)}`, async (route) =>
          collectText((await octokit.request(route, raw)).data ?? [], `${path} at ${ref}`),
        );
      } catch (error) {
        // A missing commit is a 404 too, and must not pass for a missing file.
        if (error instanceof ApiError && error.status === 404 && !/no commit found/i.test(error.message))
          return undefined;
        throw error;
      }
    },
  };
}

/** Collects failed API requests, so that the report can say why an approval could not be verified. */
export interface Lookups {
  failed: FailedLookup[];
  /** The result of `work`, or `undefined` if the API failed. */
  tryRequest<T>(subject: FailedLookup['subject'], work: Promise<T>, name?: string): Promise<T | undefined>;
}

export function startLookups(): Lookups {
  const failed: FailedLookup[] = [];
  return {
    failed,
    async tryRequest(subject, work, name) {
      const result = await orApiError(work);
      if (!(result instanceof ApiError)) return result;
      if (!failed.some((earlier) => earlier.subject === subject && earlier.name === name)) {
        failed.push({ subject, name, cause: result.kind });
        warning(result.message);
      }
      return undefined;
    },
  };
}
