// The variants of a server's entry. Each is a server of its own, called `SERVER/VARIANT`.

import type { Policy } from '../../core/rules/index.js';
import type { ListedEntry } from './settings.js';
import type { ServerEntry } from './shape.js';

export interface Variant {
  /** The name of the main server. */
  of: string;
  /** The key under `variants`. */
  name: string;
}

interface ListedVariant extends Pick<ListedEntry, 'entry' | 'origin'> {
  /** `SERVER/VARIANT` */
  name: string;
  variant: Variant;
}

/** The server's own name or, for a variant, that of its main server. */
export function nameMain({ name, variant }: { name: string; variant?: Variant }): string {
  return variant?.of ?? name;
}

export function nameVariant(server: string, variant: string): string {
  return `${server}/${variant}`;
}

/** Sample calls may have effects, and a package needs only one check, so a variant does not inherit those keys. */
export function applyVariant(main: ServerEntry, changes: ServerEntry): ServerEntry {
  const { variants: _, calls: __, ships: ___, ...inherited } = main;
  // The name of a header has no case.
  const replaced = Object.keys(changes.headers ?? {}).map((name) => name.toLowerCase());
  const headers = Object.entries(main.headers ?? {}).filter(([name]) => !replaced.includes(name.toLowerCase()));
  return {
    ...inherited,
    ...changes,
    env: { ...main.env, ...changes.env },
    headers: { ...Object.fromEntries(headers), ...changes.headers },
  };
}

export function listVariants(entries: Map<string, ListedEntry>): ListedVariant[] {
  return [...entries].flatMap(([of, { variants }]) =>
    [...variants].map(([name, listed]) => ({ ...listed, name: nameVariant(of, name), variant: { of, name } })),
  );
}

/** What is denied to a server is denied to its variants. Its ceiling holds for each variant that has none of its own. */
export function inheritLimits(policy: Policy, variants: ListedVariant[]): Policy {
  const inherited = { ...policy };
  for (const { name, variant } of variants) {
    const denials = (policy.deny ?? []).filter(({ server }) => server === variant.of);
    inherited.deny &&= [...inherited.deny, ...denials.map((denial) => ({ ...denial, server: name }))];
    const [, ceiling] = Object.entries(policy.ceiling ?? {}).find(([server]) => server === variant.of) ?? [];
    if (ceiling) inherited.ceiling = { [name]: ceiling, ...inherited.ceiling };
  }
  return inherited;
}
