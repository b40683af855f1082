// Starts each server as the files in its `ships` have users start it, and compares that with the checkout.

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  Failure,
  type Finding,
  hasSignal,
  isAdvice,
  type Manifest,
  quote,
  toPlainText,
} from '../../core/model/index.js';
import {
  applyPolicy,
  compareManifests,
  describeFinding,
  type Policy,
  packageBroken,
  packageDiffers,
  toFindings,
  withoutAllowed,
} from '../../core/rules/index.js';
import { describeEvidence } from '../../core/signals/index.js';
import { captureServer, createServerRedactor, identifyCrash, type Server } from '../../mcp/index.js';
import { type Check, type CollectedServer, isListed, type ListedServer } from '../check/collect.js';
import type { Config, Target } from '../config/config.js';
import { today } from '../today.js';
import { OUTAGE, PACKING_VARIABLE, PackageFault, tellsOfOutage } from './installer.js';
import { Shipments } from './shipment.js';

/** The checkout, or a built copy of the base commit. */
interface Side {
  config: Config;
  shipments: Shipments;
  /** The checkout's policy, for both. */
  policy: Policy;
  log: Check['log'];
}

/** A finding, and what tells it from another with the same id. */
interface Fault {
  finding: Finding;
  detail: unknown;
}

const listFindings = (faults: Fault[]): Finding[] => faults.map(({ finding }) => finding);

const locate = (config: Config, file: string): string => resolve(dirname(config.path), file);

/** Sample calls are made once in a check, so the package is compared without their results. */
const withoutCalls = (manifest: Manifest): Manifest => ({ ...manifest, results: [], catalogue: [], failedCalls: [] });

async function captureShipped({ config, shipments }: Side, target: Target, server: Server): Promise<Manifest> {
  const capture = await captureServer({ ...target, resolve: () => ({ ...server, calls: [] }) }, config);
  if ('error' in capture) {
    const program = server.command?.[0] ?? '';
    const registry = /^(?:uvx?|pipx)$/.test(program) ? 'pypi' : 'npm';
    const serverText = capture.log.join('\n');
    const cause = shipments.hideFolders(capture.error).replaceAll(dirname(config.path), '.');
    const failure = capture.log.some((line) => tellsOfOutage(registry, line))
      ? new Failure(OUTAGE)
      : new PackageFault('start', cause, identifyCrash(serverText));
    throw Object.assign(failure, { serverText });
  }
  await capture.session.close();
  return capture.manifest;
}

/** The changes from the checkout's manifest to the package's, and the violations that only the package has. */
function findDifferences({ name: server }: Target, policy: Policy, live: Manifest, shipped: Manifest): Finding[] {
  const inspect = (manifest: Manifest): Finding[] =>
    withoutAllowed(applyPolicy({ server, manifest, policy, today: today(), external: false }), policy);
  const known = new Set(inspect(live).map(({ id }) => id));
  const changes = compareManifests(server, live, shipped).findings.filter(({ label }) => label !== 'equivalent');
  return [...changes, ...inspect(shipped).filter(({ id }) => !known.has(id))];
}

function reportDifference(server: string, policy: Policy, file: string, found: Finding): Fault[] {
  const { kind, name, rule, label, impact, severity, evidence, part, path } = found;
  const reasons = evidence.slice(0, 1).map((one) => ` (${toPlainText(describeEvidence(one)).replace(/\.$/, '')})`);
  const facts = { file, rule, difference: `${label}, ${toPlainText(describeFinding(found))}${reasons.join('')}` };
  const isSerious = label === 'violation' ? severity === 'high' : impact === 'breaks' || hasSignal(found);
  const item = { name, digest: found.digests.after };
  return toFindings(packageDiffers, { server, policy }, [
    { kind: kind === 'config' ? 'server' : kind, item, part, path, facts, severity: isSerious ? undefined : 'low' },
  ]).map((finding) => ({ finding: { ...finding, text: found.text }, detail: found.text }));
}

/** What is wrong with what one file ships. `readLive` gives what the server of the same commit lists. */
async function checkFile(
  side: Side,
  target: Target,
  file: string,
  readLive: () => Promise<Manifest>,
): Promise<Fault[]> {
  const { config, shipments, policy, log } = side;
  const { name } = target;
  const server = target.resolve();
  try {
    const prepared = await shipments.prepare(locate(config, file), server);
    const live = await readLive();
    const shipped = await shipments.takeTurn(() => {
      shipments.progress(`Starting what ${quote(file)} ships.`);
      return captureShipped(side, target, prepared);
    });
    const differences = findDifferences(target, policy, withoutCalls(live), withoutCalls(shipped));
    return differences.flatMap((found) => reportDifference(name, policy, file, found));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error.serverText) log(name, createServerRedactor(server)(error.serverText).split('\n').filter(Boolean));
    if (!(error instanceof PackageFault)) throw new Failure(`for what ${quote(file)} ships, ${error.message}`);
    const facts = { file, stage: error.stage, cause: createServerRedactor(server)(error.message) };
    const findings = toFindings(packageBroken, { server: name, policy }, [{ kind: 'server', item: { name }, facts }]);
    return findings.map((finding) => ({ finding, detail: error.detail }));
  }
}

