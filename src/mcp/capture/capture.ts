import { isDeepStrictEqual } from 'node:util';
import { buildManifest, Failure, type Listing, type Manifest, remember, sameManifest } from '../../core/model/index.js';
import { createServerScrub, type ScrubSettings } from '../secrets.js';
import type { Server } from '../server.js';
import type { Session } from '../session.js';
import { Boot } from './boot.js';
import { createLister } from './listing.js';
import { Settling } from './settle.js';

export interface CaptureTarget {
  independent: boolean;
  resolve(): Server;
}

/** The session stays open for a probe. Whoever takes a capture closes it. */
export type Captured = { manifest: Manifest; session: Session };

/** `log` is the server's own output and error text. It goes to our log only, never into a report. */
export type Missed = { error: string; log: string[] };

export type Capture = Captured | Missed;

/**
 * Waits for a server's capture. If it has to wait for the lists to settle, `onListed` gets the provisional manifest, so
 * that other work can overlap the wait. If nothing changes after that, the capture holds the very same object.
 */
export type TakeCapture = (target: CaptureTarget, onListed?: (provisional: Manifest) => unknown) => Promise<Capture>;

async function readManifest(
  boot: Boot,
  config: ScrubSettings,
  onListed: (manifest: Manifest) => void,
): Promise<Manifest> {
  const { server } = boot.session;
  const listFirst = async () => {
    const connection = await boot.connect();
    const settling = new Settling(boot.session, connection);
    const list = createLister(boot.session, connection);
    const first = await list();
    return { list, settling, first, authorization: await connection.requests.channel.readAuthorization?.() };
  };
  const { list, settling, first, authorization } = await boot.limit(listFirst());
  const scrub = createServerScrub(server, config);
  const build = (listing: Listing): Manifest => buildManifest({ ...listing, authorization }, 'the manifest', scrub);
  const provisional = build(first.listing);
  if (!settling.needed) return provisional;

  let latest = first;
  const settled = settling.finish(provisional, async () => {
    boot.session.raiseAllowance(latest.bytes);
    latest = await boot.limit(list());
    if (isDeepStrictEqual(latest.listing, first.listing)) return provisional;
    const manifest = build(latest.listing);
    return sameManifest(manifest, provisional) ? provisional : manifest;
  });
  onListed(provisional);
  return settled;
}

/** Boots or reaches one server, and reads all that it offers. */
export async function captureServer(
  target: CaptureTarget,
  config: ScrubSettings,
  onListed: (provisional: Manifest) => void = () => {},
): Promise<Capture> {
  let boot: Boot | undefined;
  try {
    boot = new Boot(target.resolve());
    return { manifest: await readManifest(boot, config, onListed), session: boot.session };
  } catch (error) {
    await boot?.close();
    if (error instanceof Failure) return { error: error.message, log: boot?.session.readLog(error) ?? [] };
    throw error;
  }
}

/** Boots all servers at once. With `lazyIndependent`, `independent` targets are contacted only on demand. */
export function startCaptures(
  config: ScrubSettings & { targets: CaptureTarget[] },
  lazyIndependent: boolean,
): TakeCapture {
  const started = new Map<CaptureTarget, { capture: Promise<Capture>; listed: Promise<Manifest> }>();
  const take: TakeCapture = (target, onListed) => {
    const { capture, listed } = remember(started, target, () => {
      let announce: (manifest: Manifest) => void = () => {};
      const provisional = new Promise<Manifest>((resolve) => {
        announce = resolve;
      });
      return { capture: captureServer(target, config, announce), listed: provisional };
    });
    // Errors are ignored: this work is speculative, and a real error recurs with the final manifest.
    if (onListed) listed.then(onListed).catch(() => {});
    return capture;
  };
  for (const target of config.targets) if (!(lazyIndependent && target.independent)) take(target);
  return take;
}
