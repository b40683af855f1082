// The comparison that `diff` makes: of saved servers, each with its variants.

import { type Manifest, selectVariant } from '../../core/model/index.js';
import type { SavedServer, SavedServers } from '../base/commits.js';
import { nameVariant } from '../config/variants.js';
import { joinParts, type ReportPart } from './check.js';
import { compareSaved } from './drift.js';
import { indexItemLines } from './locations.js';
import { findRenamedServers } from './renamed.js';
import { foldVariants } from './variants.js';

function compareServer(name: string, before: SavedServer | undefined, after: SavedServer | undefined): ReportPart {
  const select = (saved: SavedServer | undefined, variant: string): SavedServer | undefined => {
    const manifest = saved && selectVariant(saved.manifest, variant);
    return saved && manifest && { ...saved, manifest };
  };
  const main = compareSaved(name, before, after);
  const variants = Object.keys((!before?.toolsOnly && after?.manifest.variants) || {}).map((variant) => {
    const old = select(before, variant);
    return { name: variant, isNew: !old, drift: compareSaved(nameVariant(name, variant), old, select(after, variant)) };
  });
  foldVariants(after && { drift: main, live: after.manifest }, variants);
  const { servers, ...drift } = joinParts([main, ...variants.map((variant) => variant.drift)]);
  const external = before?.external || after?.external || undefined;
  return {
    ...drift,
    servers: servers.map((server, at) => ({ ...server, external, variantOf: at > 0 ? name : undefined })),
  };
}

/** Compares the servers of these names. With `locate`, each finding gets its place in the snapshot. */
export function compareSides(before: SavedServers, after: SavedServers, names: string[], locate: boolean): ReportPart {
  const listOnlyIn = (side: SavedServers, other: SavedServers): Map<string, Manifest> =>
    new Map([...side].flatMap(([name, { manifest }]) => (other.has(name) ? [] : [[name, manifest]])));
  const renamed = findRenamedServers(listOnlyIn(before, after), listOnlyIn(after, before));
  const newNames = new Map([...renamed].map(([name, old]) => [old, name]));
  const parts = [...new Set(names.map((name) => newNames.get(name) ?? name))].map((name) => {
    const [old, next] = [before.get(renamed.get(name) ?? name), after.get(name)];
    const part = compareServer(name, old, next);
    if (!locate) return part;
    const findLine = indexItemLines(next?.text ?? '');
    const file = (next ?? old)?.path ?? '';
    return { ...part, findings: part.findings.map((one) => ({ ...one, location: { file, line: findLine(one) } })) };
  });
  return joinParts(parts);
}
