import type { JsonObject } from '../../core/model/index.js';
import { Failure } from '../../core/model/index.js';
import type { SetupCall } from '../../mcp/index.js';
import type { Journal } from '../journal.js';

/** Makes the entry's `setup` calls once in each session, so that the client gets the tools that the snapshot has. */
export class Setup {
  /** Why the last attempt stopped. The tools that need no setup work all the same. */
  failure?: Failure;
  private attempt?: Promise<void>;

  constructor(
    private readonly calls: readonly SetupCall[],
    private readonly makeCall: (call: SetupCall, params: JsonObject) => Promise<void>,
    private readonly journal: Journal,
  ) {}

  get isNeeded(): boolean {
    return this.calls.length > 0;
  }

  /** The calls are made again before the next listing. */
  reset(): void {
    this.attempt = undefined;
    this.failure = undefined;
  }

  /** `params` is how the client introduces itself since 2026-07-28. */
  async complete(params: JsonObject): Promise<void> {
    await this.start(params);
    // Runs the calls again if the session expired during them, which resets the attempt.
    await this.start(params);
  }

  private start(params: JsonObject): Promise<void> {
    if (this.attempt) return this.attempt;
    const attempt: Promise<void> = this.makeCalls(params).then((failure) => {
      if (this.attempt === attempt) this.failure = failure;
    });
    this.attempt = attempt;
    return attempt;
  }

  private async makeCalls(params: JsonObject): Promise<Failure | undefined> {
    for (const call of this.calls) {
      try {
        await this.makeCall(call, params);
        this.journal.recordSetup(call.tool, undefined);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.journal.recordSetup(call.tool, error);
        return error;
      }
    }
    return undefined;
  }
}
