import { basename, dirname, isAbsolute } from 'node:path';
import { quote as shellWord } from 'shlex';
import {
  canonical,
  hasSignal,
  isReadOnly,
  isViolation,
  own,
  quote,
  quoteAll,
  visibleJson,
} from '../../core/model/index.js';
import { blocks, DEFAULT_LABEL } from '../../core/report/index.js';
import { compareManifests, findDenial, isSafeToCall } from '../../core/rules/index.js';
import { displayPath } from '../../files/index.js';
import {
  type CheckResult,
  type Config,
  hasSnapshot,
  isListed,
  parsePackageCommand,
  type Target,
} from '../../project/index.js';
import { UNKNOWN_SOURCE } from './action-source.js';
import { formatBuildLine } from './build-steps.js';
import { type Checkout, describeStart } from './checkout.js';
import { EVERY_CALL, type FirstConfig, GATES, type InitOptions, SYSTEM_PATH } from './first-config.js';
import { APP, hasSecondJob, type WorkflowPlan } from './workflows.js';

/** A sentence, and the commands that go with it. */
export type NextStep = [text: string, ...commands: string[]];

export interface InitOutcome {
  config: Config;
  draft: FirstConfig;
  plan: WorkflowPlan;
  /** The servers that did not start. */
  failed: string[];
  firstCheck: CheckResult;
  /** The paths of the workflows that are new. */
  written: string[];
  /** The name of the check. */
  job: string;
  gate: InitOptions['gate'];
  calls: boolean;
  /** False with `--no-snapshot`. */
  snapshot: boolean;
}

const MAX_DENY_ENTRIES = 10;

/** JSON on one line, ready to paste into the config. */
function formatEntry(entry: object): string {
  return visibleJson(JSON.parse(JSON.stringify(entry)), 1).replace(/\n */g, ' ');
}

/** Steps to fix whatever in a server's entry works on this machine but will not in a workflow. */
function* listServerSteps(target: Target, checkout: Checkout): Generator<NextStep> {
  const { command, paths } = describeStart(target);
  const name = quote(target.name);
  const { command: program = '', args = [], cwd = '' } = target.entry ?? {};
  const absolute = [program, ...args, cwd].find((word) => isAbsolute(word) && checkout.locate(word) !== undefined);
  if (absolute) {
    yield [
      `In the entry of ${name}, write ${quote(absolute, 200)} as a relative path: a runner checks out to another folder.`,
    ];
  }
  const outside = paths.find((path) => checkout.locate(path) === undefined && !SYSTEM_PATH.test(path));
  if (outside)
    yield [`${name} uses ${quote(outside, 200)}, which is outside the repository. Make sure that the workflow has it.`];
  const fetched = target.external ? parsePackageCommand(command) : undefined;
  if (fetched && (fetched.version ?? 'latest') === 'latest') {
    const pinned = quote(`${fetched.name}${fetched.registry === 'docker' ? ':' : '@'}VERSION`, 200);
    yield [
      `${name} names no version of its package, so each new release runs before anyone has seen it. Write ${pinned}.`,
    ];
  }
}

/** Offers to shut off the tools of other people's servers that have a violation or a signal, or say that they destroy data. */
function* listDenySteps({ config, firstCheck: { report, servers } }: InitOutcome): Generator<NextStep> {
  const violations = report.findings.filter((finding) => blocks(finding, report.failOn));
  const entries = servers.filter(isListed).flatMap(({ target: { name: server, external }, live }) => {
    if (!external) return [];
    const flagged = compareManifests(server, undefined, live).findings.filter(hasSignal);
    const tools = [...violations, ...flagged].filter((finding) => finding.server === server && finding.kind === 'tool');
    const destructive = live.tools.filter(
      (tool) => !isReadOnly(tool) && own(own(tool.definition, 'annotations'), 'destructiveHint') === true,
    );
    return [...new Set([...tools, ...destructive].map(({ name }) => name))]
      .filter((tool) => !tool.includes('*') && !findDenial(config.settings.policy ?? {}, server, tool))
      .map((tool) => formatEntry({ server, tool }));
  });
  if (entries.length === 0) return;
  const which = entries.length > MAX_DENY_ENTRIES ? `The first ${MAX_DENY_ENTRIES} of ${entries.length}` : 'These';
  yield [
    `Some tools of other people's servers can do harm. ${which} are ready for \`policy.deny\` in ${displayPath(config.path)}; \`driftgate protect\` then keeps them from your clients:`,
    ...entries.slice(0, MAX_DENY_ENTRIES).map((entry, at, shown) => (at < shown.length - 1 ? `${entry},` : entry)),
  ];
}

