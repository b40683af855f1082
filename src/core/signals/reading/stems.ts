/** Enough of a word to recognise its other forms. */
export function toStem(word: string): string {
  return word.replace(/(?<=...)(?:ing|ed|es|s|e)$/, '').slice(0, 6);
}

/** The distinct stems in a text. This runs over whole manifests, so it is cruder and faster than `splitWords`. */
export function listStems(text: string): string[] {
  return [...new Set(text.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}/g))].map((word) => toStem(word.toLowerCase()));
}
