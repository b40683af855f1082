import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure, quote, quoteAll, toPlainText } from '../core/model/index.js';
import { displayPath, type Reader, readIfPresent, replaceFile } from '../files/index.js';
import { splitVariable } from '../mcp/index.js';
import {
  adviseOnVaryingText,
  type CheckResult,
  type Config,
  captureTargets,
  describeDatedText,
  describesServer,
  ENTRY_OPTIONS,
  findConfigPath,
  hasSnapshot,
  isListed,
  listVariables,
  loadConfig,
  type Options,
  runCheck,
  type Target,
  toFileName,
  writeSnapshots,
} from '../project/index.js';
import { type BootedProject, boot } from './boot.js';
import { findEnterpriseHost, findSource } from './init/action-source.js';
import { listBuildSteps } from './init/build-steps.js';
import { Checkout } from './init/checkout.js';
import { listJobVariables } from './init/credentials.js';
import { draftConfig, type InitOptions, readWithDraft } from './init/first-config.js';
import { listNextSteps } from './init/next-steps.js';
import { addOldClients } from './init/old-client.js';
import { addShips } from './init/ships.js';
import { buildWorkflows, nameWorkflows, type WorkflowPlan } from './init/workflows.js';
import { collectServerLogs, printLine, printProgress, printReport } from './print.js';

/** Boots the servers a second time, which shows text that differs from boot to boot, and prints the report. */
async function runFirstCheck(first: BootedProject, targets: Target[], read: Reader): Promise<CheckResult> {
  const servers = targets.map(({ name }) => name);
  const { config, takeCapture, stopProgress } = await boot({ ...first.options, servers }, false, read);
  const { log, printErrors } = collectServerLogs();
  const checked = await runCheck({ config, takeCapture, failOn: 'high', log, print: printProgress }).finally(
    stopProgress,
  );
  // Also warn about today's date in the text, which two boots on the same day cannot reveal.
  for (const { target, live } of checked.servers.filter(isListed)) {
    const advice = hasSnapshot(config, target)
      ? describeDatedText(live, config)
      : await adviseOnVaryingText(target, config, live, undefined);
    const server = checked.report.servers.find(({ name }) => name === target.name);
    if (advice && server) server.varyingText ??= toPlainText(advice);
  }
  printErrors(checked.report.servers);
  await printReport(checked.report, 'text');
  return checked;
}

/** Writes the snapshots that are missing, and returns the names of the servers that failed. */
async function writeMissingSnapshots({ config, takeCapture, stopProgress }: BootedProject): Promise<string[]> {
  const { log, printErrors } = collectServerLogs();
  const wanted = config.targets.filter((target) => hasSnapshot(config, target));
  const kept = wanted.filter(({ snapshot }) => existsSync(snapshot));
  const targets = wanted.filter((target) => !kept.includes(target));
  // Stop the other servers. The first check boots them again, and may need their ports or lock files.
  const others = { ...config, targets: config.targets.filter((target) => !targets.includes(target)) };
  const [written, stopped] = await Promise.all([
    writeSnapshots({ ...config, targets }, takeCapture, log),
    captureTargets(others, takeCapture),
  ]).finally(stopProgress);
  for (const snapshot of new Set(kept.map((target) => target.snapshot))) printLine(`kept ${displayPath(snapshot)}`);
  for (const { line } of written) if (line) printLine(line);
  const servers = written.map(({ server }) => server);
  for (const server of stopped) {
    if ('live' in server || kept.includes(server.target)) continue;
    log(server.target.name, server.log);
    servers.push({ name: server.target.name, stale: false, error: server.error });
  }
  printErrors(servers);
  return servers.flatMap(({ name, error }) => (error === undefined ? [] : [name]));
}

/** Rejects `--header`, and any `--env` that no entry refers to, since the generated workflow would run without them. */
function refuseUnsavedFlags({ targets }: Config, { env, headers }: Options): void {
  const mentioned = targets.flatMap(({ entry }) => listVariables(entry));
  const [unused] = env.map(splitVariable).find(([name]) => !mentioned.includes(name)) ?? [];
  if (unused === undefined && headers.length === 0) return;
  const flag = quote(unused === undefined ? '--header' : `--env ${unused}`);
  throw new Failure(`the workflow would run without ${flag}; put it into the server's entry`);
}