function* listCheckSteps({ config, failed, firstCheck: { report, servers } }: InitOutcome): Generator<NextStep> {
  const file = displayPath(config.path);
  const then = `then run \`driftgate ${config.settings.snapshot === false ? 'init' : 'snapshot'}\``;
  if (failed.length > 0) yield [`Get ${quoteAll(failed)} to start, ${then}.`];
  if (report.servers.some(({ varyingText }) => varyingText)) {
    yield [`Deal with the text that varies, as the check says above, ${then}.`];
  }
  if (report.findings.some((finding) => isViolation(finding) && blocks(finding, report.failOn))) {
    yield [`Fix each violation above, or paste its entry into \`policy.allow\` in ${file} and give the reason.`];
  }
  for (const { target, live } of servers.filter(isListed)) {
    const { clientSecret, refreshToken } = target.entry?.oauth ?? {};
    if (own(live.server.definition, 'authorization') === undefined || clientSecret || refreshToken) continue;
    yield [
      `The workflow cannot use your sign-in to ${quote(target.name)}. Give its entry \`oauth\` with a \`clientSecret\`.`,
    ];
  }
}

/** `init` edits no file that exists, so `--calls` may leave the entry to the user. */
function* listCallSteps({ config, calls, firstCheck }: InitOutcome): Generator<NextStep> {
  const servers = firstCheck.servers.filter(isListed).filter(({ target }) => !target.variant);
  const lacking = servers.filter(({ target }) => !target.entry?.calls).map(({ target }) => target.name);
  const key = `"calls": ${formatEntry(EVERY_CALL)}`;
  if (calls && lacking.length > 0)
    yield [`For \`--calls\`, add this to the entry of ${quoteAll(lacking)}, and run \`driftgate snapshot\`:`, key];
  else if (lacking.length === servers.length)
    yield [`To check what the read-only tools return too, add \`${key}\` to an entry, as \`init --calls\` does.`];
  for (const { target, live } of calls ? servers : []) {
    const refusing = live.results.filter(({ definition }) => own(definition, 'outcome') === 'error');
    const names = quoteAll(refusing.map(({ name }) => name));
    if (refusing.length > 0)
      yield [
        `Made-up calls fail for ${names}, which is no finding. To pin their results, add calls with real \`arguments\`.`,
      ];
    if (live.tools.some((tool) => isSafeToCall(config.settings, tool.name, tool))) continue;
    yield [
      `${quote(target.name)} marks no tool read-only, so none is called. Give \`readOnlyHint\` to the tools that only read, or name them in ${displayPath(config.path)}:`,
      `"probe": ${formatEntry({ tools: ['get_*'] })}`,
    ];
  }
}

function* listFileSteps({ config, draft, gate, plan: { checkout } }: InitOutcome): Generator<NextStep> {
  const severity = GATES[gate];
  if (severity && canonical(severity) !== canonical(config.settings.policy?.severity ?? [])) {
    yield [
      `For ${quote(`--gate ${gate}`)}, put this under \`policy\` in ${displayPath(config.path)}:`,
      `"severity": ${formatEntry(severity)}`,
    ];
  }
  const { snapshot } = config.targets.find((target) => hasSnapshot(config, target)) ?? {};
  if (snapshot && checkout.isIgnored(snapshot)) {
    yield [`Git ignores ${displayPath(snapshot)}. Change \`.gitignore\`, so that the snapshots are committed.`];
  }
  for (const { path } of config.fileSet.clients) {
    if (!checkout.isIgnored(path)) continue;
    yield [
      `Commit ${displayPath(path)}, which git ignores, or copy its servers into the config: the workflow needs them.`,
    ];
  }
  for (const name of draft.skipped) {
    yield [
      `Git ignores ${name}, so its servers are not checked. To check them, commit it and add it to \`mcpServers\`.`,
    ];
  }
  for (const target of config.targets) yield* listServerSteps(target, checkout);
  if (draft.missingFromPath) {
    yield [
      `Put ${quote(draft.missingFromPath, 200)} on your PATH, or activate that environment, before you run driftgate.`,
    ];
  }
}

