import type { Manifest } from '../../core/model/index.js';
import { count, Failure, formatSnapshot, NewerFormat, parseSnapshot } from '../../core/model/index.js';
import type { Report, ServerReport } from '../../core/report/index.js';
import type { Stored } from '../../files/index.js';
import { displayPath, readIfPresent, replaceFile } from '../../files/index.js';
import type { Capture } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { judgeServers } from './check.js';
import type { Collected } from './collect.js';
import { type Check, hasStaleSignature } from './collect.js';
import { noteVaryingText } from './varying-text.js';

export interface Written {
  server: ServerReport;
  /** What was done, as a line for people. */
  line?: string;
  /** Its `baseline` is the snapshot that was replaced. */
  collected: Collected;
}

/**
 * Reads the snapshot to be overwritten. A broken file counts as missing. One from a newer driftgate throws, since
 * overwriting it would lose data.
 */
async function readReplaceable(path: string): Promise<Stored<Manifest>> {
  try {
    const text = await readIfPresent(path);
    return text === undefined ? {} : { text, value: parseSnapshot(text, displayPath(path)) };
  } catch (error) {
    if (error instanceof NewerFormat || !(error instanceof Failure)) throw error;
    return {};
  }
}

async function writeSnapshot(target: Target, capture: Capture, log: Check['log']): Promise<Written> {
  const { name, snapshot } = target;
  try {
    if ('error' in capture) {
      log(name, capture.log);
      throw new Failure(capture.error);
    }
    await capture.session.close();
    const live = capture.manifest;
    const [text, baseline] = [formatSnapshot(live), await readReplaceable(snapshot)];
    if (text !== baseline.text) replaceFile(snapshot, text);
    const tools = live.tools.length;
    const staleSignature = await hasStaleSignature(target, live);
    return {
      server: { name, stale: false, tools },
      line: `${text === baseline.text ? 'unchanged' : 'wrote'} ${displayPath(snapshot)} (${count(tools, 'tool')})`,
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
  { targets }: Pick<Config, 'targets'>,
  takeCapture: Check['takeCapture'],
  log: Check['log'],
): Promise<Written[]> {
  return Promise.all(targets.map(async (target) => writeSnapshot(target, await takeCapture(target), log)));
}

/** What the new snapshots changed, and their violations. No finding fails this report. */
export async function reportSnapshots(config: Config, written: Written[]): Promise<Report> {
  const servers = written.map(({ collected }) => collected);
  const report = await judgeServers({ config, failOn: 'never' }, servers);
  await noteVaryingText(report, servers, config, ({ baseline }) => baseline);
  return report;
}
