// The drift of a server's variants. What they share with the main server is reported once, as the main server's.

import {
  type Finding,
  groupBy,
  type ItemDiff,
  listItemsWithKind,
  type Manifest,
  sha256,
} from '../../core/model/index.js';
import type { Drift } from '../../core/rules/index.js';
import { addSignal } from '../../core/signals/index.js';
import { abstractFromServer } from './variants.js';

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

/** A variant that gains a writing tool which the main server already had has probably lost its flag. */
function markUnwithheld(findings: Finding[], main: Manifest | undefined): Finding[] {
  const known = new Set(main?.tools.map(({ name }) => name));
  return findings.map((finding) => {
    const { kind, label, name, facts } = finding;
    const wasWithheld = kind === 'tool' && label === 'added' && known.has(name);
    return wasWithheld && !facts.readOnly ? addSignal(finding, 'no-longer-withheld') : finding;
  });
}

interface MainDrift {
  drift?: Drift;
  before: Manifest | undefined;
  live: Manifest;
}

export interface VariantDrift {
  name: string;
  drift: Drift;
  /** Whether the baseline does not have this variant. */
  isNew: boolean;
}

/** Takes the shared findings out of the variants' drifts, and names those variants in the main server's findings. */
export function foldVariants(main: MainDrift | undefined, variants: VariantDrift[]): void {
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
    if (!isNew) drift.findings = markUnwithheld(drift.findings, main?.before);
    if (isNew && main) dropWhatMainLists(drift, main.live);
    for (const finding of drift.findings) finding.variant = name;
  }
}
