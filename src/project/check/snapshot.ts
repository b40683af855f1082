import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  completePins,
  count,
  Failure,
  formatSnapshot,
  type Item,
  type Manifest,
  NewerFormat,
  parseSnapshot,
  quote,
  quoteAll,
  SECTION_NAMES,
  SNAPSHOT_FOLDER,
  selectVariant,
} from '../../core/model/index.js';
import type { Report, ServerReport } from '../../core/report/index.js';
import { displayPath, readIfPresent, readText, replaceFile, type StoredFile } from '../../files/index.js';
import { hasSnapshot } from '../config/baseline-mode.js';
import type { Config, Target } from '../config/config.js';
import { hasStaleSignature } from '../signature.js';
import { captureTargets } from './capture-targets.js';
import { buildReport } from './check.js';
import type { Check, CollectedServer, FailedServer, ListedServer } from './collect.js';
import { groupByMain, joinVariants } from './variants.js';
import { noteVaryingText } from './varying.js';

export interface WrittenSnapshot {
  server: ServerReport;
  /** What was done to the file, as a line for people. */
  line?: string;
  /** Its `baseline` is the snapshot that was replaced. */
  collected: CollectedServer;
}

/** A conflict as git marks it. With `diff3`, the common ancestor's lines stand between the two sides. */
const CONFLICT =
  /^<{7}(?: [^\n]*)?\r?\n(.*?)(?:^\|{7}(?: |\r?$).*?)?^={7}\r?\n(.*?)^>{7}(?: [^\n]*)?\r?(?:\n|$)|^<{7}.*/gms;

/** A broken snapshot counts as missing. One from a newer driftgate throws, since overwriting it would lose data. */
function forgive(error: unknown): undefined {
  if (error instanceof NewerFormat || !(error instanceof Failure)) throw error;
}

/** The manifest in a snapshot that is about to be replaced, unless the text is broken. */
export function parseReplaceable(text: string, path: string): Manifest | undefined {
  try {
    return parseSnapshot(text, displayPath(path));
  } catch (error) {
    return forgive(error);
  }
}

/**
 * What the two sides of a conflict had accepted of `live`, so that only what neither had counts as a change. An item
 * that one side lacks, and `live` too, was removed on that side.
 */
function joinSides(ours: Manifest, theirs: Manifest, live: Manifest): Manifest {
  const joined = { ...ours, server: theirs.server.digest === live.server.digest ? theirs.server : ours.server };
  const index = (items: Item[]): Map<string, Item> => new Map(items.map((item) => [item.name, item]));
  for (const list of SECTION_NAMES) {
    const [own, other] = [index(ours[list]), index(theirs[list])];
    const now = index(live[list]);
    joined[list] = [...new Map([...other, ...own]).values()].flatMap((item) => {
      const rival = other.get(item.name);
      const current = now.get(item.name);
      if (!current) return rival && own.has(item.name) ? [item] : [];
      return [rival?.digest === current.digest ? rival : item];
    });
  }
  return joined;
}

/** Reads the snapshot that is about to be replaced. `live` is what the main server lists. */
async function readReplaceable(
  path: string,
  live?: Manifest,
): Promise<StoredFile<Manifest> & { conflicted?: boolean }> {
  const text = await readIfPresent(path).catch(forgive);
  if (text === undefined) return {};
  if (!/^<{7}/m.test(text)) return { text, value: parseReplaceable(text, path) };
  if (!live) return { text };
  const [ours, theirs] = ['$1', '$2'].map((side) => parseReplaceable(text.replace(CONFLICT, side), path));
  return { text, value: ours && theirs ? joinSides(ours, theirs, live) : (ours ?? theirs), conflicted: true };
}

function reportFailed({ target, error }: FailedServer): WrittenSnapshot {
  return {
    server: { name: target.name, variantOf: target.variant?.of, stale: false, error },
    collected: { target, error },
  };
}

