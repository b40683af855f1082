import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  count,
  Failure,
  formatSnapshot,
  type Item,
  keepFailedPins,
  type Manifest,
  NewerFormat,
  parseSnapshot,
  SECTION_NAMES,
  SNAPSHOT_FOLDER,
} from '../../core/model/index.js';
import type { Report, ServerReport } from '../../core/report/index.js';
import type { Stored } from '../../files/index.js';
import { displayPath, readIfPresent, readText, replaceFile } from '../../files/index.js';
import type { Capture } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { hasStaleSignature } from '../signature.js';
import { buildReport } from './check.js';
import type { Check, Collected } from './collect.js';
import { noteVaryingText } from './varying-text.js';

export interface Written {
  server: ServerReport;
  /** What was done, as a line for people. */
  line?: string;
  /** Its `baseline` is the snapshot that was replaced. */
  collected: Collected;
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
    const [own, other, now] = [index(ours[list]), index(theirs[list]), index(live[list])];
    joined[list] = [...new Map([...other, ...own]).values()].flatMap((item) => {
      const [rival, current] = [other.get(item.name), now.get(item.name)];
      if (!current) return rival && own.has(item.name) ? [item] : [];
      return [rival?.digest === current.digest ? rival : item];
    });
  }
  return joined;
}

/** Reads the snapshot that `live` is about to replace. */
async function readReplaceable(path: string, live: Manifest): Promise<Stored<Manifest> & { conflicted?: boolean }> {
  const text = await readIfPresent(path).catch(forgive);
  if (text === undefined) return {};
  if (!/^<{7}/m.test(text)) return { text, value: parseReplaceable(text, path) };
  const [ours, theirs] = ['$1', '$2'].map((side) => parseReplaceable(text.replace(CONFLICT, side), path));
  return { text, value: ours && theirs ? joinSides(ours, theirs, live) : (ours ?? theirs), conflicted: true };
}

async function writeSnapshot(config: Config, target: Target, capture: Capture, log: Check['log']): Promise<Written> {
  const { name, snapshot } = target;
  try {
    if ('error' in capture) {
      log(name, capture.log);
      throw new Failure(capture.error);
    }
    await capture.session.close();
    if (capture.session.notes.size > 0) log(name, [...capture.session.notes]);
    const baseline = await readReplaceable(snapshot, capture.manifest);
    const live = keepFailedPins(capture.manifest, baseline.value);
    const text = formatSnapshot(live);
    if (text !== baseline.text) replaceFile(snapshot, text);
    const tools = live.tools.length;
    const staleSignature = await hasStaleSignature({ config, name, path: snapshot, manifest: live });
    return {
      server: { name, stale: false, tools },
      line: `${text === baseline.text ? 'unchanged' : 'wrote'} ${displayPath(snapshot)} (${count(tools, 'tool')})${baseline.conflicted ? ', which resolves its merge conflict; `git add` it' : ''}`,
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
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { server: { name, stale: false, error: error.message }, collected: { target, error: error.message } };
  }
}

/** Writes the snapshot of each server that lists its tools. That of a server which fails stays as it was. */
export function writeSnapshots(
  config: Config,
  takeCapture: Check['takeCapture'],
  log: Check['log'],
): Promise<Written[]> {
  return Promise.all(
    config.targets.map(async (target) => writeSnapshot(config, target, await takeCapture(target), log)),
  );
}

/** What the new snapshots changed, and their violations. No finding fails this report. */
export async function reportSnapshots(config: Config, written: Written[]): Promise<Report> {
  const servers = written.map(({ collected }) => collected);
  const report = await buildReport({ config, failOn: 'never' }, servers);
  await noteVaryingText(report, servers, config, ({ baseline }) => baseline);
  return report;
}

/** The snapshots of a config's servers. If it has no servers, all that are in its folder. */
export async function readSnapshots({
  path,
  targets,
}: Config): Promise<{ name: string; path: string; manifest: Manifest }[]> {
  const folder = join(dirname(path), SNAPSHOT_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  if (files.length === 0)
    throw new Failure(`${displayPath(folder)} holds no snapshot; run \`driftgate snapshot\` first`);
  const found = files.sort().map((file) => ({ name: basename(file, '.json'), snapshot: join(folder, file) }));
  return Promise.all(
    (targets.length > 0 ? targets : found).map(async ({ name, snapshot }) => ({
      name,
      path: snapshot,
      manifest: parseSnapshot(await readText(snapshot), displayPath(snapshot)),
    })),
  );
}
