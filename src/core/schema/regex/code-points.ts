/** How many UTF-16 units a code point takes. */
export function countUnits(point: number): number {
  return point > 0xffff ? 2 : 1;
}

/** The length of a string as JSON Schema counts it. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at += countUnits(text.codePointAt(at) as number)) count++;
  return count;
}

export function codePointBefore(text: string, at: number): number | undefined {
  const pair = text.codePointAt(at - 2);
  return pair !== undefined && countUnits(pair) === 2 ? pair : text.codePointAt(at - 1);
}
