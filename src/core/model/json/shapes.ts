import * as z from 'zod/mini';

/** An optional key, with its description for the JSON Schema. */
export function optional<T extends z.ZodMiniType>(description: string, type: T): z.ZodMiniOptional<T> {
  const shape = z.optional(type);
  z.globalRegistry.add(shape, { description });
  return shape;
}

export const text = z.string().check(z.minLength(1, 'must not be empty'));
export const texts = z.array(text);