/** Writes the one file of a server and its variants. */
async function writeSnapshot(
  config: Config,
  taken: Pick<ListedServer, 'target' | 'live'>[],
): Promise<WrittenSnapshot[]> {
  const [first] = taken;
  if (!first) return [];
  const path = first.target.snapshot;
  try {
    const replaced = await readReplaceable(path, first.target.variant ? undefined : first.live);
    const listed = taken.map(({ target, live }) => {
      const value = replaced.value && selectVariant(replaced.value, target.variant?.name);
      return { target, live: completePins(live, value), baseline: { text: replaced.text, value } };
    });
    const whole = joinVariants(listed, replaced.value);
    if (!whole)
      throw new Failure(
        `a variant is stored with its main server, so take the snapshot of ${quote(first.target.variant?.of ?? '')}`,
      );
    const text = formatSnapshot(whole);
    if (text !== replaced.text) replaceFile(path, text);
    const variants = Object.keys(whole.variants ?? {}).length;
    const contents = count(whole.tools.length, 'tool') + (variants > 0 ? `, ${count(variants, 'variant')}` : '');
    const resolves = replaced.conflicted ? ', which resolves its merge conflict; `git add` it' : '';
    const line = `${text === replaced.text ? 'unchanged' : 'wrote'} ${displayPath(path)} (${contents})${resolves}`;
    return await Promise.all(
      listed.map(async ({ target, live, baseline }, at) => {
        const { name } = target;
        const staleSignature = await hasStaleSignature({ config, name, path, manifest: live });
        return {
          server: { name, variantOf: target.variant?.of, stale: false, tools: live.tools.length },
          line: at === 0 ? line : undefined,
          collected: {
            target,
            live,
            contacted: true,
            committed: { text, value: live },
            baseline,
            isBase: false,
            staleSignature,
          },
        };
      }),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return taken.map(({ target }) => reportFailed({ target, error: error.message }));
  }
}

function pickWithSnapshots(config: Config): Target[] {
  const targets = config.targets.filter((target) => hasSnapshot(config, target));
  if (targets.length > 0 || config.targets.length === 0) return targets;
  throw new Failure(
    `${displayPath(config.path)} has \`"snapshot": false\`, so ${quoteAll(config.targets.map(({ name }) => name))} can have no snapshot. \`check --base REF\` shows the changes; the guard and \`sign\` need that key removed`,
  );
}

/** Writes the snapshot of each server that lists its tools. What is stored of one that fails stays as it was. */
export async function writeSnapshots(
  config: Config,
  takeCapture: Check['takeCapture'],
  log: Check['log'],
): Promise<WrittenSnapshot[]> {
  const taken = await captureTargets({ ...config, targets: pickWithSnapshots(config) }, takeCapture);
  for (const server of taken) if (server.log.length > 0) log(server.target.name, server.log);
  const groups = groupByMain(taken).map(async (group) => [
    ...(await writeSnapshot(
      config,
      group.filter((one) => 'live' in one),
    )),
    ...group.filter((one) => 'error' in one).map(reportFailed),
  ]);
  return (await Promise.all(groups)).flat();
}

/** What the new snapshots changed, and their violations. No finding fails this report. */
export async function reportSnapshots(config: Config, written: WrittenSnapshot[]): Promise<Report> {
  const servers = written.map(({ collected }) => collected);
  const report = await buildReport({ config, failOn: 'never' }, servers);
  await noteVaryingText(
    report,
    groupByMain(servers).map(([first]) => first),
    config,
    ({ baseline }) => baseline,
  );
  return report;
}

/** The snapshots of a config's servers. If it has no servers, all that are in its folder. */
export async function readSnapshots(config: Config): Promise<{ name: string; path: string; manifest: Manifest }[]> {
  const targets = pickWithSnapshots(config);
  const folder = join(dirname(config.path), SNAPSHOT_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  if (files.length === 0)
    throw new Failure(`${displayPath(folder)} holds no snapshot; run \`driftgate snapshot\` first`);
  const found = files.sort().map((file) => ({ name: basename(file, '.json'), snapshot: join(folder, file) }));
  const wanted: Pick<Target, 'name' | 'snapshot' | 'variant'>[] = targets.length > 0 ? targets : found;
  return Promise.all(
    wanted.map(async ({ name, snapshot, variant }) => {
      const manifest = selectVariant(parseSnapshot(await readText(snapshot), displayPath(snapshot)), variant?.name);
      if (!manifest)
        throw new Failure(`${displayPath(snapshot)} lacks ${quote(name)}; run \`driftgate snapshot\` first`);
      return { name, path: snapshot, manifest };
    }),
  );
}
