import { credentialsIn, listSpellings, type Substitution, UNNAMED_SECRET } from '../../core/model/index.js';
import type { Server } from '../server.js';
import { dropScheme } from './find.js';
import { LONG } from './name.js';

/**
 * The values that version 1.0 replaced by `<secret>`. The set must not change, or 1.0 snapshots would stop matching.
 */
export function findUnnamedSecrets({ variables, env, headers, url = '' }: Server): Substitution {
  const query = URL.canParse(url) ? [...new URL(url).searchParams] : [];
  const credentials = [...Object.entries({ ...variables, ...env }), ...query].flatMap(([name, value]) =>
    credentialsIn(name, value),
  );
  const spellings = [...Object.values(variables), ...Object.values(headers), ...credentials]
    .filter(({ length }) => length >= LONG)
    .flatMap((value) => [value, dropScheme(value), ...value.split(/\r?\n/).filter(({ length }) => length >= LONG)])
    .flatMap(listSpellings);
  return { placeholder: UNNAMED_SECRET, spellings: spellings.filter(({ length }) => length >= LONG) };
}
