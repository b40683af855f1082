// From a file in `ships` to the server that its users start.

import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure, quote, remember } from '../../core/model/index.js';
import { listFoldersAbove } from '../../files/index.js';
import { createTempFolder, type Server, type TempFolder } from '../../mcp/index.js';
import { parsePackageCommand } from '../config/external.js';
import { describeLaunch } from '../config/launch.js';
import type { ListedEntry } from '../config/settings.js';
import { fillKnownVariables } from '../config/variables.js';
import { applyClientEntry, isPlugin, readClientEntries } from './client-file.js';
import { type InstalledPackage, PackageFault, type Site, type Source } from './installer.js';
import { installNpmProject } from './npm.js';
import { readPackage } from './npm-workspace.js';
import { installPythonProject, normalizeName, readProjectName, readToml } from './python.js';
import { splitAtScript, startInstalled } from './start.js';

const MANIFESTS = ['package.json', 'pyproject.toml'];

/** The manifest of the package that a command such as `npx -y notes` fetches, if it is in or above one of `folders`. */
async function findOwnPackage(command: string[], folders: string[]): Promise<string | undefined> {
  const fetched = parsePackageCommand(command);
  if (fetched?.registry !== 'npm' && fetched?.registry !== 'pypi') return undefined;
  const isNpm = fetched.registry === 'npm';
  for (const folder of folders.flatMap(listFoldersAbove)) {
    const path = join(folder, isNpm ? 'package.json' : 'pyproject.toml');
    if (!existsSync(path)) continue;
    const isOwn = isNpm
      ? (await readPackage(folder)).content.name === fetched.name
      : normalizeName(String(readProjectName(await readToml(path)))) === normalizeName(fetched.name);
    if (isOwn) return path;
  }
  return undefined;
}

/** The absolute path of the script that a server's command runs, and the arguments after it. */
async function locateScript(cwd: string, command: string[] = []): Promise<{ script: string; args: string[] }> {
  const [script = '', ...args] = await splitAtScript(command, cwd);
  return { script: resolve(cwd, script), args };
}

/** Whether a client's entry runs the script of `server`, or fetches its package. */
export async function startsServer(entry: ListedEntry, server: Server): Promise<boolean> {
  const { folder } = entry.origin;
  const command = describeLaunch(entry.entry).command?.map((word) => fillKnownVariables(word, folder));
  if (!command) return false;
  const cwd = resolve(folder, fillKnownVariables(entry.entry.cwd ?? '.', folder));
  const [own, other] = await Promise.all([locateScript(server.cwd, server.command), locateScript(cwd, command)]);
  return own.script === other.script || Boolean(await findOwnPackage(command, [dirname(own.script), server.cwd]));
}

/** The entry of this server in a client's file: the one of its name, or one that starts it, or else the only one. */
async function findClientEntry(path: string, server: Server): Promise<ListedEntry | undefined> {
  const entries = await readClientEntries(path);
  const named = entries.find(({ raw }) => raw.name === server.name);
  if (named || entries.length === 1) return named ?? entries[0];
  for (const entry of entries) if (await startsServer(entry, server)) return entry;
  return undefined;
}

/** The packages of one checkout, each installed once, however many servers it holds. */
export class Shipments {
  private readonly installations = new Map<string, Promise<[InstalledPackage, Site]>>();
  private readonly folders: TempFolder[] = [];

  /** `turn` resolves when the checkout's own servers are closed. */
  constructor(
    private turn: Promise<unknown>,
    readonly progress: Site['progress'],
  ) {}

  /** Packs and installs what the file at `path` needs, and returns `server` as that file has its users start it. */
  async prepare(path: string, server: Server): Promise<Server> {
    if (!existsSync(path)) throw new PackageFault('start', 'the file does not exist');
    const { script, args } = await locateScript(server.cwd, server.command);
    if (MANIFESTS.includes(basename(path))) return this.install(path, server, script, args);

    const entry = await findClientEntry(path, server).catch((error) => {
      if (!(error instanceof Failure)) throw error;
      throw Object.assign(new PackageFault('start', 'the file is not valid'), { serverText: error.message });
    });
    if (!entry) throw new PackageFault('start', `the file has no entry for ${quote(server.name)}`);
    const listed = applyClientEntry(server, entry);
    const command = listed.command ?? [];
    // The release on the registry is older than the checkout, so the next one stands in for it.
    const own = await findOwnPackage(command, [dirname(script), server.cwd, dirname(path)]);
    const fetched = parsePackageCommand(command);
    if (own && fetched) return this.install(own, listed, script, fetched.serverArgs, fetched.program);
    if (!isPlugin(path) || entry.entry.cwd !== undefined) return listed;
    const cwd = this.createSite().folder;
    return { ...listed, cwd, aliases: { [cwd]: server.cwd } };
  }

  /** Runs work that must have the checkout, or a server's port, to itself. */
  takeTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = Promise.allSettled([this.turn]).then(work);
    this.turn = done;
    return done;
  }

  /** `text` without the temporary folders, which differ from run to run. */
  hideFolders(text: string): string {
    return this.folders.reduce((rest, { path }) => rest.replaceAll(path, '.'), text);
  }

  /** Waits for what is still being installed, and removes all of it. */
  async remove(): Promise<void> {
    await Promise.allSettled(this.installations.values());
    for (const folder of this.folders) folder.remove();
  }

  private createSite(): Site {
    const folder = createTempFolder();
    this.folders.push(folder);
    return { folder: folder.path, progress: this.progress };
  }

  /** `name` is that of the package's program, if one is asked for. */
  private async install(path: string, server: Server, script: string, args: string[], name?: string): Promise<Server> {
    const [program = ''] = server.command ?? [];
    const source: Source = {
      folder: dirname(path),
      program: /[\\/]/.test(program) ? resolve(server.cwd, program) : program,
      script,
      takeTurn: (build) => this.takeTurn(build),
    };
    const [installed, site] = await remember(this.installations, path, async () => {
      const site = this.createSite();
      return [await (basename(path) === 'package.json' ? installNpmProject : installPythonProject)(source, site), site];
    });
    const command = [installed.findProgram(name, script), ...args];
    return startInstalled(server, command, { [installed.root]: source.folder }, site);
  }
}
