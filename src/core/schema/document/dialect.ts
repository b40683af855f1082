import { type Json, own } from '../../model/index.js';

/** Oldest first. */
export const DIALECTS = ['draft-04', 'draft-06', 'draft-07', '2019-09', '2020-12'] as const;
export type Dialect = (typeof DIALECTS)[number];

const META_SCHEMA_URI = /^https?:\/\/json-schema\.org\/(?:(draft-0[467])\/|draft\/(2019-09|2020-12)\/)?schema#?$/;

/** The dialect that a value of `$schema` names, if it is a known one. */
export function parseDialect(uri: Json | undefined): Dialect | undefined {
  const match = typeof uri === 'string' ? META_SCHEMA_URI.exec(uri) : null;
  return match ? ((match[1] ?? match[2] ?? '2020-12') as Dialect) : undefined;
}

export function declaredDialect(schema: Json): Dialect | undefined {
  return parseDialect(own(schema, '$schema'));
}
