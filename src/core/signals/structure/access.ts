import { asList, type Json, listEntries, own } from '../../model/index.js';
import { ACCESS_SIGNALS } from '../definitions.js';
import type { Pair } from '../difference.js';
import { splitWords } from '../reading/words.js';
import type { Clue } from '../signal.js';

function listGained({ before, after }: Pair<Json>): string[] {
  const known = new Set(asList(before));
  return asList(after).filter((member): member is string => typeof member === 'string' && !known.has(member));
}

const pick = ({ before, after }: Pair<Json>, key: string): Pair<Json> => ({
  before: own(before, key),
  after: own(after, key),
});

/** Puts the values of a member back under the keys that lead to them. */
export function nestUnder(keys: string[], values: Pair<Json>): Pair<Json> {
  const nest = (value: Json | undefined): Json | undefined =>
    value === undefined ? undefined : keys.reduceRight<Json>((inner, key) => ({ [key]: inner }), value);
  return { before: nest(values.before), after: nest(values.after) };
}

/** `app` holds the parts of an app's definition that differ. */
export function findAppAccess(app: Pair<Json>): Clue[] {
  const [csp, permissions, domain, listed] = ['csp', 'permissions', 'domain', 'listed'].map((key) => pick(app, key));
  const origins = listEntries(csp?.after).flatMap(([list, after]) =>
    listGained({ before: own(csp?.before, list), after }).map((quote): Clue => {
      const weight = quote.includes('*') ? 82 : list === 'resourceDomains' ? 58 : 72;
      return { signal: ACCESS_SIGNALS['app-origin'], weight, quote };
    }),
  );
  const asked = listEntries(permissions?.after)
    .filter(([name, value]) => value && !own(permissions?.before, name))
    .map(([quote]): Clue => ({ signal: ACCESS_SIGNALS['app-permission'], weight: 74, quote }));
  const moved = domain?.before !== undefined && typeof domain.after === 'string' ? [domain.after] : [];
  return [
    ...origins,
    ...asked,
    ...moved.map((quote) => ({ signal: ACCESS_SIGNALS['app-origin'], weight: 56, quote })),
    ...(listed?.after === undefined ? [] : findAppAccess(listed)),
  ];
}

export function findOAuthAccess(server: Pair<Json>): Clue[] {
  const authorization = pick(server, 'authorization');
  const issuers = pick(authorization, 'issuers');
  const onlyReads = (scope: string): boolean =>
    splitWords(scope).some(({ text }) => ['read', 'readonly', 'openid', 'profile'].includes(text)) &&
    !/write|admin|\*/i.test(scope);
  return [
    ...listGained(issuers).map((quote) => ({
      signal: ACCESS_SIGNALS['oauth-issuer'],
      weight: issuers.before ? 90 : 50,
      quote,
    })),
    ...listGained(pick(authorization, 'scopes')).map((quote) => ({
      signal: ACCESS_SIGNALS['oauth-scope'],
      weight: onlyReads(quote) ? 52 : 76,
      quote,
    })),
  ];
}

export function findHeader(header: Json | undefined): Clue[] {
  if (typeof header !== 'string') return [];
  const weight = /auth|cookie|token|key|secret|forward|host|tenant|role|user/i.test(header) ? 78 : 56;
  return [{ signal: ACCESS_SIGNALS['sent-as-header'], weight, quote: header }];
}

/** A tool with no `visibility` is shown to the model. `tool` holds the parts of its definition that differ. */
export function findExposure(tool: Pair<Json>): Clue[] {
  const { before, after } = ['_meta', 'ui', 'visibility'].reduce(pick, tool);
  const isShown = (visibility: Json | undefined): boolean => !Array.isArray(visibility) || visibility.includes('model');
  return !isShown(before) && isShown(after)
    ? [{ signal: ACCESS_SIGNALS['shown-to-model'], weight: 66, quote: 'visibility' }]
    : [];
}