/**
 * The faults that the files of `findings` have in the base commit. A base that cannot be built or booted has none that
 * we know: its package may fail only because nothing built it.
 */
async function findBaseFaults(check: Check, name: string, findings: Finding[]): Promise<Fault[]> {
  const isDecisive = findings.some((finding) => !isAdvice(finding, check.failOn));
  if (!isDecisive && (findings.length === 0 || check.inMergeQueue)) return [];
  const files = [...new Set(findings.map(({ facts }) => String(facts.file)))];
  const shipments = new Shipments(Promise.resolve(), (line) => check.print?.(`The base: ${line}`));
  try {
    const config = await check.buildBase?.();
    const target = config?.targets.find((one) => one.name === name);
    if (!config || !target) return [];
    const side = { config, shipments, policy: check.config.settings.policy ?? {}, log: () => {} };
    const live = await captureShipped(side, target, target.resolve());
    const known = files.filter((file) => target.entry?.ships?.includes(file) || existsSync(locate(config, file)));
    return (await Promise.all(known.map((file) => checkFile(side, target, file, async () => live)))).flat();
  } catch (error) {
    if (!(error instanceof Failure) || (isDecisive && error.message.endsWith(OUTAGE))) throw error;
    check.print?.(`The base cannot tell whether it has the same fault: ${error.message}`);
    return [];
  } finally {
    await shipments.remove();
  }
}

/**
 * A pull request is not blamed for a fault that its base has too, such as a dependency's new release. If that is only
 * advice anyway, it is no reason for a comment either.
 */
async function excuseBaseFaults(check: Check, name: string, faults: Fault[]): Promise<Finding[]> {
  const identify = ({ finding, detail }: Fault): string => JSON.stringify([finding.id, detail]);
  const findings = withoutAllowed(listFindings(faults), check.config.settings.policy ?? {});
  const inBase = new Set((await findBaseFaults(check, name, findings)).map(identify));
  return faults.map((fault) => {
    const { finding } = fault;
    if (!inBase.has(identify(fault))) return finding;
    const standing = isAdvice(finding, check.failOn) || undefined;
    return { ...finding, severity: 'low', standing, facts: { ...finding.facts, inBase: true } };
  });
}

/** Adds to each server what is wrong with what it ships. Packing and installing start while the servers still boot. */
export async function checkShips(check: Check, collecting: Promise<CollectedServer[]>): Promise<CollectedServer[]> {
  if (process.env[PACKING_VARIABLE]) return collecting;
  const { config, log } = check;
  const shipments = new Shipments(collecting, (line) => check.print?.(line));
  const side = { config, shipments, policy: config.settings.policy ?? {}, log };
  const started = new Map(
    config.targets.map((target) => {
      const readLive = async (): Promise<Manifest> => {
        const server = (await collecting).find((one) => one.target === target);
        if (server && isListed(server)) return server.live;
        throw new Failure('the checkout does not start');
      };
      const files = [...new Set(target.entry?.ships)];
      return [target, Promise.allSettled(files.map((file) => checkFile(side, target, file, readLive)))];
    }),
  );
  const [servers] = await Promise.all([collecting, ...started.values()]).finally(() => shipments.remove());

  const checked: CollectedServer[] = [];
  for (const server of servers) {
    const outcomes = (await started.get(server.target)) ?? [];
    checked.push(isListed(server) && outcomes.length > 0 ? await addOutcomes(check, server, outcomes) : server);
  }
  return checked;
}

async function addOutcomes(
  check: Check,
  server: ListedServer,
  outcomes: PromiseSettledResult<Fault[]>[],
): Promise<ListedServer> {
  const faults = outcomes.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
  let shipped = listFindings(faults);
  try {
    if (check.base) shipped = await excuseBaseFaults(check, server.target.name, faults);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    return { ...server, shipped };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...server, shipped, error: server.error ?? error.message };
  }
}

/** What is wrong with what one file ships, for a server that is closed and listed `live`. */
export function tryShips(
  { config, log, print }: Pick<Check, 'config' | 'log' | 'print'>,
  target: Target,
  file: string,
  live: Manifest,
): Promise<Finding[]> {
  const shipments = new Shipments(Promise.resolve(), (line) => print?.(line));
  return checkFile({ config, shipments, policy: {}, log }, target, file, async () => live)
    .then(listFindings)
    .finally(() => shipments.remove());
}
