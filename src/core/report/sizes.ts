import type { Finding } from '../model/index.js';
import { digestManifest, estimateTokens, estimateToolTokens, type Manifest } from '../model/index.js';
import type { ServerReport } from './report.js';

const MOST_GROWN = 3;

function findMostGrown(
  before: Manifest,
  after: Manifest,
  changes: readonly Finding[],
): { name: string; tokens: number }[] {
  const old = new Map(before.tools.map((tool) => [tool.name, tool]));
  const oldNames = new Map(
    changes.flatMap(({ kind, name, from }) => (kind === 'tool' && from !== undefined ? [[name, from]] : [])),
  );
  return after.tools
    .flatMap((tool) => {
      const earlier = old.get(oldNames.get(tool.name) ?? tool.name);
      if (earlier?.digest === tool.digest) return [];
      const tokens = estimateToolTokens(tool) - (earlier ? estimateToolTokens(earlier) : 0);
      return tokens > 0 ? [{ name: tool.name, tokens }] : [];
    })
    .sort((a, b) => b.tokens - a.tokens)
    .slice(0, MOST_GROWN);
}

export function measureManifests(
  before: Manifest | undefined,
  after: Manifest,
  changes: readonly Finding[],
): Pick<ServerReport, 'tools' | 'tokens' | 'digests'> {
  const grown = before && findMostGrown(before, after, changes);
  return {
    tools: after.tools.length,
    tokens: {
      before: before && estimateTokens(before),
      after: estimateTokens(after),
      grown: grown?.length ? grown : undefined,
    },
    digests: { before: before && digestManifest(before), after: digestManifest(after) },
  };
}
