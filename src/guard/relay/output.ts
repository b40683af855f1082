import type { JsonObject } from '../../core/model/index.js';

/** A message of the guard's own. `id` is JSON text, so that a long number keeps its digits. */
export function formatAnswer(id: string, body: JsonObject): string {
  return `{"jsonrpc":"2.0","id":${id},${JSON.stringify(body).slice(1)}`;
}

/** Writes to the client in order: nothing overtakes an answer that is still being filtered. */
export class Output {
  private last?: Promise<void>;

  constructor(private readonly write: (line: string) => void) {}

  /** If `line` is a promise, it must not reject. */
  send(line: string | Promise<string>): void {
    if (typeof line === 'string' && !this.last) return this.write(line);
    const last = Promise.all([line, this.last]).then(([text]) => {
      if (this.last === last) this.last = undefined;
      this.write(text);
    });
    this.last = last;
  }

  async flush(): Promise<void> {
    await this.last;
  }
}
