import { extractWords, groupBy, listSpellings, type Substitution } from '../../core/model/index.js';
import type { Secret } from './find.js';

/** A value this long is replaced wherever it appears. A shorter one could be an ordinary word in a description. */
export const LONG = 16;
/** A password or key this long is replaced where it appears as a whole word. */
const SHORT = 6;
const PASSWORD_NAME =
  /(?:pass(?:word|wd|phrase)?|secret|token|(?:api|access|secret|private|license)[_-]?key|authorization|(?:^|[_-])pat)$/i;
/** Stand-in credentials are made of words like these, which descriptions and parameter names use too. */
const ORDINARY_WORDS = new Set(
  `access admin api default disabled dummy enabled example fake false here key local mock my none not optional password
  placeholder required sample secret set string test testing token true unused user value your`.split(/\s+/),
);

function isDistinctive({ name, value, url }: Secret): boolean {
  // `SORT_KEY=created` is a setting, and `STRIPE_KEY=sk4eC39` a credential.
  const isPassword = url !== undefined || PASSWORD_NAME.test(name) || (/key$/i.test(name) && /\d/.test(value));
  if (value.length < SHORT || !isPassword) return false;
  const context = extractWords(`${name} ${url ?? ''}`);
  return !value
    .toLowerCase()
    .split(/[ _-]/)
    .every((word) => ORDINARY_WORDS.has(word) || context.includes(word));
}

/** The patterns that must surround a value for it to be replaced; `undefined` if it is never replaced. */
function chooseBoundaries(value: string, holders: Secret[]): Pick<Substitution, 'before' | 'after'> | undefined {
  if (value.length >= LONG) return {};
  if (holders.some(isDistinctive)) return { before: '(?<![A-Za-z\\d])', after: '(?![A-Za-z\\d])' };
  const inUrl = holders.some(({ url }) => url !== undefined);
  return inUrl ? { before: '(?<=://[^/:@\\s]{0,256}:)', after: '(?=@)' } : undefined;
}

function listNames(holders: Secret[]): string[] {
  return [...new Set(holders.map(({ name }) => name.replace(/[<>|\s]/g, '_')))].sort();
}

/**
 * Names a placeholder after the environment variables that the value came from, or else after its headers or flags. All
 * names are included: with just one, a server that switched from one to another would go unnoticed.
 */
function createPlaceholder(holders: Secret[]): string {
  const variables = holders.filter(({ variable }) => variable);
  return `<secret:${listNames(variables.length > 0 ? variables : holders).join('|')}>`;
}

/**
 * The snapshot's placeholder for a value, if any. The guard sees more variables than the snapshot did, so a newly built
 * placeholder could differ.
 */
function findPinnedPlaceholder(holders: Secret[], pinned: ReadonlySet<string>): string | undefined {
  const names = listNames(holders);
  const fits = (placeholder: string): boolean =>
    placeholder
      .slice('<secret:'.length, -1)
      .split('|')
      .every((name) => names.includes(name));
  return [createPlaceholder(holders), ...pinned].find((one) => pinned.has(one) && fits(one));
}

/** Two values under one name, as when a flag is repeated, are numbered in their order. */
function numberRepeats(secrets: Secret[]): Secret[] {
  return [...groupBy(secrets, ({ name }) => name).values()].flatMap((named) => {
    const values = [...new Set(named.map(({ value }) => value))];
    return named.map((secret) => {
      const at = values.indexOf(secret.value);
      return at === 0 ? secret : { ...secret, name: `${at + 1}.${secret.name}` };
    });
  });
}

/** A placeholder for each secret. With `pinned`, only those placeholders are used. */
export function nameSecrets(secrets: Secret[], pinned?: ReadonlySet<string>): Substitution[] {
  return [...groupBy(numberRepeats(secrets), ({ value }) => value)].flatMap(([value, holders]) => {
    const boundaries = chooseBoundaries(value, holders);
    const placeholder = pinned ? findPinnedPlaceholder(holders, pinned) : createPlaceholder(holders);
    return boundaries && placeholder ? [{ placeholder, spellings: listSpellings(value), ...boundaries }] : [];
  });
}
