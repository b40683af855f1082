import {
  createFinding,
  type Finding,
  type Item,
  type ItemDiff,
  type ItemKind,
  type JsonObject,
  LIST_NAMES,
  LISTS,
  type Manifest,
  own,
} from '../../model/index.js';
import type { Pair } from '../../signals/index.js';
import { createSignalFinder } from '../../signals/index.js';
import { classify } from './classify.js';
import { listDeltaLines } from './delta.js';
import { isEquivalent } from './equivalence.js';
import { findDifferences } from './item-differences.js';
import { pairItems } from './pairing.js';
import { addQuotedText } from './quoted-text.js';
import { outputDeclared } from './rules/output-declared.js';
import { parameterAdded } from './rules/parameter-added.js';

export interface Drift {
  findings: Finding[];
  diffs: ItemDiff[];
}

function pairManifests(server: string, before: Manifest | undefined, after: Manifest): [ItemKind, Pair<Item>][] {
  // A new server is compared with one that has the same capabilities, so that only the rest, such as its instructions,
  // is reported.
  const capabilities = own(after.server.definition, 'capabilities');
  const definition: JsonObject = capabilities === undefined ? {} : { capabilities };
  const old = before?.server ?? { digest: '', definition };
  const withKind = (kind: ItemKind, pairs: Pair<Item>[]): [ItemKind, Pair<Item>][] => pairs.map((pair) => [kind, pair]);
  return [
    ...LIST_NAMES.flatMap((list) => withKind(LISTS[list].kind, pairItems(before?.[list] ?? [], after[list]))),
    ...withKind('app', pairItems(before?.apps ?? [], after.apps, { renames: false })),
    ...withKind('server', pairItems([{ ...old, name: server }], [{ ...after.server, name: server }])),
  ];
}

/** Whether two manifests differ by nothing but `equivalent` findings. */
export function areEquivalent(before: Manifest, after: Manifest): boolean {
  return pairManifests('', before, after).every(
    ([kind, items]) => items.before && items.after && isEquivalent(kind, items.before, items.after),
  );
}

/** With no `before`, everything is new. `foreignTools` are the names of the tools of other servers. */
export function compareManifests(
  server: string,
  before: Manifest | undefined,
  after: Manifest,
  foreignTools: ReadonlySet<string> = new Set(),
): Drift {
  const findSignals = createSignalFinder({ before, after, foreignTools });
  const drift: Drift = { findings: [], diffs: [] };
  for (const [kind, items] of pairManifests(server, before, after)) {
    const digests = { before: items.before?.digest || undefined, after: items.after?.digest };
    const subject = { server, kind, name: (items.after ?? items.before)?.name ?? '', digests };
    const differences = findDifferences(kind, items);
    for (const difference of differences) {
      const draft = classify(difference);
      const evidence = draft.label === 'equivalent' ? [] : findSignals(difference);
      const isNew = draft.label === 'added' || draft.rule === parameterAdded.id || draft.rule === outputDeclared.id;
      const text = isNew ? addQuotedText(draft.text, evidence, items.after) : draft.text;
      drift.findings.push(createFinding(subject, { ...draft, evidence, text }, difference.basis));
    }
    if (differences.length === 0) continue;
    const lines = listDeltaLines({ before: items.before?.definition, after: items.after?.definition });
    drift.diffs.push({ ...subject, lines });
  }
  return drift;
}
