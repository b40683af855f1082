/** The lower-case words of a sentence, or of a name in any naming style. */
export function extractWords(text: string): string[] {
  return (
    text
      .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** How much two sets share, from 0 to 1 (Dice's coefficient). Two empty sets share nothing. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
