import type { Json, JsonObject, ListName } from '../../core/model/index.js';
import { remember } from '../../core/model/index.js';

/** The listings of one list with one set of params, which identify the kind of client. */
interface Queue {
  /** The listing that began last, and when. */
  latest?: { began: number; entries: Promise<Json[]> };
  /** The listing that begins as soon as `latest` has ended. */
  next?: Promise<Json[]>;
}

/**
 * Bounds memory. There is a queue for each kind of client, since their lists may differ, but few share a connection.
 */
const MOST_QUEUES = 16;

/**
 * Fetches the lists that calls are checked against. Calls that arrive together share one listing, begun after the last.
 */
export class Listings {
  private readonly queues = new Map<string, Queue>();
  private changes = 0;

  /** `maxAge` is the number of seconds for which a listing is used again. */
  constructor(
    private readonly listAll: (list: ListName, params: JsonObject) => Promise<Json[]>,
    private readonly maxAge: number,
  ) {}

  /** Discards earlier listings, once the server has announced or shown a change. */
  forget(): void {
    this.queues.clear();
    this.changes++;
  }

  /** Lists a second time if something changed during the first, but no more: some servers announce changes all the time. */
  async fetch(list: ListName, params: JsonObject): Promise<Json[]> {
    const { changes } = this;
    const entries = await this.join(list, params);
    return changes === this.changes ? entries : this.join(list, params);
  }

  private join(list: ListName, params: JsonObject): Promise<Json[]> {
    if (this.queues.size > MOST_QUEUES) this.queues.clear();
    const queue = remember(this.queues, list + JSON.stringify(params), (): Queue => ({}));
    if (queue.latest && performance.now() - queue.latest.began < this.maxAge * 1000) return queue.latest.entries;

    const begin = (): Promise<Json[]> => {
      const latest = { began: performance.now(), entries: this.listAll(list, params) };
      queue.latest = latest;
      queue.next = undefined;
      latest.entries.catch(() => {
        latest.began = -Infinity;
      });
      return latest.entries;
    };
    queue.next ??= Promise.resolve(queue.latest?.entries).then(begin, begin);
    return queue.next;
  }
}
