const fold = (key: string): string => key.toUpperCase().toLowerCase();

/**
 * Returns a function that finds the name from which a key differs only in case. Go's JSON decoder ignores case in field
 * names, so a Go program would read that key in place of the one that was checked.
 */
export function matchMiscased(names: Iterable<string>): (key: string) => string | undefined {
  const exact = new Set(names);
  const folded = new Map([...exact].map((name) => [fold(name), name]));
  return (key) => (exact.size === 0 || exact.has(key) ? undefined : folded.get(fold(key)));
}
