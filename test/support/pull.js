import { buildManifest } from '../../src/core/model/index.ts';
import {
  createErrorReport,
  readApprovalSettings,
  renderMarkdown,
  SUMMARY,
  withVerdict,
} from '../../src/core/report/index.ts';
import { compareManifests } from '../../src/core/rules/index.ts';
import {
  findComment,
  formatRelayedComment,
  pullShape,
  reportOnPullRequest,
  writeComment,
} from '../../src/github/index.ts';
import { connect } from './direct-api.js';
import { GitHub } from './github.js';
import { tool } from './tools.js';

const SCOPE = '0123456789abcdef';
const manifest = (tools) => buildManifest({ tools, prompts: [], resourceTemplates: [] }, 'test');

/** The report of a pull request that adds these tools, or tools of these names. */
export function reportAdding(...tools) {
  const after = manifest(tools.map((one) => (typeof one === 'string' ? tool(one) : one)));
  const drift = compareManifests('server', manifest([]), after);
  return withVerdict({ failOn: 'high', servers: [{ name: 'server', stale: false }], ...drift });
}

export const FAILED_BOOT = createErrorReport('the server exited');

/** A pull request whose runs take a ready report through approval in this process. `Project` runs the whole action. */
export class PullRequest {
  github = new GitHub();
  commenting = true;
  #pushes = 0;

  constructor(takeLog, approval = {}) {
    this.takeLog = takeLog;
    this.settings = readApprovalSettings(approval);
  }

  get comment() {
    return this.github.comments.at(-1)?.body;
  }

  push(report) {
    this.report = report;
    this.github.pull.head.sha = `commit-${++this.#pushes}`;
    return this;
  }

  /** Starts a run. The function that it returns does the work, and may be called late or again. */
  queue() {
    const { github, report, settings, commenting } = this;
    const [run, pull] = [github.startRun(), pullShape.parse(github.pull)];
    return async (intercept) => {
      const thread = { api: connect(github, intercept), pull: pull.number, scope: SCOPE };
      const result = await reportOnPullRequest({ thread, pull, run: run.id, settings, commenting }, report);
      result.recordRun?.();
      const log = this.takeLog();
      github.finishJob(run, result.report.verdict === 'pass', log);
      return { ...result.report, log, commit: run.head_sha, summary: renderMarkdown(result.report, SUMMARY) };
    };
  }

  run(intercept) {
    return this.queue()(intercept);
  }

  /** What `mode: comment` posts for a run's report. */
  async relay(report) {
    const thread = { api: connect(Object.assign(this.github, { readOnly: false })), pull: 7, scope: SCOPE };
    const found = await findComment(thread);
    await writeComment(
      thread,
      found,
      formatRelayedComment(SCOPE, { run: 0, commit: this.github.pull.head.sha }, found?.record, report),
    );
    this.github.readOnly = true;
  }

  async verdict(intercept) {
    return (await this.run(intercept)).verdict;
  }
}
