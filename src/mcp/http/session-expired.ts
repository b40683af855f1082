import { Failure } from '../../core/model/index.js';

/**
 * The server had forgotten the session, so it did not run the request. A new session is open, in which the tools may
 * be different: list them again before resending.
 */
export class SessionExpired extends Failure {
  constructor() {
    super("the server's session expired before the request ran");
  }
}
