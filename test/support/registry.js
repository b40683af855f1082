import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { listen, read, scratch } from './run.js';

/** An npm registry and a Python index on loopback. `env` sends the package managers here, and nowhere else. */
export class Registry {
  #packuments = new Map();
  #files = new Map();
  /** If set, the status of every answer. */
  outage;

  static async start() {
    const registry = new Registry();
    const server = createServer((request, response) => registry.#answer(request, response));
    registry.url = `http://127.0.0.1:${await listen(server)}`;
    registry.env = {
      npm_config_registry: registry.url,
      npm_config_cache: scratch(),
      npm_config_userconfig: join(scratch(), '.npmrc'),
      npm_config_fetch_retries: '0',
      npm_config_update_notifier: 'false',
      PIP_INDEX_URL: `${registry.url}/simple`,
      PIP_CONFIG_FILE: '/dev/null',
      PIP_EXTRA_INDEX_URL: '',
      PIP_RETRIES: '0',
      PIP_NO_CACHE_DIR: '1',
      PIP_DISABLE_PIP_VERSION_CHECK: '1',
      UV_DEFAULT_INDEX: `${registry.url}/simple`,
      UV_NO_CACHE: '1',
      UV_HTTP_RETRIES: '0',
      UV_PYTHON_DOWNLOADS: 'never',
    };
    return registry;
  }

  /** `files` holds a `package.json`. */
  publish(files) {
    this.publishFolder(scratch(files));
  }

  publishFolder(folder) {
    const manifest = JSON.parse(read(folder, 'package.json'));
    const { name, version } = manifest;
    const args = ['-czf', '-', '--exclude', 'node_modules', basename(folder)];
    const tarball = execFileSync('tar', args, { cwd: dirname(folder), maxBuffer: 2 ** 28 });
    const path = `/${name}/-/${version}.tgz`;
    this.#files.set(path, tarball);
    const dist = { tarball: this.url + path, shasum: createHash('sha1').update(tarball).digest('hex') };
    const versions = { ...this.#packuments.get(`/${name}`)?.versions, [version]: { ...manifest, dist } };
    this.#packuments.set(`/${name}`, { name, 'dist-tags': { latest: version }, versions });
  }

  /** `files` is a project with the build backend of `pythonProject`. */
  publishWheel(files) {
    const out = scratch();
    execFileSync('python3', ['-c', 'import backend, sys; backend.build_wheel(sys.argv[1])', out], {
      cwd: scratch(files),
    });
    const [name] = readdirSync(out);
    this.#files.set(`/wheels/${name}`, readFileSync(join(out, name)));
  }

  #answer({ url }, response) {
    const path = decodeURIComponent(url);
    const project = /^\/simple\/([\w-]+)\/$/.exec(path)?.[1];
    const wheels = [...this.#files.keys()].filter((file) => file.startsWith(`/wheels/${project}-`));
    const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
    if (this.outage) return response.writeHead(this.outage).end();
    if (wheels.length > 0)
      return send('text/html', wheels.map((file) => `<a href="${file}">${file.slice(8)}</a>`).join('\n'));
    if (this.#packuments.has(path)) return send('application/json', JSON.stringify(this.#packuments.get(path)));
    if (this.#files.has(path)) return send('application/octet-stream', this.#files.get(path));
    return response.writeHead(404).end();
  }
}