/** What the config lacks for building the base, if it was there already or the toolchain is unknown. */
function* listBuildKeySteps({ config, plan, snapshot }: InitOutcome): Generator<NextStep> {
  const { path, settings, targets } = config;
  const file = displayPath(path);
  const build = formatBuildLine(
    plan.checkout,
    targets.filter(({ external }) => !external),
    dirname(path),
  );
  if (!snapshot && settings.snapshot !== false)
    yield [
      `For \`--no-snapshot\`, put this into ${file}, and delete your own servers' snapshots:`,
      '"snapshot": false',
    ];
  if (build === undefined) return;
  if (settings.build === undefined)
    yield [`So that another commit can be built, put this into ${file}:`, `"build": ${visibleJson(build)}`];
  if ((settings.build ?? build) === build && plan.steps.some((step) => 'todo' in step))
    yield [`Complete \`build\` in ${file}: it must make a fresh copy of the repository ready to boot.`];
}

/** What the check's workflow lacks, if it was there already. */
function* listOutdatedSteps({ plan, job }: InitOutcome): Generator<NextStep> {
  const file = `.github/workflows/${job}.yml`;
  const text = plan.checkout.read(plan.checkout.root, file);
  const renew = `needs a new workflow. Delete ${file}, and run this again.`;
  if (plan.commitSnapshot && !/^ *commit-snapshot: *["']?true/m.test(text)) yield [`\`--commit-snapshot\` ${renew}`];
  else if (hasSecondJob(plan) && !/\bmode: *["']?comment/.test(text))
    yield [`${plan.ships ? '`ships`' : '`--forks`'} ${renew}`];
  if (/^ *schedule:/m.test(text) && (plan.external || plan.ships)) {
    yield [`Remove the \`schedule\` from ${file}, since ${job}-watch.yml has it.`];
  }
}

function* listWorkflowSteps({ config, plan, written, job }: InitOutcome): Generator<NextStep> {
  if (plan.source === UNKNOWN_SOURCE && written.length > 0) {
    yield ['In the new workflows, replace OWNER with the account that hosts driftgate.'];
  }
  if (plan.enterpriseHost && written.length > 0) {
    const tools = plan.forks ? ', and install `gh` on them' : '';
    yield [
      `The workflows are written for the Enterprise Server at ${quote(plan.enterpriseHost)}. Set \`runs-on\` to your Linux runners${tools}. Have an admin make each action after \`uses\` available there.`,
    ];
  }
  const building = written.filter((path) => [job, `${job}-watch`].includes(basename(path, '.yml')));
  if (building.length > 0 && plan.steps.some((step) => 'todo' in step)) {
    yield [`In ${building.map((path) => displayPath(path)).join(' and ')}, add the step that the comment asks for.`];
  }
  if (plan.commitSnapshot) {
    yield [
      "Create a GitHub App that may write contents and pull requests (Settings → Developer settings → GitHub Apps), and install it on this repository. Store its client id and its private key. Dependabot's runs need their own copy of the key:",
      `gh variable set ${APP.clientId}`,
      `gh secret set ${APP.key} < private-key.pem`,
      `gh secret set ${APP.key} --app dependabot < private-key.pem`,
    ];
  } else if (building.length > 0 && config.targets.some((target) => !target.external && hasSnapshot(config, target))) {
    yield ['After each change to a tool, run `driftgate snapshot` and commit the file.'];
  }
  if (plan.forks && !plan.reviews) {
    yield [
      `For a review to approve a fork's change, \`--forks\` needs \`approval.reviews\` in ${displayPath(config.path)}. Set it to true, and run this again.`,
    ];
  }
  if (plan.variables.length === 0) return;
  const names = plan.variables.map(({ name }) => name);
  const commands = plan.variables.flatMap((one) =>
    'secret' in one ? [`gh secret set ${one.secret}`, `gh secret set ${one.secret} --app dependabot`] : [],
  );
  const ending =
    commands.length > 0 ? ", and store the workflow's secrets. Dependabot's runs get only their own:" : '.';
  yield [`Set ${quoteAll(names, 50)} wherever you run driftgate${ending}`, ...commands];
}

/** What is left for the user to do, in order. */
export function* listNextSteps(outcome: InitOutcome): Generator<NextStep> {
  const { config, job } = outcome;
  yield* listCheckSteps(outcome);
  yield* listDenySteps(outcome);
  yield* listCallSteps(outcome);
  yield* listFileSteps(outcome);
  yield* listBuildKeySteps(outcome);
  yield* listOutdatedSteps(outcome);
  yield* listWorkflowSteps(outcome);
  yield [
    'Create the label that approves a change:',
    `gh label create ${shellWord(config.settings.approval?.label ?? DEFAULT_LABEL)}`,
  ];
  yield ['Commit these files and open a pull request. Add the label to it, which accepts the tools as they are today.'];
  yield [`Make the check required: Settings → Rules → Rulesets → Require status checks to pass → ${quote(job)}.`];
}
