import { dirname } from 'node:path';
import type { Json, Scrub } from '../core/model/index.js';
import {
  createReplacer,
  escapeRegExp,
  findPlaceholders,
  listItemsWithKind,
  listSpellings,
  type Manifest,
  restoreValues,
  type Substitution,
  UNNAMED_SECRET,
} from '../core/model/index.js';
import { findFolders } from './folders.js';
import { knownTokens } from './oauth/known-tokens.js';
import { findSecrets } from './secrets/find.js';
import { nameSecrets } from './secrets/name.js';
import { findUnnamedSecrets } from './secrets/unnamed.js';
import type { Server } from './server.js';

/** The config's path and its `mask`. */
export interface ScrubSettings {
  path: string;
  mask: RegExp[];
}

export interface ServerScrub extends Scrub {
  redact(text: string): string;
  /** A stored definition with the real values put back. `live` is the same item as the server lists it now. */
  restore(stored: Json, live?: Json): Json;
}

const REDACTED = '<secret>';
const TOKEN = '<secret:oauth-token>';

/**
 * Caches the replacer from `build`, and rebuilds it for each new OAuth token, since the guard renews them as it runs.
 */
function rebuildOnNewToken(build: (tokens: readonly string[]) => (text: string) => string): (text: string) => string {
  let built: { tokens: number; replace(text: string): string } | undefined;
  return (text) => {
    const tokens = knownTokens();
    if (built?.tokens !== tokens.length) built = { tokens: tokens.length, replace: build(tokens) };
    return built.replace(text);
  };
}

/** Takes a server's secrets, however short, out of what goes to a log. */
export function createServerRedactor(server: Server): (text: string) => string {
  return rebuildOnNewToken((tokens) => {
    const patterns = [...findSecrets(server).map(({ value }) => value), ...tokens]
      .flatMap(listSpellings)
      .sort((a, b) => b.length - a.length)
      .map((value) => (value.length < 4 ? `(?<![\\w.])${escapeRegExp(value)}(?!\\w)` : escapeRegExp(value)));
    const any = new RegExp(patterns.join('|'), 'g');
    return (text) => (patterns.length > 0 ? text.replace(any, REDACTED) : text);
  });
}

/**
 * Puts placeholders into what a server lists. Given the `pinned` manifest that the result is to be compared with, it
 * uses the placeholders of that manifest and no others.
 */
export function createServerScrub(server: Server, config: ScrubSettings, pinned?: Manifest): ServerScrub {
  const used =
    pinned && findPlaceholders(listItemsWithKind(pinned).map(([, { name, definition }]) => [name, definition]));
  const folders = findFolders(server, dirname(config.path));
  // A variable such as `${HOME}` gets its folder's placeholder, even where the path is long enough to count as a
  // secret.
  const secrets = findSecrets(server).filter(
    ({ value }) => !folders.some(({ spellings }) => spellings.includes(value)),
  );
  const fixed =
    used?.size === 1 && used.has(UNNAMED_SECRET)
      ? [findUnnamedSecrets(server)]
      : [...nameSecrets(secrets, used), ...folders.filter(({ placeholder }) => used?.has(placeholder) ?? true)];
  const addTokens = (tokens: readonly string[]): Substitution[] =>
    tokens.length > 0
      ? [...fixed, { placeholder: TOKEN, spellings: tokens.toReversed().flatMap(listSpellings) }]
      : fixed;
  return {
    mask: config.mask,
    redact: rebuildOnNewToken((tokens) => createReplacer(addTokens(tokens))),
    restore: (stored, live) => restoreValues(stored, addTokens(knownTokens()), live),
  };
}
