// A server and its variants in one check. What they share is reported once, as the main server's.

import {
  type Finding,
  groupBy,
  type ItemDiff,
  listItemsWithKind,
  type Manifest,
  sha256,
} from '../../core/model/index.js';
import type { Drift } from '../../core/rules/index.js';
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

function abstractDiff({ kind, name, lines }: ItemDiff): string {
  return JSON.stringify([kind, kind === 'server' || name, lines]);
}

/** An approval goes by id, so a finding that stands for another one takes that one's id into its own. */
function standFor(finding: Finding, other: Finding): void {
  finding.id = sha256(`${finding.id} ${other.id}`).slice(0, finding.id.length);
}

/** A new variant is not reviewed for what the main server lists in the same way. */
function dropWhatMainLists(drift: Drift, main: Manifest): void {
  const listed = new Set(listItemsWithKind(main).map(([, { digest }]) => digest));
  const isOwn = ({ digests }: Finding | ItemDiff): boolean => !listed.has(digests.after ?? '');
  const [firstSnapshot] = drift.findings.filter(({ kind, part }) => kind === 'server' && part === undefined);
  for (const finding of drift.findings) if (firstSnapshot && !isOwn(finding)) standFor(firstSnapshot, finding);
  drift.findings = drift.findings.filter(isOwn);
  drift.diffs = drift.diffs.filter(isOwn);
}

export interface VariantDrift {
  name: string;
  drift: Drift;
  /** Whether the baseline does not have this variant. */
  isNew: boolean;
}

/** Takes the shared findings out of the variants' drifts, and names those variants in the main server's findings. */
export function foldVariants(main: { drift?: Drift; live: Manifest } | undefined, variants: VariantDrift[]): void {
  const findings = groupBy(main?.drift?.findings ?? [], abstractFromServer);
  const diffs = new Set(main?.drift?.diffs.map(abstractDiff));
  for (const { name, drift, isNew } of variants) {
    drift.findings = drift.findings.filter((finding) => {
      const [shared] = findings.get(abstractFromServer(finding)) ?? [];
      if (!shared) return true;
      standFor(shared, finding);
      shared.sharedWith = [...new Set([...(shared.sharedWith ?? []), name])];
      return false;
    });
    drift.diffs = drift.diffs.filter((diff) => !diffs.has(abstractDiff(diff)));
    if (isNew && main) dropWhatMainLists(drift, main.live);
    for (const finding of drift.findings) finding.variant = name;
  }
}
