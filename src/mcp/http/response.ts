import type { Dispatcher } from 'undici';

export type HttpResponse = Dispatcher.ResponseData;

export const isSuccess = ({ statusCode }: HttpResponse): boolean => statusCode >= 200 && statusCode < 300;

export function readHeader({ headers }: HttpResponse, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

export function readMediaType(response: HttpResponse): string | undefined {
  return readHeader(response, 'content-type')?.split(/[;,]/)[0]?.trim().toLowerCase();
}

export function discardBody({ body }: HttpResponse): void {
  body.dump().catch(() => {});
}

/** The first MiB of a body, or as much as came before its connection broke. For errors and OAuth's answers. */
export async function readShortBody({ body }: HttpResponse): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of body) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes >= 2 ** 20) break;
    }
  } catch {
    // A broken connection is ignored: the status is already known, and a truncated body fails when it is parsed.
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
