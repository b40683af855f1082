import { execFileSync, spawnSync } from 'node:child_process';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { git, listen, read } from './run.js';

export const REPOSITORY = 'acme/reports';
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const DAY = 24 * 60 * 60;
const NOT_FOUND = [404, { message: 'Not Found' }];
export const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }];
export const RATE_LIMITED = [403, { message: 'You have exceeded a secondary rate limit. Please wait a few minutes.' }];

/** The commit that a branch or a hash names. Reading the file spares a process. */
export const resolveRef = (folder, ref) =>
  /^[\da-f]{40}$/.test(ref) ? ref : read(folder, '.git/refs/heads', ref).trim();

/** A stand-in for GitHub's REST API on loopback, for one repository with one pull request. */
export class GitHub {
  comments = [];
  issues = [];
  events = [];
  reviews = [];
  runs = [];
  jobs = [];
  /** The members of each team that the token can see, by `org/team`. */
  teams = {};
  repositoryLabels = [];
  requests = [];
  permissions = { owner: 'admin', maintainer: 'write', author: 'write', triager: 'read' };
  pull = {
    number: 7,
    user: { login: 'author' },
    labels: [],
    base: { ref: 'main', repo: { default_branch: 'main' } },
    head: { ref: 'change', sha: '', repo: { full_name: REPOSITORY } },
  };
  /** Open pull requests besides `pull`. */
  otherPulls = [];
  readOnly = false;
  actor = BOT;
  /** May answer a request in the API's place, with `[status, body, headers]`. */
  intercept = () => undefined;
  #seconds = 0;
  #ids = 100;
  /** By commit and path. */
  #blobs = new Map();

  constructor(origin) {
    this.origin = origin;
  }

