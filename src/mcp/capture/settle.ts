import { setImmediate as afterInput, setTimeout as sleep } from 'node:timers/promises';
import { count, Failure, listItemsWithKind, type Manifest, own, sameManifest } from '../../core/model/index.js';
import { type Connection, type Session, SUBSCRIPTION_ID } from '../session.js';

const CAPABILITIES = ['tools', 'prompts', 'resources'];
/** Lists may keep changing for this multiple of `settle`, with `settle` counted as at least one second. */
const MAX_WAIT_FACTOR = 20;
/** How long to wait after a list-changed notification. They come in bursts, and one listing covers a whole burst. */
const BURST_MS = 25;
/** How many notifications without a real change may restart the wait. Some servers send one after every listing. */
const MAX_EMPTY_ANNOUNCEMENTS = 2;
/** The longest delay that a timer can hold. */
const MAX_DELAY_MS = 2 ** 31 - 1;

function listNames(manifest: Manifest): string {
  return JSON.stringify(listItemsWithKind(manifest).map(([kind, { name }]) => [kind, name]));
}

/** Waits until a server's lists stop changing. Create it before the first listing, so that it misses nothing. */
export class SettleTimer {
  /** Whether the server has announced a change since the latest listing began. */
  private announced = false;
  private wake?: () => void;
  private readonly declared: string[];

  constructor(
    private readonly session: Session,
    private readonly connection: Connection,
  ) {
    const { requests, result, params } = connection;
    this.declared = CAPABILITIES.filter((name) => own(own(result.capabilities, name), 'listChanged'));
    session.onListChanged = () => {
      this.announced = true;
      this.wake?.();
    };
    if (params._meta === undefined || !this.needed) return;
    // Since 2026-07-28, notifications need a subscription. If that is refused, the final listing still shows changes.
    const notifications = Object.fromEntries(this.declared.map((name) => [`${name}ListChanged`, true]));
    const listen = { jsonrpc: '2.0', id: SUBSCRIPTION_ID, method: 'subscriptions/listen' };
    requests.channel.send({ ...listen, params: { ...params, notifications } }).catch(() => {});
  }

  /** Whether the lists that were just read may not be final. */
  get needed(): boolean {
    return this.announced || (this.declared.length > 0 && this.session.server.settle > 0);
  }

  /**
   * The manifest once it has stayed the same for `settle` seconds. `list` is called after each announcement, and once
   * more at the end, since a server without a stream to its client cannot announce anything.
   */
  async finish(first: Manifest, list: () => Promise<Manifest>): Promise<Manifest> {
    const { settle, timeout } = this.session.server;
    const maxWait = Math.min(timeout, MAX_WAIT_FACTOR * Math.max(settle, 1));
    const deadline = performance.now() + maxWait * 1000;
    let manifest = first;
    let quietAt = this.quietAt();
    let empty = 0;
    for (;;) {
      const quiet = await this.waitUntil(quietAt);
      const { announced } = this;
      this.announced = false;
      const next = await list();
      // Without a list-changed notification, compare only item names, since text may vary between listings.
      const changed =
        announced || this.announced ? !sameManifest(manifest, next) : listNames(manifest) !== listNames(next);
      manifest = next;
      if (changed && performance.now() > deadline) {
        throw new Failure(
          `the server's lists were still changing after ${count(maxWait)} s, so no snapshot of them would be whole; ` +
            'if it is only slow to load them, raise `settle` and `timeout`',
        );
      }
      if (changed || ((announced || this.announced) && ++empty <= MAX_EMPTY_ANNOUNCEMENTS)) quietAt = this.quietAt();
      else if (quiet) return manifest;
    }
  }

  private quietAt(): number {
    return performance.now() + this.session.server.settle * 1000;
  }

  /** Waits for a notification or until `time`, and returns whether `time` has passed. Rejects if the server ends. */
  private async waitUntil(time: number): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    const woken = new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, this.announced ? 0 : Math.min(Math.ceil(time - performance.now()) + 1, MAX_DELAY_MS));
    });
    const failure = await Promise.race([woken, this.connection.requests.ended]);
    clearTimeout(timer);
    if (failure) throw failure;
    // If other work held this process up, an announcement may be waiting unread.
    await afterInput();
    if (this.announced) await sleep(BURST_MS);
    return performance.now() >= time;
  }
}
