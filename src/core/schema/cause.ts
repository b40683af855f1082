import { formatJson, type Json } from '../model/index.js';

export const CAUSES = [
  'out-of-steps',
  'too-deep',
  'example-too-large',
  'example-unconfirmed',
  'numbers-imprecise',
  'strings-undecidable',
  'validators-disagree',
  'not-a-schema',
  'malformed-keyword',
  'meta-schema-broken',
  'meta-schema-fixed',
  'unsupported-keyword',
  'reference-siblings',
  'reference-missing',
  'reference-loop',
  'pattern-invalid',
  'pattern-too-hard',
] as const;

/** Why a question about a schema has no answer. `subject` is the keyword, reference or pattern at fault. */
export type Cause = { kind: (typeof CAUSES)[number]; subject?: string };

export function causeAbout(kind: Cause['kind'], subject: Json): Cause {
  return { kind, subject: typeof subject === 'string' ? subject : formatJson(subject) };
}
