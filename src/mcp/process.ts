import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { Failure, getErrorCode, quote } from '../core/model/index.js';
import { displayPath } from '../files/index.js';
import type { ChannelOptions } from './channel.js';
import { createServerRedactor } from './secrets/find.js';
import type { Server } from './server.js';

/** What MCP clients pass to a server by default. */
const CLIENT_DEFAULTS =
  process.platform === 'win32'
    ? /^(?:APPDATA|COMSPEC|HOME(?:DRIVE|PATH)|LOCALAPPDATA|PATH(?:EXT)?|PROCESSOR_ARCHITECTURE|PROGRAM(?:DATA|FILES|FILES\(X86\)|W6432)|SYSTEM(?:DRIVE|ROOT)|TEMP|USER(?:NAME|PROFILE)|WINDIR)$/i
    : /^(?:HOME|LOGNAME|PATH|SHELL|TERM|USER)$/;
/** The Python that `actions/setup-python` installs finds its shared library through this variable. */
const LIBRARIES = /^LD_LIBRARY_PATH$/;
const PROXIES = /^(?:https?|all|no)_proxy$|^NODE_USE_ENV_PROXY$/i;
const CERTIFICATES =
  /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|npm_config_cafile)$/i;
const PACKAGE_CACHES =
  /^(?:npm_config_(?:cache|registry)|XDG_CACHE_HOME|(?:UV|PIP)_(?:CACHE_DIR|INDEX_URL)|UV_(?:DEFAULT_INDEX|PYTHON_INSTALL_DIR)|YARN_CACHE_FOLDER|COREPACK_HOME|GO(?:MODCACHE|CACHE|PATH|PROXY)|(?:CARGO|RUSTUP)_HOME)$/i;

/** The variables that a booted server inherits. Few, so that a laptop and CI agree and a job's token stays out. */
function minimalEnvironment(): NodeJS.ProcessEnv {
  const passed = [CLIENT_DEFAULTS, LIBRARIES, PROXIES, CERTIFICATES, PACKAGE_CACHES];
  const names = Object.keys(process.env).filter((name) => passed.some((pattern) => pattern.test(name)));
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

/** The processes below `pid`, where the system tells (Linux). One of them may have left the process group. */
export function findDescendants(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [])
      .flatMap((child) => [Number(child), ...findDescendants(Number(child))]);
  } catch {
    return [];
  }
}

/** Signals the process group that `leader` leads, and the `others` too. Windows can only end a tree outright. */
export function signalTree(leader: number, others: readonly number[], signal: NodeJS.Signals): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
    return;
  }
  for (const pid of [-leader, ...others]) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already.
    }
  }
}

/** How long a server may take to exit after the end of its input, and then after SIGTERM. */
const GRACE_MS = { input: 5_000, term: 2_000 };
/** Once this process is signalled. Its client sends SIGKILL one or two seconds later, and the server must be signalled first. */
const SIGNALLED_MS = { input: 700, term: 1_100 };
/** After a capture, where the server has nothing to save. */
const CAPTURE_MS = { input: 0, term: 400 };
/** How long the last output of an ended process is waited for, when a child of its own holds the pipes open. */
export const DRAIN_MS = 200;

const running = new Set<ServerProcess>();
/** Each clean-up, with the form of it to use while this process can still wait. */
const cleanUps = new Map<() => void, () => unknown>();
/** Resolves at the first signal to this process. */
let interrupted: Promise<void> | undefined;
let ownsProcess = false;

/**
 * Lets driftgate handle this process's signals and exit, from the first server that it boots. The command line and the
 * action call this. The library does not, since the process is its host's.
 */
export function stopServersOnExit(): void {
  ownsProcess = true;
}

export async function stopAll(): Promise<void> {
  await Promise.all([...running].map((server) => server.stop()));
}

/** Servers run in process groups of their own, so Ctrl-C reaches only this process, which must end them. */
function watchForExit(): Promise<void> {
  process.on('exit', () => {
    for (const server of running) server.signal('SIGKILL');
    for (const cleanUp of [...cleanUps.keys()].reverse()) cleanUp();
  });
  let signals = 0;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, async () => {
        resolve();
        if (++signals === 1 && [...running].some(({ graceful }) => graceful)) await stopAll();
        process.exit(128 + constants.signals[signal]);
      });
    }
  });
}

/** Runs `cleanUp` when this process exits or is signalled, unless the returned function has run it before. */
export function cleanUpAtExit(cleanUp: () => void, faster: () => unknown = cleanUp): () => void {
  if (ownsProcess) interrupted ??= watchForExit();
  cleanUps.set(cleanUp, faster);
  return () => {
    if (cleanUps.delete(cleanUp)) cleanUp();
  };
}