async function planWorkflow(
  checkout: Checkout,
  { path, targets, settings }: Config,
  options: InitOptions,
): Promise<WorkflowPlan> {
  return {
    checkout,
    configPath: path,
    source: await findSource(checkout, realpathSync(process.argv[1] ?? '.')),
    branch: await checkout.findDefaultBranch(),
    steps: listBuildSteps(checkout, targets),
    variables: listJobVariables(targets, options),
    inputs: {
      servers: options.servers.map(toFileName).join(' ') || undefined,
      ...Object.fromEntries(ENTRY_OPTIONS.map((key) => [key, options[key]?.toString()])),
    },
    external: targets.some(({ external }) => external),
    ships: targets.some(({ entry = {} }) => 'ships' in entry),
    commitSnapshot: options.commitSnapshot,
    forks: options.forks,
    reviews: settings.approval?.reviews ?? false,
    enterpriseHost: await findEnterpriseHost(checkout),
  };
}

function writeIfMissing({ path, text }: { path: string; text: string }): boolean {
  const missing = !existsSync(path);
  if (missing) replaceFile(path, text);
  printLine(`${missing ? 'wrote' : 'kept'} ${displayPath(path)}`);
  return missing;
}

/** Writes what is missing of a config, its snapshots and the workflows, and runs the first check. Overwrites nothing. */
export async function init(options: InitOptions): Promise<number> {
  if (options.commitSnapshot && !options.snapshot)
    throw new Failure('`--no-snapshot` leaves nothing for `--commit-snapshot` to commit; choose one');
  const path = findConfigPath(options);
  const checkout = await Checkout.around(existsSync(dirname(path)) ? dirname(path) : process.cwd());
  const existing = await readIfPresent(path);
  const draft = existing === undefined ? await draftConfig(checkout, path, options) : { text: existing, skipped: [] };
  if (describesServer(options) && existing !== undefined) {
    printLine(`${displayPath(path)} exists, so its servers are used instead of the one given`);
  }
  const { gate, snapshot, commitSnapshot, calls, forks } = options;
  // What the flags said of a server is now in its entry.
  const fromConfig = describesServer(options)
    ? { config: options.config, servers: [], env: [], headers: [], gate, snapshot, commitSnapshot, calls, forks }
    : options;
  const read = readWithDraft(path, draft.text);
  const config = await loadConfig(fromConfig, read);
  refuseUnsavedFlags(config, fromConfig);
  const plan = await planWorkflow(checkout, config, fromConfig);

  // The entry's paths may lead through the config's folder.
  mkdirSync(dirname(path), { recursive: true });
  const unpinned = config.targets.filter(({ snapshot }) => !existsSync(snapshot));
  const booted = await boot(fromConfig, false, read);
  const failed = await writeMissingSnapshots(booted);
  const working = config.targets.filter(({ name }) => !failed.includes(name));
  // If no server starts, write no config: the next `init` would use it instead of the corrected command.
  if (working.length === 0) throw new Failure('nothing was written');

  const fresh = existing === undefined ? working.filter((target) => unpinned.includes(target)) : [];
  const text = await addOldClients(config, fromConfig, fresh, draft.text);
  // The first check reads the draft without `ships`, so it does not install again what is tried here.
  const shipping = existing === undefined ? await addShips(checkout, booted, failed, text) : undefined;
  plan.ships ||= shipping?.found ?? false;
  writeIfMissing({ path, text: shipping?.text ?? text });
  const written = buildWorkflows(plan)
    .filter(writeIfMissing)
    .map((one) => one.path);

  printLine('');
  printLine(`A first check of ${quoteAll(working.map(({ name }) => name))}:`);
  const firstCheck = await runFirstCheck(booted, working, readWithDraft(path, text));
  const { job } = nameWorkflows(plan);
  printLine('');
  printLine('To finish the set-up:');
  const steps = [
    ...(shipping?.steps ?? []),
    ...listNextSteps({ config, draft, plan, failed, firstCheck, written, job, gate, calls, snapshot }),
  ];
  for (const [at, [text, ...commands]] of steps.entries()) {
    printLine(`${at + 1}. ${text}`);
    for (const command of commands) printLine(`     ${command}`);
  }
  return failed.length > 0 || firstCheck.report.verdict === 'error' ? 2 : 0;
}
