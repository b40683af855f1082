import { isObject, type JsonObject } from '../../core/model/index.js';

/**
 * A parser that reuses its last result when a message differs only in its id. The guard lists before each call, and
 * nearly always gets the same answer, so this saves parsing and lets `Pins` compare entries by identity.
 */
export function createRepeatParser(idPrefix: string, parse: (text: string) => unknown): (text: string) => unknown {
  let last: { head: string; tail: string; message: JsonObject } | undefined;
  return (text) => {
    if (last) {
      const [start, end] = [last.head.length, text.length - last.tail.length];
      const id = text.slice(start, end);
      const isRepeat = id.startsWith(idPrefix) && /^[\w-]+$/.test(id);
      if (isRepeat && text.slice(0, start) === last.head && text.slice(end) === last.tail)
        return { ...last.message, id };
    }
    const message = parse(text);
    if (isObject(message) && typeof message.id === 'string' && message.id.startsWith(idPrefix)) {
      const [head = '', tail, ...more] = text.split(message.id);
      if (tail !== undefined && more.length === 0) last = { head, tail, message };
    }
    return message;
  };
}
