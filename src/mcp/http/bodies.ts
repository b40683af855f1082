import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { enforce, LIMITS, LimitExceeded } from '../../core/model/index.js';
import { ANSWER, type Inbox } from './inbox.js';
import type { HttpResponse } from './response.js';

export const EVENT_STREAM = 'text/event-stream';
export const POST_HEADERS = { 'content-type': 'application/json', accept: `application/json, ${EVENT_STREAM}` };

/** Resolves when the body ends or its connection breaks. Exceeding a size limit ends the whole channel. */
async function readChunks({ body }: HttpResponse, inbox: Inbox, take: (chunk: Buffer) => void): Promise<void> {
  try {
    for await (const chunk of body) {
      inbox.countBytes(chunk.length);
      take(chunk);
    }
  } catch (error) {
    if (error instanceof LimitExceeded) inbox.end(error);
    else if (error !== body.errored) throw error;
  }
}

export async function readBody(response: HttpResponse, inbox: Inbox): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  await readChunks(response, inbox, (chunk) => {
    bytes += chunk.length;
    enforce('bytes', bytes, ANSWER);
    chunks.push(chunk);
  });
  return bytes > LIMITS.bytes ? '' : new TextDecoder().decode(Buffer.concat(chunks));
}

/** What is needed to resume an event stream after it has dropped. */
export interface Resumption {
  lastEventId?: string;
  retryMs?: number;
}

export const carriesMessage = ({ event, data }: EventSourceMessage): boolean =>
  (event ?? 'message') === 'message' && data !== '';

export function readEvents(
  response: HttpResponse,
  inbox: Inbox,
  take: (event: EventSourceMessage) => void,
  resumption: Resumption = {},
): Promise<void> {
  const decoder = new TextDecoder();
  const parser = createParser({
    maxBufferSize: LIMITS.bytes,
    onEvent(event) {
      if (event.id) resumption.lastEventId = event.id;
      take(event);
    },
    onRetry(milliseconds) {
      resumption.retryMs = milliseconds;
    },
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw new LimitExceeded('bytes', ANSWER);
    },
  });
  return readChunks(response, inbox, (chunk) => parser.feed(decoder.decode(chunk, { stream: true })));
}
