// The guard's own requests to the server, which share the connection with the client's.

import { setTimeout as sleep } from 'node:timers/promises';
import { Failure, type Json, type JsonObject, type ListName, remember } from '../core/model/index.js';
import { type Channel, listAll, Rejected, Requests, runSetup, type SetupCall, TimedOut } from '../mcp/index.js';
import type { SharedGuard } from './guard.js';
import type { Journal } from './journal.js';

/** After these HTTP statuses a listing is tried again. */
export const BUSY_STATUSES = [429, 503];
const FIRST_RETRY_MS = 100;
/** The time limit is counted in this many steps of one timer, which costs less than a timer for each listing. */
const TICKS = 10;
/** A cancelled request gets no answer, but may keep the server busy. It counts as work for three time limits. */
const CANCELLED_TICKS = 3 * TICKS;
const MAX_TIMER_MS = 2 ** 31 - 1;
/** There is a queue of listings for each kind of client, since their lists may differ, but few share a connection. */
const MAX_QUEUES = 16;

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
  readonly stopped = new AbortController();
  private running = 0;
  /** The ticks for which a cancelled request still counts as work. An answer to the guard shows that it is over. */
  private cancelled = 0;
  private timer?: NodeJS.Timeout;
  private readonly waiters = new Set<Waiter>();

  constructor(
    /** In seconds. */
    private readonly timeout: number,
    /** Whether the guard has stopped reading, and so cannot get an answer. */
    private readonly isPaused?: () => boolean,
  ) {}

  add(): void {
    this.running++;
  }

  remove(outcome: 'answered' | 'cancelled'): void {
    this.running--;
    if (outcome === 'cancelled') this.cancelled = CANCELLED_TICKS;
    for (const waiter of this.waiters) waiter.idle = 0;
  }

  /**
   * Runs one of the guard's own requests, and fails it once the server has been otherwise idle for the whole time
   * limit. A busy server may drop a request instead of queueing it, so a `repeatable` one is resent at growing
   * intervals.
   */
  limitTime<T>(ask: () => Promise<T>, { repeatable = false } = {}): Promise<T> {
    if (this.stopped.signal.aborted) return Promise.reject(new Failure('the connection was closed'));
    this.timer ??= setInterval(() => this.tick(), Math.min((this.timeout * 1000) / TICKS, MAX_TIMER_MS)).unref();
    return new Promise((resolve, fail) => {
      const succeed = (answer: T): void => {
        if (this.waiters.delete(waiter)) this.cancelled = 0;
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

  stop(): void {
    this.stopped.abort();
    this.stopTimer();
  }

  private stopTimer(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick(): void {
    if (this.waiters.size === 0) return this.stopTimer();
    const busy = this.running > 0 || this.isPaused?.() || this.cancelled-- > 0;
    for (const waiter of this.waiters) {
      waiter.idle = busy ? 0 : waiter.idle + 1;
      if (waiter.idle > TICKS) waiter.fail(new TimedOut(`there was no answer in ${this.timeout} s`));
      else if (++waiter.waited > waiter.askAgainAt) {
        waiter.askAgainAt *= 2;
        waiter.askAgain();
      }
    }
  }
}

/** Makes the entry's `setup` calls once in each session, so that the client gets the tools that the snapshot has. */
class Setup {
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
      const fields = { kind: 'tool', tool: this.journal.redact(call.tool) };
      try {
        await this.makeCall(call, params);
        this.journal.record('setup', fields);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        this.journal.reportFailure(error);
        this.journal.record('setup', { ...fields, reason: error.message });
        return error;
      }
    }
    return undefined;
  }
}

interface Listing {
  entries: Json[];
  /** The `epoch` in which the listing began. */
  epoch: number;
}

/** The listings of one list with one set of params, which identify the kind of client. */
interface Queue {
  /** The listing that began last, and when. It is kept only as long as it may be needed. */
  latest?: { began: number; listed: Promise<Listing> };
  /** The listing that begins as soon as `latest` has ended. */
  next?: Promise<Listing>;
}

/** The milliseconds that a `Retry-After` header asks for, as a number of seconds or as a date. */
function readRetryAfter(header = ''): number {
  return (/^\s*[\d.]+\s*$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}

/** One session's connection to the server. It fetches the lists that calls are checked against. */
export class Upstream {
  readonly requests: Requests;
  readonly backlog: Backlog;
  readonly setup: Setup;
  /** For requests that change nothing, and so may be repeated. Each has the time limit to itself. */
  readonly patientRequests: Pick<Requests, 'ask'> = {
    ask: (method, params) => {
      const deadline = performance.now() + this.guard.server.timeout * 1000;
      return this.backlog.limitTime(() => this.askPatiently(method, params, deadline), { repeatable: true });
    },
  };
  /** Counts the sessions that the server has had with this client. Each may offer other tools. */
  epoch = 0;
  private changes = 0;
  private readonly queues = new Map<string, Queue>();

  constructor(
    private readonly guard: SharedGuard,
    channel: Channel,
    journal: Journal,
    isPaused?: () => boolean,
  ) {
    const { server, parser } = guard;
    this.requests = new Requests(channel, journal.redact, parser.idPrefix);
    this.backlog = new Backlog(server.timeout, isPaused);
    const makeCall = async (call: SetupCall, params: JsonObject): Promise<void> => {
      const ban = guard.controls.current.policy.findShutOff();
      if (ban && journal.enforces(ban)) throw new Failure('the server is shut off, so its `setup` calls are not made');
      await this.backlog.limitTime(() => runSetup(this.requests, { ...server, setup: [call] }, params));
    };
    this.setup = new Setup(server.setup, makeCall, journal);
  }

  /** Notes that the server has started a new session, which has had no `setup` and no listing. */
  beginEpoch(): void {
    this.epoch++;
    this.setup.reset();
    this.forgetListings();
  }

  /** Discards earlier listings, once the server has announced or shown a change. */
  forgetListings(): void {
    this.queues.clear();
    this.changes++;
  }

  /** Lists a second time if something changed during the first, but no more: some servers announce changes all the time. */
  async list(list: ListName, params: JsonObject): Promise<Listing> {
    const { changes } = this;
    const listed = await this.join(list, params);
    return changes === this.changes ? listed : this.join(list, params);
  }

  /** Calls that arrive together share one listing, which begins after the last of them. */
  private join(list: ListName, params: JsonObject): Promise<Listing> {
    const maxAgeMs = this.guard.settings.maxAge * 1000;
    if (this.queues.size > MAX_QUEUES) this.queues.clear();
    const queue = remember(this.queues, list + JSON.stringify(params), (): Queue => ({}));
    if (queue.latest && performance.now() - queue.latest.began < maxAgeMs) return queue.latest.listed;

    const begin = (): Promise<Listing> => {
      const latest = { began: performance.now(), listed: this.fetch(list, params) };
      const drop = (): void => {
        if (queue.latest === latest) queue.latest = undefined;
      };
      queue.latest = latest;
      queue.next = undefined;
      latest.listed.then(maxAgeMs > 0 ? undefined : drop, drop);
      return latest.listed;
    };
    queue.next ??= Promise.resolve(queue.latest?.listed).then(begin, begin);
    return queue.next;
  }

  private async fetch(list: ListName, params: JsonObject): Promise<Listing> {
    const { epoch } = this;
    if (this.setup.isNeeded) await this.setup.complete(params);
    const deadline = performance.now() + this.guard.server.timeout * 1000;
    const ask: Requests['ask'] = (method, page) => this.askPatiently(method, page, deadline);
    const listEntries = (): Promise<Json[]> => listAll({ ask }, list, params, { bytes: 0, items: 0 });
    return { entries: await this.backlog.limitTime(listEntries, { repeatable: true }), epoch };
  }

  /** Asks a server that says it is busy again, unless the wait would end after `deadline`. */
  private async askPatiently(method: string, params: JsonObject, deadline: number): ReturnType<Requests['ask']> {
    for (let backOff = FIRST_RETRY_MS; ; backOff *= 2) {
      try {
        return await this.requests.ask(method, params);
      } catch (error) {
        if (!(error instanceof Rejected && BUSY_STATUSES.includes(error.status))) throw error;
        // The jitter keeps many sessions from coming back at the same moment.
        const wait = Math.max(readRetryAfter(error.retryAfter), backOff * (1 + Math.random() / 2));
        if (performance.now() + wait > deadline) throw error;
        await sleep(wait, undefined, { signal: this.backlog.stopped.signal }).catch(() => Promise.reject(error));
      }
    }
  }
}
