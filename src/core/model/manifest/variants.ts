// A variant is the same server, started or greeted in another way. A snapshot stores only how it differs.

import { groupBy } from '../maps.js';
import { compareItems, type Item, type Manifest } from './manifest.js';

export const MAX_VARIANTS = 64;
export const VARIANT_NAME = /^[A-Za-z\d][\w.-]{0,63}$/;

/** How one section of a variant differs from the main listing. It has `only` or `without`, whichever is shorter. */
export interface SectionDifference {
  /** The names of the main listing's items that the variant lists too. */
  only?: string[];
  /** The names of the main listing's items that the variant lacks, or defines in another way. */
  without?: string[];
  /** The items that the main listing lacks, or defines in another way. */
  items: Item[];
}

export function subtractSection(main: Item[], variant: Item[]): SectionDifference {
  const variantByName = groupBy(variant, ({ name }) => name);
  const listDigests = (items: Item[] = []): string => items.map(({ digest }) => digest).join();
  const only: string[] = [];
  const without: string[] = [];
  for (const [name, items] of groupBy(main, (item) => item.name))
    (listDigests(items) === listDigests(variantByName.get(name)) ? only : without).push(name);
  const shared = new Set(only);
  const items = variant.filter(({ name }) => !shared.has(name));
  return only.length < without.length ? { only, items } : { without, items };
}

export function restoreSection(main: Item[], { only, without, items }: SectionDifference): Item[] {
  const named = new Set(only ?? without);
  const shared = main.filter(({ name }) => named.has(name) === (only !== undefined));
  return [...shared, ...items].sort(compareItems);
}

/** What a snapshot holds of one variant or, without a name, of the main server alone. */
export function selectVariant({ variants = {}, ...main }: Manifest, name: string | undefined): Manifest | undefined {
  if (name === undefined) return main;
  return Object.hasOwn(variants, name) ? variants[name] : undefined;
}
