// A server and its variants in one check, and in one snapshot file.

import { type Finding, groupBy, type Manifest } from '../../core/model/index.js';
import type { Target } from '../config/config.js';
import { nameMain } from '../config/variants.js';

/** Each server with its variants. The main server is first, if it is among them. */
export function groupByMain<T extends { target: Target }>(servers: T[]): [T, ...T[]][] {
  const ordered = servers.toSorted((a, b) => Number(Boolean(a.target.variant)) - Number(Boolean(b.target.variant)));
  return [...groupBy(ordered, ({ target }) => nameMain(target)).values()];
}

/** What the snapshot file of a server and its variants should hold. For one that is not in `listed`, it keeps what is `stored`. */
export function joinVariants(
  listed: { target: Target; live: Manifest }[],
  stored: Manifest | undefined,
): Manifest | undefined {
  const main = listed.find(({ target }) => !target.variant);
  const entry = main?.target.entry;
  const kept = Object.entries(stored?.variants ?? {}).filter(
    ([name]) => !entry || Object.hasOwn(entry.variants ?? {}, name),
  );
  const fresh = listed.flatMap(({ target, live }) => (target.variant ? [[target.variant.name, live] as const] : []));
  const manifest = main?.live ?? stored;
  return manifest && { ...manifest, variants: Object.fromEntries([...kept, ...fresh]) };
}

/** Equal for the same finding in a server and in its variant. */
export function abstractFromServer(finding: Finding): string {
  const { kind, name, part, path, rule, label, facts, text, witness, evidence } = finding;
  return JSON.stringify([kind, kind === 'server' || name, part, path, rule, label, facts, text, witness, evidence]);
}