  async start() {
    this.server = createServer((request, response) => this.#serve(request, response));
    this.url = `http://127.0.0.1:${await listen(this.server)}`;
    return this;
  }

  /** A clock that moves on each time that it is read. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#seconds)).toISOString().replace('.000', '');
  }

  passDays(days) {
    this.#seconds += days * DAY;
  }

  /** Call it once the head is rewritten. GitHub then points the approving reviews at the new head. */
  forcePushed() {
    this.events.push({ id: ++this.#ids, event: 'head_ref_force_pushed', created_at: this.now() });
    for (const review of this.reviews) if (review.state === 'APPROVED') review.commit_id = this.pull.head.sha;
  }

  label(login, name = 'drift-approved', created_at = this.now()) {
    this.pull.labels.push({ name });
    this.events.push({ id: ++this.#ids, event: 'labeled', label: { name }, actor: { login }, created_at });
    return { action: 'labeled', label: { name }, sender: { login } };
  }

  unlabel(login, name = 'drift-approved') {
    this.pull.labels = this.pull.labels.filter((label) => label.name !== name);
    this.events.push({
      id: ++this.#ids,
      event: 'unlabeled',
      label: { name },
      actor: { login },
      created_at: this.now(),
    });
    return { action: 'unlabeled', label: { name }, sender: { login } };
  }

  /** Moves the pull request to another base. Returns the event's payload. */
  retarget(ref) {
    const from = this.pull.base.ref;
    this.pull.base = { ref, sha: resolveRef(this.origin, ref) };
    this.events.push({ id: ++this.#ids, event: 'base_ref_changed', created_at: this.now() });
    return { action: 'edited', changes: { base: { ref: { from } } } };
  }

  /** `state` is as the API spells it. Returns the event's payload. */
  review(login, state = 'APPROVED') {
    const user = { login };
    const submitted_at = this.now();
    this.reviews.push({ id: ++this.#ids, state, user, submitted_at, commit_id: this.pull.head.sha });
    return { action: 'submitted', review: { state: state.toLowerCase(), user, submitted_at } };
  }

  dismiss(login) {
    const review = this.reviews.findLast(({ user, state }) => user.login === login && state !== 'COMMENTED');
    if (review) review.state = 'DISMISSED';
    return { action: 'dismissed', review: { state: 'dismissed', user: { login } } };
  }

  startRun(event = 'pull_request', more = {}) {
    const { sha, ref, repo } = this.pull.head;
    const run = {
      id: this.runs.length + 1,
      workflow_id: 1,
      path: '.github/workflows/gate.yml',
      event,
      status: 'in_progress',
      conclusion: null,
      head_sha: sha,
      head_branch: ref,
      head_repository: { ...repo },
      created_at: this.now(),
      ...more,
    };
    this.runs.push(run);
    return run;
  }

  /** Ends a job of a run. Like the runner, it makes annotations of the first ten notices, cut at 4,096 characters. */
  finishJob(run, passed, stdout) {
    const annotations = [...stdout.matchAll(/^::notice(?: title=([^,:]*)[^:]*)?::(.*)/gm)]
      .slice(0, 10)
      .map(([, title = '', message]) => ({ title: decodeURIComponent(title), message: message.slice(0, 4096) }));
    const [id, conclusion] = [++this.#ids, passed ? 'success' : 'failure'];
    const check_run_url = `${this.url}/repos/${REPOSITORY}/check-runs/${id}`;
    this.jobs.push({ id, run_id: run.id, conclusion, completed_at: this.now(), check_run_url, annotations });
    Object.assign(run, { status: 'completed', conclusion, updated_at: this.jobs.at(-1).completed_at });
  }

  comment(body, user = this.actor) {
    const comment = { id: ++this.#ids, body, user, updated_at: this.now() };
    this.comments.push(comment);
    return comment;
  }

  /** Answers a request with `[status, body, headers]`. */
  async respond(method, url, body, headers) {
    const line = `${method} ${decodeURIComponent(url.pathname).replace(`/repos/${REPOSITORY}`, '')}`;
    this.requests.push(line);
    return (await this.intercept(line, body)) ?? this.#answer(line, url, body, headers);
  }

  async #serve(request, response) {
    const body = Number(request.headers['content-length']) > 0 ? await json(request) : undefined;
    const url = new URL(request.url, this.url);
    const [status, content, headers] = await this.respond(request.method, url, body, request.headers);
    const raw = Buffer.isBuffer(content);
    response.writeHead(status, { 'content-type': raw ? 'application/vnd.github.raw' : 'application/json', ...headers });
    response.end(raw ? content : JSON.stringify(content));
  }

  #page(all, url, wrap = (page) => page) {
    const [size, page] = [Number(url.searchParams.get('per_page') ?? 30), Number(url.searchParams.get('page') ?? 1)];
    url.searchParams.set('page', page + 1);
    return [
      200,
      wrap(all.slice((page - 1) * size, page * size)),
      all.length > page * size ? { link: `<${url}>; rel="next"` } : {},
    ];
  }

  #readBlob(name) {
    const { status, stdout } = spawnSync('git', ['cat-file', 'blob', name], { cwd: this.origin, maxBuffer: 2 ** 28 });
    return status === 0 ? stdout : undefined;
  }

  #file(path, ref, accept) {
    const name = `${resolveRef(this.origin, ref)}:${path}`;
    if (!this.#blobs.has(name)) this.#blobs.set(name, this.#readBlob(name));
    const content = this.#blobs.get(name);
    if (!content) return NOT_FOUND;
    return accept.includes('raw') ? [200, content] : [200, { encoding: 'none', content: '' }];
  }

  #compare(base, head, url) {
    const sha = resolveRef(this.origin, base);
    const shared = sha === head ? sha : git(this.origin, 'merge-base', sha, head);
    // Listing the files is slow, and a request for a small page does not need them.
    const files = url.searchParams.has('per_page') ? undefined : this.#listFiles(sha, head);
    return [200, { base_commit: { sha }, merge_base_commit: { sha: shared }, files }];
  }

  #listParents(commit) {
    return (git(this.origin, 'rev-parse', `${commit}^@`).match(/\w+/g) ?? []).map((sha) => ({ sha }));
  }

  /** Runs git's plumbing as the token's account, with an index of its own. */
  #plumb(args, input) {
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, this.actor.login],
      [`GIT_${role}_EMAIL`, 'noreply@example.com'],
    ]);
    const env = {
      ...process.env,
      ...Object.fromEntries(identity),
      GIT_INDEX_FILE: join(this.origin, '.git/api-index'),
    };
    return execFileSync('git', args, { cwd: this.origin, env, input, encoding: 'utf8' }).trim();
  }

  #createTree({ base_tree, tree }) {
    this.#plumb(['read-tree', base_tree]);
    for (const { path, mode, content } of tree) {
      const blob = this.#plumb(['hash-object', '-w', '--stdin'], content);
      this.#plumb(['update-index', '--add', '--cacheinfo', mode, blob, path]);
    }
    return [201, { sha: this.#plumb(['write-tree']) }];
  }

  #describeCommit(sha) {
    const [tree, name, ...message] = git(this.origin, 'log', '-1', '--format=%T%n%an%n%B', sha).split('\n');
    return { sha, tree: { sha: tree }, author: { name }, message: message.join('\n'), parents: this.#listParents(sha) };
  }

  #updateBranch(branch, { sha, force }) {
    const tip = resolveRef(this.origin, branch);
    if (!force && git(this.origin, 'merge-base', tip, sha) !== tip)
      return [422, { message: 'Update is not a fast forward' }];
    git(this.origin, 'update-ref', `refs/heads/${branch}`, sha);
    git(this.origin, 'reset', '-q', '--hard');
    if (branch === this.pull.head.ref) this.pull.head.sha = sha;
    return [200, { object: { sha } }];
  }

  #listFiles(base = this.pull.base.ref, head = this.pull.head.sha) {
    const range = `${base}...${head}`;
    const names = git(this.origin, 'diff', '--name-only', range).match(/.+/g) ?? [];
    return names.map((filename) => ({
      filename,
      patch: /^@@.*/ms.exec(git(this.origin, 'diff', range, '--', filename))?.[0],
    }));
  }

  #answer(line, url, body, headers) {
    if (this.readOnly && !line.startsWith('GET')) return FORBIDDEN;
    if (body?.body?.length > 65_536) return [422, { message: 'Body is too long' }];
    const edit = (post) => (post ? [200, Object.assign(post, body, { updated_at: this.now() })] : NOT_FOUND);
    const routes = {
      'GET /contents/(.+)': (path) => this.#file(path, url.searchParams.get('ref'), headers.accept),
      'GET /compare/(.+)\\.\\.\\.(.+)': (base, head) => this.#compare(base, head, url),
      'GET /commits/(.+)': (sha) => [200, { parents: this.#listParents(sha) }],
      'GET /git/commits/(.+)': (sha) => [200, this.#describeCommit(sha)],
      'POST /git/trees': () => this.#createTree(body),
      'POST /git/commits': () => {
        const parents = body.parents.flatMap((sha) => ['-p', sha]);
        return [201, this.#describeCommit(this.#plumb(['commit-tree', body.tree, ...parents], body.message))];
      },
      'GET /git/ref/heads/(.+)': (branch) => [200, { object: { sha: resolveRef(this.origin, branch) } }],
      'PATCH /git/refs/heads/(.+)': (branch) => this.#updateBranch(branch, body),
      'GET /pulls/7/files': () => this.#page(this.#listFiles(), url),
      'GET /user': () => (this.actor.type === 'Bot' ? FORBIDDEN : [200, this.actor]),
      'GET /pulls/7': () => [200, this.pull],
      'GET /pulls': () => {
        const named = ({ head }) => `${head.repo.full_name.split('/')[0]}:${head.ref}` === url.searchParams.get('head');
        return this.#page([this.pull, ...this.otherPulls].filter(named), url);
      },
      'GET /issues/7/comments': () => this.#page(this.comments, url),
      'POST /issues/\\d+/comments': () => [201, this.comment(body.body)],
      'PATCH /issues/comments/(\\d+)': (id) => edit(this.comments.find((comment) => comment.id === Number(id))),
      'DELETE /issues/comments/(\\d+)': (id) => {
        this.comments = this.comments.filter((comment) => comment.id !== Number(id));
        return [204];
      },
      'POST /issues/comments/\\d+/reactions': () => [201, { id: 1, user: this.actor }],
      'GET /issues/7/events': () => this.#page(this.events, url),
      'DELETE /issues/7/labels/(.+)': (name) => [200, this.unlabel(this.actor.login, name)],
      'GET /labels/(.+)': (name) => (this.repositoryLabels.includes(name) ? [200, { name }] : NOT_FOUND),
      'POST /labels': () => [201, { id: this.repositoryLabels.push(body.name) }],
      'GET /collaborators/(.+)/permission': (login) => [200, { permission: this.permissions[login] ?? 'none' }],
      'GET /pulls/7/reviews': () => this.#page(this.reviews, url),
      'GET /orgs/(.+)/teams/(.+)/members': (organization, team) => {
        const members = this.teams[`${organization}/${team}`]?.map((login) => ({ login }));
        return members ? this.#page(members, url) : NOT_FOUND;
      },
      'GET /orgs/(.+)/teams/(.+)/memberships/(.+)': (organization, team, login) =>
        this.teams[`${organization}/${team}`]?.some((member) => member.toLowerCase() === login.toLowerCase())
          ? [200, { state: 'active' }]
          : NOT_FOUND,
      'GET /actions/runs': () => {
        const filters = Object.entries({ head_sha: 'head_sha', event: 'event', branch: 'head_branch' });
        const runs = this.runs.filter((run) =>
          filters.every(([name, field]) => [null, run[field]].includes(url.searchParams.get(name))),
        );
        return this.#page(runs.toReversed(), url, (page) => ({ total_count: runs.length, workflow_runs: page }));
      },
      'GET /actions/runs/(\\d+)': (id) => [200, this.runs[id - 1]],
      'POST /actions/runs/(\\d+)/rerun': (id) => {
        if (this.runs[id - 1].status !== 'completed') return [403, { message: 'This workflow is already running' }];
        if (Date.parse(this.now()) - Date.parse(this.runs[id - 1].created_at) > 30 * DAY * 1000)
          return [403, { message: 'Unable to retry this workflow run because it was created over a month ago' }];
        Object.assign(this.runs[id - 1], { status: 'queued', conclusion: null, run_started_at: this.now() });
        return [201, {}];
      },
      'GET /actions/runs/(\\d+)/jobs': (id) => {
        const all = this.jobs.filter((job) => job.run_id === Number(id));
        const jobs = url.searchParams.get('filter') === 'all' ? all : all.slice(-1);
        return this.#page(jobs, url, (page) => ({ total_count: jobs.length, jobs: page }));
      },
      'GET /check-runs/(\\d+)/annotations': (id) =>
        this.#page(this.jobs.find((job) => job.id === Number(id)).annotations, url),
      'GET /issues': () =>
        this.#page(
          this.issues.filter(({ state }) => state === 'open'),
          url,
        ),
      'POST /issues': () => [
        201,
        { number: this.issues.push({ ...body, number: this.issues.length + 20, state: 'open', user: this.actor }) },
      ],
      'PATCH /issues/(\\d+)': (number) => edit(this.issues.find((issue) => issue.number === Number(number))),
    };
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(line);
      if (match) return route(...match.slice(1));
    }
    return NOT_FOUND;
  }
}
