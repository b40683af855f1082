import { create } from 'jsondiffpatch';
import {
  createFinding,
  type Finding,
  formatJson,
  type Item,
  type ItemDiff,
  type ItemKind,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  KINDS,
  type Manifest,
  own,
  parseExact,
  SECTION_NAMES,
} from '../../model/index.js';
import { createSignalFinder, type Pair } from '../../signals/index.js';
import type { Policy } from '../policy/shape.js';
import { classifyItem, isEquivalent } from './classify.js';
import { markOldCalls } from './old-callers.js';
import { pairItems } from './pairing.js';
import { findPinOwner, pairResults } from './result-differences.js';
import { withoutRepeatedShapes } from './result-rules.js';
import { findTokenGrowth } from './token-growth.js';
import { shortenData } from './values.js';

/** Aligning two lists takes time in the product of their lengths, so longer ones are compared as sets of lines. */
const MAX_ALIGNED_LENGTH = 200;
const differ = create({ arrays: { detectMove: false }, objectHash: (item) => formatJson(item) });

/** The library stumbles over keys such as `constructor` and `_t`, so each key gets a prefix. Scalars become text. */
function prefixKeys(value: Json): Json {
  if (isScalar(value)) return formatJson(value);
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [`.${key}`, prefixKeys(member)]));
  if (value.length <= MAX_ALIGNED_LENGTH) return value.map(prefixKeys);
  return Object.fromEntries(value.map((item, at) => [`[${isScalar(item) ? formatJson(item) : at}]`, prefixKeys(item)]));
}

function restoreKeys(value: Json): Json {
  if (isScalar(value)) return parseExact(String(value));
  if (Array.isArray(value)) return value.map(restoreKeys);
  const entries = Object.entries(value);
  if (entries[0]?.[0].startsWith('[')) return entries.map(([, item]) => restoreKeys(item));
  return Object.fromEntries(entries.map(([key, member]) => [key.slice(1), restoreKeys(member)]));
}

/** A delta is `[added]`, `[old, new]`, `[removed, 0, 0]`, or an object of deltas. */
function* spellDelta(delta: Json | undefined, path: string): Generator<string> {
  const line = (sign: string, value: Json | undefined): string =>
    `${sign} ${path.replace(/^\./, '') || '(whole)'}: ${shortenData(formatJson(restoreKeys(value ?? null)))}`;
  if (Array.isArray(delta)) {
    if (delta.length > 1) yield line('-', delta[0]);
    if (delta.length < 3) yield line('+', delta.at(-1));
  } else if (isObject(delta)) {
    const entries = Object.entries(delta).filter(([key]) => key !== '_t');
    const removalsFirst = entries.toSorted(([a], [b]) => Number(b.startsWith('_')) - Number(a.startsWith('_')));
    for (const [key, inner] of removalsFirst)
      yield* spellDelta(inner, path + (delta._t ? `[${key.replace('_', '')}]` : key));
  }
}

/** The full difference between two definitions, as lines that start with `-` or `+`. For showing, never for deciding. */
function listDeltaLines({ before = {}, after = {} }: Pair<Json>): string[] {
  return [...spellDelta(differ.diff(prefixKeys(before), prefixKeys(after)) as Json | undefined, '')];
}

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
  const tools = pairItems(before?.tools ?? [], after.tools);
  const pairs = [
    ...SECTION_NAMES.flatMap((section) => {
      const { kind, renames = false } = KINDS[section];
      if (section === 'tools') return withKind(kind, tools);
      if (section === 'results') return withKind(kind, pairResults(before?.results ?? [], after.results, tools));
      return withKind(kind, pairItems(before?.[section] ?? [], after[section], { renames }));
    }),
    ...withKind('server', pairItems([{ ...old, name: server }], [{ ...after.server, name: server }])),
  ];
  // A tool that is both listed and in the catalogue changes once.
  const identify = ([kind, { before, after }]: [ItemKind, Pair<Item>]): string =>
    [kind, (after ?? before)?.name, before?.digest, after?.digest].join();
  return [...new Map(pairs.map((pair) => [identify(pair), pair])).values()];
}

/** Whether two manifests differ by nothing but `equivalent` findings. */
export function areEquivalent(before: Manifest, after: Manifest, policy: Policy): boolean {
  return pairManifests('', before, after).every(
    ([kind, items]) => items.before && items.after && isEquivalent(kind, items.before, items.after, policy),
  );
}

/** With no `before`, everything is new. `foreignTools` are the names of the tools of other servers. */
export function compareManifests(
  server: string,
  before: Manifest | undefined,
  after: Manifest,
  foreignTools: ReadonlySet<string> = new Set(),
  policy: Policy = {},
): Drift {
  const findSignals = createSignalFinder({ before, after, foreignTools });
  const drift: Drift = { findings: findTokenGrowth(server, before, after, policy.maxTokenGrowth), diffs: [] };
  for (const [kind, items] of pairManifests(server, before, after)) {
    const digests = { before: items.before?.digest || undefined, after: items.after?.digest };
    const subject = {
      server,
      kind,
      name: (items.after ?? items.before)?.name ?? '',
      ...findPinOwner(kind, items),
      digests,
    };
    const differences = classifyItem(kind, items, policy);
    for (const [difference, draft] of differences) {
      const signals = draft.label === 'equivalent' ? {} : findSignals(difference);
      drift.findings.push(
        createFinding(subject, { ...markOldCalls(draft, difference, after), ...signals }, difference.basis),
      );
    }
    if (differences.length === 0) continue;
    const lines = listDeltaLines({ before: items.before?.definition, after: items.after?.definition });
    drift.diffs.push({ ...subject, lines });
  }
  return { ...drift, findings: withoutRepeatedShapes(drift.findings) };
}
