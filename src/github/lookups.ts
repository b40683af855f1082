import { warning } from '@actions/core';
import type { FailedLookup } from '../core/report/index.js';
import { ApiError, orApiError } from './api-error.js';

/** Collects failed API requests, so that the report can say why an approval could not be verified. */
export interface Lookups {
  failed: FailedLookup[];
  /** The result of `work`, or `undefined` if the API failed. */
  attempt<T>(subject: FailedLookup['subject'], work: Promise<T>, name?: string): Promise<T | undefined>;
}

export function startLookups(): Lookups {
  const failed: FailedLookup[] = [];
  return {
    failed,
    async attempt(subject, work, name) {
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