/** The message appears in the pull request comment, so it omits a program name that may be a secret (`TOKEN=abc`). */
function explainSpawnError(server: Server, program: string, error: unknown): string {
  const redact = createServerRedactor(server);
  const [variable] = Object.entries(server.env).find((pair) => pair.join().includes('\0')) ?? [];
  if (variable !== undefined) return `the variable ${quote(variable)} holds a NUL character`;
  if ([server.cwd, server.command].join().includes('\0')) return 'its command or `cwd` holds a NUL character';
  const folder = quote(redact(displayPath(server.cwd)));
  if (!existsSync(server.cwd)) return `the folder ${folder} does not exist`;
  if (!statSync(server.cwd).isDirectory()) return `its \`cwd\`, ${folder}, is a file and not a folder`;
  if (getErrorCode(error) === 'E2BIG') return 'its arguments and variables are longer than the system allows';
  if (/^\w+=/.test(program))
    return 'the command starts with a variable, and no shell runs it; put the variable in `env`';
  const name = /^[\w.~:@/\\-]+$/.test(program) ? quote(redact(program)) : 'the program';
  return getErrorCode(error) === 'ENOENT' ? `${name} was not found` : `${name} cannot be run (${getErrorCode(error)})`;
}

interface ProcessExit {
  /** Completes the sentence "the server …". */
  how: string;
  started: boolean;
  clean: boolean;
}

/** A server's process and all that it starts. */
export class ServerProcess {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<ProcessExit>;
  readonly graceful: boolean;
  private readonly descendants = new Set<number>();
  /** Resolves once no process holds the server's output open. A launcher's child can do so after the launcher exits. */
  private readonly closed: Promise<unknown>;
  private stopping?: Promise<void>;

  constructor(
    private readonly server: Server,
    [program = '', ...args]: string[],
    { environment = minimalEnvironment(), graceful = false }: Pick<ChannelOptions, 'environment' | 'graceful'>,
  ) {
    if (ownsProcess) interrupted ??= watchForExit();
    const env = { ...environment, ...server.env };
    const options = { cwd: server.cwd, env, detached: process.platform !== 'win32', windowsHide: true };
    try {
      this.child = spawn(program, args, options) as ChildProcessWithoutNullStreams;
    } catch (error) {
      throw new Failure(`the server could not be started: ${explainSpawnError(server, program, error)}`);
    }
    const { child } = this;
    this.graceful = graceful;
    running.add(this);
    // A write to a process that has ended fails; `ended` tells why.
    child.stdin.on('error', () => {});
    this.closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => {
        const how = `could not be started: ${explainSpawnError(server, program, error)}`;
        resolve({ how, started: false, clean: false });
      });
      child.on('exit', (code, signal) => {
        const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
        const ending = { how, started: true, clean: code === 0 };
        child.on('close', () => resolve(ending));
        setTimeout(resolve, DRAIN_MS, ending).unref();
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.noteDescendants();
    const { pid } = this.child;
    // Windows soon gives the id of an ended process to another. Elsewhere the id is kept for as long as its group lives.
    if (pid !== undefined && (this.isAlive || process.platform !== 'win32'))
      signalTree(pid, [...this.descendants], signal);
  }

  stop(): Promise<void> {
    this.stopping ??= (async () => {
      if (this.graceful && this.server.url === undefined) {
        this.noteDescendants();
        this.child.stdin.end();
        await this.waitForExit('input');
      }
      this.signal('SIGTERM');
      this.child.stdin.end();
      await this.waitForExit('term');
      this.signal('SIGKILL');
      await this.ended;
      running.delete(this);
    })();
    return this.stopping;
  }

  private get isAlive(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Records the descendants while the process is alive, since they cannot be found after it exits. */
  private noteDescendants(): void {
    const { pid } = this.child;
    if (pid === undefined || !this.isAlive) return;
    for (const descendant of findDescendants(pid)) this.descendants.add(descendant);
  }

  private async waitForExit(after: keyof typeof GRACE_MS): Promise<void> {
    const wait = (limits: typeof GRACE_MS): Promise<void> => sleep(limits[after], undefined, { ref: false });
    const limits = [wait(this.graceful ? GRACE_MS : CAPTURE_MS)];
    if (this.graceful && interrupted) limits.push(interrupted.then(() => wait(SIGNALLED_MS)));
    await Promise.race([this.graceful && after === 'term' ? this.closed : this.ended, ...limits]);
  }
}

/** Ends the servers, waits until all output is out, and exits without waiting for idle connections. */
export async function exitWith(status: number): Promise<never> {
  await stopAll();
  for (const cleanUp of [...cleanUps.values()].reverse()) await cleanUp();
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(status);
}
