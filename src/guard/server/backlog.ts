import { TimedOut } from '../../mcp/index.js';

/** The time limit is counted in this many steps of one timer, which costs less than a timer for each listing. */
const TICKS = 10;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A request of the guard's own. Its times are in ticks. */
interface Waiter {
  waited: number;
  /** How long it has waited since the server last had other work. */
  idle: number;
  askAgainAt: number;
  askAgain(): void;
  fail(failure: TimedOut): void;
}

/**
 * Tracks whether the server is at work for the client. Many servers answer one request at a time, so a listing may wait
 * behind a slow call for as long as that takes, and its time limit must not run meanwhile.
 */
export class Backlog {
  private running = 0;
  /**
   * Set by a cancellation: the request gets no answer, but may keep the server busy. An answer to the guard clears it.
   */
  private cancelled = false;
  private readonly waiters = new Set<Waiter>();

  /** `timeout` is in seconds. */
  constructor(private readonly timeout: number) {
    setInterval(() => this.tick(), Math.min((timeout * 1000) / TICKS, LONGEST_TIMER_MS)).unref();
  }

  add(): void {
    this.running++;
  }

  remove(outcome: 'answered' | 'cancelled'): void {
    this.running--;
    this.cancelled ||= outcome === 'cancelled';
    for (const waiter of this.waiters) waiter.idle = 0;
  }

  /**
   * Runs one of the guard's own requests, and fails it once the server has been otherwise idle for the whole time
   * limit. A busy server may drop a request instead of queueing it, so a `repeatable` one is resent at growing
   * intervals.
   */
  limitTime<T>(ask: () => Promise<T>, { repeatable }: { repeatable: boolean }): Promise<T> {
    return new Promise((resolve, fail) => {
      const succeed = (answer: T): void => {
        if (this.waiters.delete(waiter)) this.cancelled = false;
        resolve(answer);
      };
      const giveUp = (error: unknown): void => {
        this.waiters.delete(waiter);
        fail(error);
      };
      const askAgain = (): void => void ask().then(succeed, giveUp);
      const waiter: Waiter = { waited: 0, idle: 0, askAgainAt: repeatable ? TICKS : Infinity, askAgain, fail: giveUp };
      this.waiters.add(waiter);
      askAgain();
    });
  }

  private tick(): void {
    for (const waiter of this.waiters) {
      waiter.idle = this.running > 0 || this.cancelled ? 0 : waiter.idle + 1;
      if (waiter.idle > TICKS) waiter.fail(new TimedOut(`there was no answer in ${this.timeout} s`));
      else if (++waiter.waited > waiter.askAgainAt) {
        waiter.askAgainAt *= 2;
        waiter.askAgain();
      }
    }
  }
}
