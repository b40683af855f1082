import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, type Manifest, quote } from '../../core/model/index.js';
import { captureServer, createTempFolder, resolveOptions, type ServerOptions } from '../../mcp/index.js';
import { findConfigPath } from '../config/config.js';
import { listAncestors, type Site } from './installer.js';
import { installNpm } from './npm.js';
import { installPython } from './python.js';
import { startInstalled } from './start.js';

const NPM_SPEC = /^npm:(?<spec>(?<name>(?:@\w[\w.-]*\/)?\w[\w.-]*)(?:@[\w^~<>=*][\w.+^~<>=*-]*)?)$/;
const PYPI_SPEC = /^pypi:(?<spec>(?<name>\w[\w.-]*)(?:\[[\w,.-]+\])?(?:[=<>~]=[\w.!+*-]+)?)$/;

function parseSpec(given: string): { name: string; spec: string } {
  const { name, spec } = (NPM_SPEC.exec(given) ?? PYPI_SPEC.exec(given))?.groups ?? {};
  if (name !== undefined && spec !== undefined) return { name, spec };
  throw new Failure(`${quote(given)} must have the form \`npm:NAME@VERSION\` or \`pypi:NAME==VERSION\``);
}

/**
 * Installs published packages, such as `npm:notes@1.0.0`, and lists what each one's server offers. `options.command`
 * holds the server's arguments. The servers start in turn, since they may share a port or a lock file.
 */
export async function capturePublished(
  specs: string[],
  options: ServerOptions,
  progress: Site['progress'],
): Promise<Manifest[]> {
  const packages = specs.map((given) => ({ given, ...parseSpec(given) }));
  const server = resolveOptions('server', { ...options, command: options.command ?? [] });
  progress(`This installs and runs ${specs.map((spec) => quote(spec)).join(' and ')}, with your permissions.`);
  const projectRoot = listAncestors(server.cwd).find((folder) => existsSync(join(folder, 'package.json')));
  const installing = packages.map(async ({ given, name, spec }) => {
    const site = { folder: createTempFolder().path, progress: () => progress(`Installing ${quote(given)}.`) };
    const installed = given.startsWith('npm:')
      ? installNpm(name, [spec], [projectRoot ?? server.cwd], site)
      : installPython(name, spec, site);
    return startInstalled(server, server.command ?? [], await installed.catch(nameSource(given)), server.cwd, site);
  });

  const manifests: Manifest[] = [];
  for (const [at, installed] of (await Promise.all(installing)).entries()) {
    progress(`Starting ${quote(specs[at])}.`);
    const capture = await captureServer({ resolve: () => installed }, { path: findConfigPath({}), mask: [] });
    if ('error' in capture) {
      const hint = "give the server's arguments after `--`, and its variables with `--env`";
      const failure = new Failure(`${quote(specs[at])}: ${capture.error}; ${hint}`);
      throw Object.assign(failure, { serverText: capture.log.join('\n') });
    }
    await capture.session.close();
    manifests.push(capture.manifest);
  }
  return manifests;
}

function nameSource(given: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Failure) error.message = `${quote(given)}: ${error.message}`;
    throw error;
  };
}
