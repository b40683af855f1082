import type { Manifest } from '../../core/model/index.js';

/**
 * The old name of each new server that was only renamed: it lists at least half of the tools of a server that is gone.
 * Comparing the two shows what changed besides the name.
 */
export function findRenamedServers(gone: Map<string, Manifest>, added: Map<string, Manifest>): Map<string, string> {
  const candidates = [...added].flatMap(([name, { tools }]) => {
    const listed = new Set(tools.map((tool) => tool.name));
    return [...gone].flatMap(([old, before]) => {
      const shared = before.tools.filter((tool) => listed.has(tool.name)).length;
      return shared > 0 && 2 * shared >= before.tools.length ? [{ name, old, shared }] : [];
    });
  });
  const renamed = new Map<string, string>();
  for (const { name, old } of candidates.sort((a, b) => b.shared - a.shared))
    if (!renamed.has(name) && ![...renamed.values()].includes(old)) renamed.set(name, old);
  return renamed;
}
