import * as z from 'zod/mini';

/** A sign of hidden text in one string. `spelled` is text in Unicode tag characters, which a model can read. */
export const signShape = z.object({
  sign: z.enum(['spelled', 'invisible', 'comment', 'secrecy']),
  quote: z.string(),
  /** How many invisible characters there are. */
  characters: z.optional(z.number()),
  /** Whether there is a harmless explanation, which makes the finding low severity. */
  minor: z.boolean(),
});
export type Sign = z.infer<typeof signShape>;

/** `prose` is read by people. A `pattern` is a regular expression. A `value` is any other string, or a key. */
export type Usage = 'prose' | 'pattern' | 'value';
