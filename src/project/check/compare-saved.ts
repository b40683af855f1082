// The comparison that `diff` makes: of saved servers, each with its variants.

import { buildManifest, type Manifest, mapSections, selectVariant } from '../../core/model/index.js';
import type { SavedServer, SavedServers } from '../base/commits.js';
import { nameVariant, type Variant } from '../config/variants.js';
import { compareSaved } from './drift.js';
import { joinParts, type ReportPart } from './evaluate.js';
import { foldVariants } from './fold-variants.js';
import { indexItemLines } from './locations.js';
import { findRenamedServers } from './renamed.js';

/** A variant that is gone has lost the items that none of the server's `others` lists. */
export function compareDroppedVariant(
  { of, name }: Variant,
  old: Manifest,
  others: (Manifest | undefined)[],
): ReportPart {
  const lost = mapSections((section) => {
    const kept = new Set(others.flatMap((other) => other?.[section].map((item) => item.name) ?? []));
    return old[section].filter((item) => !kept.has(item.name));
  });
  const manifest = { ...buildManifest({ tools: [] }, ''), ...lost };
  const { servers, findings, diffs } = compareSaved(nameVariant(of, name), { manifest, toolsOnly: false }, undefined);
  return {
    servers: findings.length > 0 ? servers.map((server) => ({ ...server, variantOf: of })) : [],
    findings: findings.map((finding) => ({ ...finding, variant: name })),
    diffs,
  };
}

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
  foldVariants(after && { drift: main, before: before?.manifest, live: after.manifest }, variants);
  const kept = after?.manifest.variants ?? {};
  const dropped = Object.entries((!after?.toolsOnly && before?.manifest.variants) || {})
    .filter(([variant]) => !Object.hasOwn(kept, variant))
    .map(([variant, old]) =>
      compareDroppedVariant({ of: name, name: variant }, old, [
        before?.manifest,
        after?.manifest,
        ...Object.values(kept),
      ]),
    );
  const { servers, ...drift } = joinParts([main, ...variants.map((variant) => variant.drift), ...dropped]);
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
