import * as z from 'zod/mini';
import { code, createFinding, type Finding, say, toPointer } from '../../model/index.js';
import { findSeverity, type PolicyRule } from './rule.js';
import type { Policy } from './shape.js';

const CAUSES = {
  direct: say`is reached without the guard`,
  'other-config': say`is behind a guard that reads another config`,
  'unknown-server': say`is behind a guard for a server that the config does not list`,
};

/** A server in a protected file that this config's guard does not stand in front of. */
export interface UnguardedServer {
  /** The path of the client's file, from the config's folder. */
  file: string;
  /** The keys that lead to the server's entry, such as `['mcpServers', 'billing']`. A plugin's file may have only the name. */
  keys: string[];
  cause: keyof typeof CAUSES;
}

export const unguardedServer: PolicyRule<Pick<UnguardedServer, 'cause'> & { server: string }> = {
  id: 'unguarded-server',
  severity: 'high',
  summary: "The config has `protected`, and a client's file has a server that is not behind the guard.",
  risk: 'Its tools reach the model although no snapshot holds them, and no policy applies to its calls.',
  fix: 'Run `driftgate protect FILE`, which moves the entry into the config and starts the guard in its place.',
  example: {
    text: 'With `"protected": [".mcp.json"]`, that file gains `"billing": { "url": "https://billing.example.com/mcp" }`.',
    tools: [],
  },
  facts: z.object({ server: z.string(), cause: z.enum(['direct', 'other-config', 'unknown-server']) }),
  sentence: ({ server, cause }) =>
    say`the server ${code(server)} ${CAUSES[cause]}; run ${code('driftgate protect')} on this file`,
};

export function reportUnguarded(policy: Policy, servers: UnguardedServer[]): Finding[] {
  const severity = findSeverity(unguardedServer, policy);
  if (severity === 'off') return [];
  return servers.map(({ file, keys, cause }) => {
    const server = keys.at(-1) ?? '';
    const [topKey = '', ...innerKeys] = keys;
    return createFinding(
      { server, kind: 'config', name: file, digests: {} },
      {
        rule: unguardedServer.id,
        label: 'violation',
        impact: 'none',
        severity,
        part: topKey,
        path: toPointer(innerKeys),
        facts: { server, cause },
      },
      // The finding depends on nothing but its facts, so its id needs no further digest.
      '',
    );
  });
}
