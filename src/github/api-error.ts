import { Failure, getErrorMessage, quote } from '../core/model/index.js';
import type { FailedLookup } from '../core/report/index.js';

/** What Octokit throws. There is no response if the connection failed. */
interface RequestError {
  response?: { status: number; headers: Record<string, string | undefined> };
}

/** A rate limit is a 403 too, and a secondary one may say so only in its message. */
export function classifyError(error: unknown): FailedLookup['cause'] {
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

  /** `permission` is the workflow permission that `request` needs. */
  constructor(error: unknown, request: string, permission?: string) {
    const [status, kind] = [(error as RequestError).response?.status, classifyError(error)];
    const outcome = `${status === undefined ? 'no answer' : `HTTP ${status}`}, ${quote(getErrorMessage(error), 200)}`;
    const advice = status === 403 && kind === 'forbidden' && permission ? `; the job needs ${quote(permission)}` : '';
    super(`GitHub's API failed on ${quote(request, 200)} (${outcome})${advice}`);
    this.kind = kind;
    this.status = status;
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
