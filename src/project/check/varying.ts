import {
  amount,
  code,
  codes,
  findDates,
  findTextChanges,
  findVaryingResults,
  findVaryingText,
  isReordering,
  join,
  listItemsWithKind,
  type Manifest,
  type Sentence,
  sameManifest,
  say,
  type TextChange,
  toPlainText,
  type VaryingText,
} from '../../core/model/index.js';
import type { Report } from '../../core/report/index.js';
import { displayPath, type StoredFile } from '../../files/index.js';
import { captureServer } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { type CollectedServer, isListed, type ListedServer } from './collect.js';

/** A time, an id, a port, a temporary folder or a token. */
const GENERATED = /\d{3}|\d:\d\d|[a-z]\d+[a-z]|\d[a-z]+\d|[\\/]te?mp[\\/]|<secret:token-by-prefix/i;
const MAX_PATTERNS = 8;

function looksGenerated(change: TextChange): boolean {
  const known = new Set(change.before.split(/\s+/));
  const isGenerated = (word: string): boolean => /\d|[a-z][A-Z]/.test(word) || GENERATED.test(word);
  return change.after.split(/\s+/).some((word) => !known.has(word) && isGenerated(word)) || isReordering(change);
}

/** Whether the new text looks generated. If it all reads like a person's edit, the slow second boot is skipped. */
function mayVary(live: Manifest, committed: Manifest | undefined): boolean {
  if (committed) return findTextChanges(committed, live).some(looksGenerated);
  return listItemsWithKind(live).some(([, { definition }]) => GENERATED.test(JSON.stringify(definition)));
}

/** In UTC, and in this machine's time zone. */
function listTodaysDates(): string[] {
  const now = new Date();
  return [now, new Date(now.getTime() - now.getTimezoneOffset() * 60_000)].map((day) => day.toISOString().slice(0, 10));
}

function describePlaces([first, ...rest]: VaryingText[]): Sentence {
  if (!first) return [];
  const owner = first.kind === 'server' ? say`the server` : code(first.name);
  const others = rest.length > 0 ? say` (and ${amount(rest.length, 'more place')})` : [];
  return say`${code(first.keys.join('.'))} of ${owner}${others}`;
}

function suggestFix(places: VaryingText[], { path, settings }: Config): Sentence {
  const then = settings.snapshot === false ? [] : say`, and take the snapshot again`;
  const patterns = [...new Set(places.flatMap(({ mask }) => mask))].slice(0, MAX_PATTERNS);
  const unmasked = places.filter(({ mask }) => mask.length === 0);
  const entries = codes(patterns.map((pattern) => JSON.stringify(pattern)));
  return join(
    [
      patterns.length > 0 ? say`Add ${entries} to the list ${code('mask')} in ${code(displayPath(path))}${then}.` : [],
      unmasked.length > 0
        ? say`No ${code('mask')} can be suggested for ${describePlaces(unmasked)}: make the server list it the same way each time.`
        : [],
    ],
    ' ',
  );
}

/** Says where the manifests of two boots differ in text, and what to do; `undefined` if they do not. */
function describeVaryingText(first: Manifest, second: Manifest, config: Config): Sentence | undefined {
  const places = findVaryingText(first, second);
  if (places.length === 0) return undefined;
  const effect =
    config.settings.snapshot === false ? say`every check reports a change` : say`no snapshot stays current`;
  return say`${describePlaces(places)} differs from boot to boot, so ${effect}. ${suggestFix(places, config)}`;
}

/**
 * Advice for a server whose text will be different at the next check. It may boot the server again, so call it after
 * the session of `live` is closed.
 */
export async function adviseOnVaryingText(
  target: Target,
  config: Config,
  live: Manifest,
  committed: Manifest | undefined,
): Promise<Sentence | undefined> {
  if (sameManifest(committed, live)) return undefined;
  // Each sample call is made once in a run, so the second boot only lists.
  const listing = { ...target, resolve: () => ({ ...target.resolve(), calls: [] }) };
  const second = mayVary({ ...live, results: [], catalogue: [] }, committed)
    ? await captureServer(listing, config)
    : undefined;
  if (second && 'session' in second) {
    await second.session.close();
    const advice = describeVaryingText(live, second.manifest, config);
    if (advice) return advice;
  }
  return describeVaryingResults(findVaryingResults(committed, live), config) ?? describeDatedText(live, config);
}

function describeVaryingResults(places: VaryingText[], config: Config): Sentence | undefined {
  if (places.length === 0) return undefined;
  const masked = places.filter(({ mask }) => mask.length > 0);
  const orMask = masked.length > 0 ? say` Or keep the pin, and hide that value: ${suggestFix(masked, config)}` : [];
  return say`${describePlaces(places)} may differ from call to call. If it does, set ${code('"pin": "shape"')}, which stores no value.${orMask}`;
}

/** Says where a manifest holds today's date, and what to do; `undefined` if nowhere. */
export function describeDatedText(live: Manifest, config: Config): Sentence | undefined {
  const dated = findDates(live, listTodaysDates());
  // A built base is booted on the same day.
  if (dated.length === 0 || config.settings.snapshot === false) return undefined;
  return say`${describePlaces(dated)} holds today's date. If the server fills that in, the snapshot is stale tomorrow. ${suggestFix(dated, config)}`;
}

/** Notes in the report where a server's text differs from boot to boot. It may boot each of these servers once more. */
export async function noteVaryingText(
  report: Report,
  servers: CollectedServer[],
  config: Config,
  pickSnapshot: (server: ListedServer) => StoredFile<Manifest>,
): Promise<void> {
  await Promise.all(
    servers.filter(isListed).map(async (server) => {
      const advice = await adviseOnVaryingText(server.target, config, server.live, pickSnapshot(server).value);
      const entry = report.servers.find(({ name }) => name === server.target.name);
      if (advice && entry) entry.varyingText = toPlainText(advice);
    }),
  );
}
