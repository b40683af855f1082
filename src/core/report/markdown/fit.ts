/** The size of the texts, each with two line breaks. Counts bytes, an upper bound on any count of characters. */
export function measure(...texts: string[]): number {
  return texts.reduce((sum, text) => sum + (text === '' ? 0 : Buffer.byteLength(text) + 2), 0);
}

/** Renders as many as fit into `room`, from the first on. */
export function fit<T>(members: readonly T[], room: number, render: (member: T) => string): string[] {
  const kept: string[] = [];
  let left = room;
  for (const member of members) {
    const text = render(member);
    left -= measure(text);
    if (left < 0) break;
    kept.push(text);
  }
  return kept;
}

export function fold(summary: string, body: string): string {
  return body === '' ? '' : `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
