/** Something that the user can fix. Its message says what happened and where, and is shown without a stack. */
export class Failure extends Error {
  /** The library exports this class under that name. */
  override name = 'DriftgateError';
  /** The server's own error text. It may hold a secret, so it goes to the log and never into a report. */
  serverText?: string;
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function getErrorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** What to tell the user of any error. Only a fault of ours comes with its stack. */
export function describeError(error: unknown): string {
  if (error instanceof Failure) return error.message;
  return `a fault in driftgate itself, please report it: ${error instanceof Error ? error.stack : error}`;
}
