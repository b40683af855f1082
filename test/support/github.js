import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { git, listen } from './run.js';

export const REPOSITORY = 'acme/reports';
const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const NOT_FOUND = [404, { message: 'Not Found' }];

/** A stand-in for GitHub's REST API on loopback, for one repository with one pull request. */
export class GitHub {
  comments = [];
  issues = [];
  events = [];
  runs = [];
  repositoryLabels = [];
  requests = [];
  permissions = { maintainer: 'write', triager: 'read' };
  pull = {
    number: 7,
    labels: [],
    base: { ref: 'main' },
    head: { ref: 'change', sha: '', repo: { full_name: REPOSITORY } },
  };
  readOnly = false;
  actor = BOT;
  /** May answer a request in the API's place, with `[status, body, headers]`. */
  intercept = () => undefined;
  #seconds = 0;
  #ids = 100;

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

  comment(body, user = this.actor) {
    const comment = { id: ++this.#ids, body, user, updated_at: this.now() };
    this.comments.push(comment);
    return comment;
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace(`/repos/${REPOSITORY}`, '')}`;
    const body = Number(request.headers['content-length']) > 0 ? await json(request) : undefined;
    this.requests.push(line);
    const [status, content, headers] =
      (await this.intercept(line, body)) ?? this.#answer(line, url, body, request.headers);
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

  #file(path, ref, accept) {
    try {
      const content = execFileSync('git', ['cat-file', 'blob', `${ref}:${path}`], {
        cwd: this.origin,
        stdio: 'pipe',
        maxBuffer: 2 ** 28,
      });
      return accept.includes('raw') ? [200, content] : [200, { encoding: 'none', content: '' }];
    } catch {
      return NOT_FOUND;
    }
  }

  #answer(line, url, body, headers) {
    if (this.readOnly && !line.startsWith('GET')) return [403, { message: 'Resource not accessible by integration' }];
    if (body?.body?.length > 65_536) return [422, { message: 'Body is too long' }];
    const edit = (post) => (post ? [200, Object.assign(post, body, { updated_at: this.now() })] : NOT_FOUND);
    const routes = {
      'GET /contents/(.+)': (path) => this.#file(path, url.searchParams.get('ref'), headers.accept),
      'GET /compare/(.+)\\.\\.\\.(.+)': (base, head) => [
        200,
        { merge_base_commit: { sha: git(this.origin, 'merge-base', base, head) } },
      ],
      'GET /commits/(.+)': (sha) => [200, { parents: [{ sha: git(this.origin, 'rev-parse', `${sha}^`) }] }],
      'GET /user': () =>
        this.actor.type === 'Bot' ? [403, { message: 'Resource not accessible by integration' }] : [200, this.actor],
      'GET /pulls/7': () => [200, this.pull],
      'GET /pulls': () => this.#page([this.pull], url),
      'GET /issues/7/comments': () => this.#page(this.comments, url),
      'POST /issues/7/comments': () => [201, this.comment(body.body)],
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
      'GET /actions/runs': () => {
        const runs = this.runs.filter((run) => run.head_sha === url.searchParams.get('head_sha'));
        return this.#page(runs, url, (page) => ({ total_count: runs.length, workflow_runs: page }));
      },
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
