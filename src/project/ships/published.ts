import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, type Manifest, quote } from '../../core/model/index.js';
import { renderLog } from '../../core/report/index.js';
import { listFoldersAbove } from '../../files/index.js';
import {
  captureServer,
  createServerRedactor,
  createTempFolder,
  resolveOptions,
  type Server,
  type ServerOptions,
} from '../../mcp/index.js';
import { findConfigPath } from '../config/config.js';
import { DEFAULT_NAME } from '../config/files.js';
import type { Site } from './installer.js';
import { installNpm } from './npm.js';
import { installPython } from './python.js';
import { startInstalled } from './start.js';

const NPM_SPEC = /^npm:(?<spec>(?<name>(?:@\w[\w.-]*\/)?\w[\w.-]*)(?:@[\w^~<>=*][\w.+^~<>=*-]*)?)$/;
const PYPI_SPEC = /^pypi:(?<spec>(?<name>\w[\w.-]*)(?:\[[\w,.-]+\])?(?:(?:@|[=<>~]=)[\w.!+*-]+)?)$/;

function parseSpec(given: string): { name: string; spec: string } {
  const { name, spec } = (NPM_SPEC.exec(given) ?? PYPI_SPEC.exec(given))?.groups ?? {};
  if (name !== undefined && spec !== undefined) return { name, spec };
  throw new Failure(`${quote(given)} must have the form \`npm:NAME@VERSION\` or \`pypi:NAME==VERSION\``);
}

async function install(given: string, server: Server, print: Site['progress']): Promise<Server> {
  const { name, spec } = parseSpec(given);
  const site = { folder: createTempFolder().path, progress: () => print(`Installing ${quote(given)}.`) };
  const project = listFoldersAbove(server.cwd).find((folder) => existsSync(join(folder, 'package.json')));
  const installed = given.startsWith('npm:')
    ? await installNpm(name, [spec], [project ?? server.cwd], site)
    : await installPython(name, spec.replace('@', '=='), site);
  const command = [installed.findProgram(), ...(server.command ?? [])];
  return startInstalled(server, command, { [installed.root]: server.cwd }, site);
}

/**
 * Installs published packages, such as `npm:notes@1.0.0`, and lists what each one's server offers. `options.command`
 * holds the server's arguments. The servers start in turn, since they may share a port or a lock file.
 */
export async function capturePublished(
  specs: string[],
  options: ServerOptions,
  print: Site['progress'],
): Promise<Map<string, Manifest>> {
  for (const given of specs) parseSpec(given);
  const server = resolveOptions(DEFAULT_NAME, options);
  const fail = (given: string, problem: string, log: string[]): never => {
    for (const line of renderLog(given, log.map(createServerRedactor(server))).match(/.+/g) ?? []) print(line);
    throw new Failure(`${quote(given)}: ${problem}`);
  };
  print(`This installs and runs ${specs.map((given) => quote(given)).join(' and ')}, with your permissions.`);
  const installed = await Promise.all(
    specs.map(async (given) => {
      try {
        return [given, await install(given, server, print)] as const;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        return fail(given, error.message, error.serverText?.split('\n') ?? []);
      }
    }),
  );

  const manifests = new Map<string, Manifest>();
  for (const [given, started] of installed) {
    print(`Starting ${quote(given)}.`);
    const capture = await captureServer({ resolve: () => started }, { path: findConfigPath({}), mask: [] });
    const hint = "if it needs any, give the server's arguments after `--` and its variables with `--env`";
    if ('error' in capture) return fail(given, `${capture.error}; ${hint}`, capture.log);
    await capture.session.close();
    manifests.set(given, capture.manifest);
  }
  return manifests;
}
