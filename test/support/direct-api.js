import { afterAll, vi } from 'vitest';
import { ApiError } from '../../src/github/index.ts';
import { REPOSITORY } from './github.js';

/** The stand-in's routes as an `Api`, with no HTTP and no retries in between. */
export function connect(github, intercept = () => {}) {
  async function send(method, path, body, query = {}) {
    const url = new URL(path, 'http://127.0.0.1');
    for (const [name, value] of Object.entries({ ...query, per_page: 1000 }))
      if (value) url.searchParams.set(name, value);
    const answer = (await intercept(`${method} ${path}`)) ?? (await github.respond(method, url, body, {}));
    const [status, content, headers = {}] = answer;
    if (status < 400) return structuredClone(content);
    throw new ApiError(Object.assign(new Error(content.message), { response: { status, headers } }), path);
  }
  return {
    send,
    get: async (shape, path, query) => shape.parse(await send('GET', path, undefined, query)),
    async list(shape, path, query) {
      const page = await send('GET', path, undefined, query);
      return (page.workflow_runs ?? page.jobs ?? page).map((one) => shape.parse(one));
    },
  };
}

/** Keeps what `@actions/core` prints out of the tests' output. Returns a function that empties and returns it. */
export function captureLog() {
  let log = '';
  vi.stubEnv('GITHUB_REPOSITORY', REPOSITORY);
  const writing = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    log += text;
    return true;
  });
  afterAll(() => writing.mockRestore());
  return () => {
    const taken = log;
    log = '';
    return taken;
  };
}
