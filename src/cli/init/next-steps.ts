import { basename, isAbsolute } from 'node:path';
import { quote as shellWord } from 'shlex';
import { isViolation, own, quote, quoteAll } from '../../core/model/index.js';
import { blocks, DEFAULT_LABEL } from '../../core/report/index.js';
import { displayPath } from '../../files/index.js';
import type { Checked, Config, Target } from '../../project/index.js';
import { isListed } from '../../project/index.js';
import type { Checkout } from './checkout.js';
import { describeStart, isLoopback } from './checkout.js';
import type { FirstConfig } from './first-config.js';
import { SYSTEM_PATH } from './first-config.js';
import type { Plan } from './workflows.js';
import { UNKNOWN_SOURCE } from './workflows.js';

/** A sentence, and the commands that go with it. */
type NextStep = [text: string, ...commands: string[]];

export interface Setup {
  config: Config;
  draft: FirstConfig;
  plan: Plan;
  /** The servers that did not start. */
  failed: string[];
  firstCheck: Checked;
  /** The paths of the workflows that are new. */
  written: string[];
  /** The name of the check. */
  job: string;
}

/** Steps to fix whatever in a server's entry works on this machine but will not in a workflow. */
function* listServerSteps(target: Target, checkout: Checkout): Generator<NextStep> {
  const { command, url, paths } = describeStart(target);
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
  if (target.external && command.length === 0 && isLoopback(url)) {
    yield [
      `${name} runs on this machine. If it is your own server, take it out of \`external\` and give its entry a \`command\`.`,
    ];
  }
}

function* listCheckSteps({ config, failed, firstCheck: { report, servers } }: Setup): Generator<NextStep> {
  const file = displayPath(config.path);
  if (failed.length > 0) yield [`Get ${quoteAll(failed)} to start, then run \`driftgate snapshot\`.`];
  if (report.servers.some(({ varyingText }) => varyingText)) {
    yield ['Deal with the text that varies, as the check says above, then run `driftgate snapshot`.'];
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

function* listFileSteps({ config, draft, plan: { checkout } }: Setup): Generator<NextStep> {
  const [{ snapshot = '' } = {}] = config.targets;
  if (checkout.isIgnored(snapshot)) {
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

function* listWorkflowSteps({ plan, written, job }: Setup): Generator<NextStep> {
  if (plan.source === UNKNOWN_SOURCE && written.length > 0) {
    yield ['In the new workflows, replace OWNER with the account that hosts driftgate.'];
  }
  const path = written.find((one) => basename(one, '.yml') === job);
  if (path && plan.steps.some((step) => 'todo' in step)) {
    yield [`In ${displayPath(path)}, add the step that the comment asks for.`];
  }
  if (plan.variables.length === 0) return;
  const names = plan.variables.map(({ name }) => name);
  const commands = plan.variables.flatMap((one) => ('secret' in one ? [`gh secret set ${one.secret}`] : []));
  const ending = commands.length > 0 ? ", and give the workflow's secrets their values:" : '.';
  yield [`Set ${quoteAll(names, 50)} wherever you run driftgate${ending}`, ...commands];
}

/** What is left for the user to do, in order. */
export function* listNextSteps(setup: Setup): Generator<NextStep> {
  const { label = DEFAULT_LABEL, reviews } = setup.config.settings.approval ?? {};
  // `approval` is read from the base commit, so it does not apply to the pull request that adds it.
  const later = reviews ? ' Once it is merged, an approving review counts too.' : '';
  yield* listCheckSteps(setup);
  yield* listFileSteps(setup);
  yield* listWorkflowSteps(setup);
  yield ['Create the label that approves a change:', `gh label create ${shellWord(label)}`];
  yield [
    `Commit these files and open a pull request. Its check fails until someone with write access adds the label.${later}`,
  ];
  yield [`Make the check required: Settings → Rules → Rulesets → Require status checks to pass → ${quote(setup.job)}.`];
}
