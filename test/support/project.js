import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GitHub, REPOSITORY, resolveRef } from './github.js';
import { ACTION, cli, git, read, SCRIPTED, scratch, start, write } from './run.js';

/** By the files of a project. Most tests start from the same few, and a snapshot costs two processes. */
const SNAPSHOTS = new Map();

const toVariables = (inputs) =>
  Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));

export const launchBuilt = (cwd, env) => start([ACTION], { cwd, env }).done;

/** A real git repository with a pull request, the API that serves it, and a runner for the built action. */
export class Project {
  origin = scratch();
  #files = {};
  /** In a native stack, the branch that holds the merge commit of the pull request below. */
  mergeOnto;
  /** The parents of the last merge commit. */
  #merged;

  /** `files` and the snapshots of their servers go on main, and a branch is started from there. `launch` stands in for the built action. */
  static async create(
    files,
    {
      inputs = files['driftgate.json'] ? {} : { command: `node "${SCRIPTED}"` },
      snapshot = true,
      install,
      launch,
    } = {},
  ) {
    const project = new Project();
    Object.assign(project, { inputs, install, launch });
    install?.(project.origin);
    project.github = await new GitHub(project.origin).start();
    git(project.origin, 'init', '-q', '--template=', '-b', 'main');
    project.baseSha = await project.push(files, { snapshot });
    git(project.origin, 'checkout', '-q', '-b', 'change');
    return project;
  }

  /** Commits to the branch that is checked out. */
  async push(files, { snapshot = true } = {}) {
    write(this.origin, files);
    Object.assign(this.#files, files);
    if (snapshot) await this.#snapshot();
    git(this.origin, 'add', '-A');
    git(this.origin, 'commit', '-q', '--allow-empty', '-m', 'change');
    const branch = read(this.origin, '.git/HEAD').trim().replace('ref: refs/heads/', '');
    const sha = resolveRef(this.origin, branch);
    if (branch === 'change') this.github.pull.head.sha = sha;
    return sha;
  }

  async #snapshot() {
    const command = this.inputs.command?.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
    const folder = join(this.origin, this.inputs['working-directory'] ?? '.');
    const key = JSON.stringify([this.inputs, this.#files]);
    if (SNAPSHOTS.has(key)) return write(folder, SNAPSHOTS.get(key));
    const result = await (this.launch
      ? this.launch(this.origin, {
          ...toVariables({ settle: '0', ...this.inputs, mode: 'snapshot' }),
          GITHUB_API_URL: this.github.url,
        })
      : cli(folder, ['snapshot', '--settle', '0', ...(command ? ['--', ...command] : [])]));
    if (result.status !== 0) throw new Error(result.stderr || result.stdout);
    const paths = readdirSync(join(folder, '.driftgate')).map((name) => `.driftgate/${name}`);
    SNAPSHOTS.set(key, Object.fromEntries(paths.map((path) => [path, read(folder, path)])));
  }

  async pushToMain(files, options) {
    git(this.origin, 'checkout', '-q', 'main');
    await this.push(files, options);
    git(this.origin, 'checkout', '-q', 'change');
  }

  /**
   * What GitHub does when an event comes: a run with a checkout of depth 1, which can be started later or again.
   * Without `remerge`, it gets the merge commit of the run before.
   */
  queue({ name = 'pull_request', payload, ref = 'merge', remerge = true } = {}) {
    const { github, origin } = this;
    const onto = this.mergeOnto ?? github.pull.base.ref;
    const parents = [onto, 'change'].map((branch) => resolveRef(origin, branch)).join();
    if (ref === 'merge' && remerge && parents !== this.#merged) {
      this.#merged = parents;
      git(origin, 'checkout', '-q', '-B', 'merge', onto);
      git(origin, 'merge', '-q', '--no-ff', '-m', 'merge', 'change');
      git(origin, 'checkout', '-q', 'change');
    }
    const workspace = scratch();
    git(workspace, 'clone', '-q', '--template=', '--depth', '1', '--branch', ref, pathToFileURL(origin).href, '.');
    this.install?.(workspace);
    const pull = structuredClone({ ...github.pull, base: { ...github.pull.base, sha: this.baseSha } });
    const event = name.startsWith('pull_request')
      ? { action: 'synchronize', pull_request: pull, ...payload }
      : (payload ?? {});
    const review = name === 'pull_request_review' && { workflow_id: 2, path: '.github/workflows/review.yml' };
    const push = name === 'push' && { head_sha: resolveRef(origin, ref), head_branch: ref };
    const record = github.startRun(name, review || push);
    const env = {
      GITHUB_API_URL: github.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_EVENT_NAME: name,
      GITHUB_WORKSPACE: workspace,
      GITHUB_WORKFLOW_REF: `${REPOSITORY}/${record.path}@refs/pull/7/merge`,
      GITHUB_SHA: resolveRef(origin, ref),
      GITHUB_RUN_ID: String(record.id),
    };
    return { id: record.id, workspace, run: (options) => this.#execute(workspace, env, event, record, options) };
  }

  run(options) {
    return this.queue(options).run(options);
  }

  async #execute(workspace, runner, event, record, { inputs, env, launch = this.launch ?? launchBuilt } = {}) {
    const temp = scratch({ 'event.json': event, output: '', summary: '' });
    const files = {
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_OUTPUT: join(temp, 'output'),
      GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    };
    const all = {
      ...runner,
      ...files,
      RUNNER_TEMP: temp,
      ...toVariables({ 'github-token': 'token-of-the-job', settle: '0', ...this.inputs, ...inputs }),
      ...env,
    };
    this.github.requests = [];
    const began = performance.now();
    const result = await launch(workspace, all);
    const elapsed = performance.now() - began;
    this.github.finishJob(record, result.status === 0, result.stdout);
    const outputs = Object.fromEntries(
      [...read(temp, 'output').matchAll(/^(\w+)<<(.+)\r?\n(.*)\r?\n\2/gm)].map(([, name, , value]) => [name, value]),
    );
    const report = outputs.report && existsSync(outputs.report) ? JSON.parse(read(outputs.report)) : undefined;
    return {
      ...result,
      outputs,
      report,
      workspace,
      elapsed,
      summary: read(temp, 'summary'),
      comment: this.github.comments.at(-1)?.body,
    };
  }
}
