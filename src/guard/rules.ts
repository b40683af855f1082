import type { KeyObject } from 'node:crypto';
import { statSync } from 'node:fs';
import {
  computeDigest,
  describeError,
  digestManifest,
  Failure,
  findPlaceholders,
  type Json,
  KINDS,
  listItemsWithKind,
  type Manifest,
  parseSnapshot,
  SECTION_NAMES,
  sameJson,
} from '../core/model/index.js';
import { readIfPresent } from '../files/index.js';
import { createServerScrub, type Server } from '../mcp/index.js';
import { type Config, checkSignature, readConfig, signaturePath, type Target, today } from '../project/index.js';
import type { Guarded } from './guard.js';
import type { Journal } from './journal.js';
import { Pins } from './pins.js';
import { createToolPolicy, type ToolPolicy } from './policy.js';

export const CAPABILITIES = ['tools', 'prompts', 'resources'] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** The files are polled, because the system's events are lost when git or an editor replaces a file or its folder. */
const POLL_MS = 250;
/** The rules are rebuilt daily, since a sunset takes effect at midnight UTC. */
const DAY_MS = 24 * 3600 * 1000;
/** A failed reload is retried, since its cause may go away with no change to the watched files. */
const RETRY_MS = 10_000;

/** The pins and the policy that are in force at one moment. */
export interface Rules {
  pins: Pins;
  policy: ToolPolicy;
}

interface LoadedSnapshot {
  text: string;
  manifest: Manifest;
  /** The config that goes with it. Under `--key`, this is the last one that was signed. */
  config: Config;
  warning?: string;
}

/** Reads a server's snapshot, and with `key` demands a good signature. An unchanged text is not parsed again. */
export async function loadSnapshot(
  config: Config,
  { name, snapshot: path }: Target,
  key: KeyObject | undefined,
  known?: LoadedSnapshot,
): Promise<LoadedSnapshot> {
  const text = await readIfPresent(path);
  if (text === undefined) {
    throw new Failure(
      `there is no snapshot at ${path}; run \`driftgate snapshot\`, and give the guard \`--config\` with an absolute path`,
    );
  }
  const manifest = text === known?.text ? known.manifest : parseSnapshot(text, path);
  const { fault, warning } = key ? await checkSignature({ config, name, path, manifest }, key) : {};
  if (fault) throw new Failure(`${fault}; sign it with \`driftgate sign\``);
  // A signature from before 2.0 vouches for no policy, so it cannot replace the one that is in force.
  return { text, manifest, config: warning && known ? known.config : config, warning };
}

/** Adds these variables of the environment to the values that the guard hides. */
export function addVariables(server: Server, names: string[]): Server {
  const found = names.flatMap((name) => {
    const value = process.env[name];
    return value && !Object.hasOwn(server.env, name) ? [[name, value]] : [];
  });
  return { ...server, variables: { ...Object.fromEntries(found), ...server.variables } };
}

/** The variables that a manifest's placeholders name. */
function listPinnedVariables(manifest: Manifest): string[] {
  const texts = listItemsWithKind(manifest).map(([, { name, definition }]) => [name, definition]);
  return [...findPlaceholders(texts)].flatMap((one) => /^<secret:(.*)>$/.exec(one)?.[1]?.split('|') ?? []);
}

/** A text that changes with the file. */
function stampFile(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'absent';
  } catch {
    return 'unreadable';
  }
}

/** A summary of what the rules let a client see of one capability. If it changes, the client's list may have too. */
function describeView({ pins: { manifest, scrub }, policy }: Rules, capability: Capability): Json {
  const items = SECTION_NAMES.filter((section) => KINDS[section].capability === capability).flatMap((section) =>
    manifest[section].filter((item) => section !== 'tools' || !policy.findBan(item)),
  );
  return items.length > 0 ? [scrub.mask.map(String), ...items.map(({ name, digest }) => [name, digest])] : [];
}

/** Keeps the rules in step with the snapshot and the config on the disk. */
export class LiveRules {
  current: Rules;
  /** Each is told of a list that new rules have changed. */
  readonly listeners = new Set<(capability: Capability) => void>();
  private config: Config;
  private stamp?: string;
  private reloading?: Promise<void>;
  private readonly timer = setInterval(() => this.refresh(), POLL_MS).unref();
  private readonly problems = new Map<string, string>();

  constructor(
    private readonly guarded: Guarded,
    private readonly server: Server,
    private snapshot: LoadedSnapshot,
    private readonly key: KeyObject | undefined,
    private readonly journal: Journal,
  ) {
    this.config = guarded.config;
    this.current = { pins: this.buildPins(), policy: this.buildPolicy() };
  }

  /** The rules, with every change that was made to the files before this call. */
  async refresh(): Promise<Rules> {
    while (this.reloading) await this.reloading;
    const period = Math.floor(Date.now() / (this.problems.size > 0 ? RETRY_MS : DAY_MS));
    const stamp = `${period} ${this.listPaths().map(stampFile)}`;
    if (stamp === this.stamp) return this.current;
    this.stamp = stamp;
    this.reloading = this.reload().finally(() => {
      this.reloading = undefined;
    });
    await this.reloading;
    return this.current;
  }

  stopWatching(): void {
    clearInterval(this.timer);
  }

  private listPaths(): string[] {
    const { snapshot } = this.guarded.target;
    const clients = this.config.fileSet.clients.map(({ path }) => path);
    return [this.config.path, ...clients, snapshot, ...(this.key ? [signaturePath(snapshot)] : [])];
  }

  private buildPins(): Pins {
    const { manifest, config } = this.snapshot;
    const server = addVariables(this.server, listPinnedVariables(manifest));
    return new Pins(manifest, {
      server: this.guarded.target.name,
      patterns: server,
      scrub: createServerScrub(server, config, manifest),
      scrubAll: createServerScrub(server, config),
      keepsDrift: this.guarded.settings.onDrift === 'pin',
    });
  }

  /** Under `--key` the signed policy stays in force beside an unsigned one, which can therefore only shut more off. */
  private buildPolicy(): ToolPolicy {
    const configs = new Set([this.key ? this.snapshot.config : this.config, this.config]);
    return createToolPolicy({
      server: this.guarded.target.name,
      policies: [...configs].map(({ settings }) => settings.policy ?? {}),
      day: today(),
      overHttp: this.server.url !== undefined,
    });
  }

  private async readConfig(): Promise<Config> {
    const config = await readConfig(this.guarded.settings);
    // A missing config is an error, as it would lift the whole policy. Git briefly deletes a file when it rewrites it.
    if (this.config.fileSet.main && !config.fileSet.main) throw new Failure(`${config.path} does not exist`);
    if (!sameJson(config.targets[0]?.entry as Json, this.config.targets[0]?.entry as Json))
      this.journal.warn("the server's entry has changed; how the server is reached changes only with a restart");
    return config;
  }

  /** Each new problem is reported once. */
  private async tryReading<T>(file: 'config' | 'snapshot', reading: Promise<T>): Promise<T | undefined> {
    try {
      const content = await reading;
      this.problems.delete(file);
      return content;
    } catch (error) {
      const reason = describeError(error);
      if (this.problems.get(file) === reason) return undefined;
      this.problems.set(file, reason);
      this.journal.warn(`the old ${file} stays in force: ${reason}`);
      this.journal.record('reload-failed', { file, reason });
      return undefined;
    }
  }

  /** A new `policy.deny` applies even while the snapshot cannot be loaded. A new `mask` waits for its snapshot. */
  private async reload(): Promise<void> {
    const config = (await this.tryReading('config', this.readConfig())) ?? this.config;
    const { target } = this.guarded;
    const snapshot = await this.tryReading('snapshot', loadSnapshot(config, target, this.key, this.snapshot));
    const [before, digestsBefore] = [this.current, this.takeDigests()];
    if (snapshot?.warning && !this.snapshot.warning) this.journal.warn(snapshot.warning);
    this.config = config;
    this.snapshot = snapshot ?? this.snapshot;
    const samePins =
      this.snapshot.manifest === before.pins.manifest && `${this.snapshot.config.mask}` === `${before.pins.scrub.mask}`;
    this.current = { pins: samePins ? before.pins : this.buildPins(), policy: this.buildPolicy() };

    const digests = this.takeDigests();
    if (!sameJson(digests, digestsBefore)) {
      this.journal.warn('the new snapshot or config is now in force');
      this.journal.record('reloaded', digests);
    }
    for (const capability of CAPABILITIES) {
      if (sameJson(describeView(before, capability), describeView(this.current, capability))) continue;
      for (const listener of this.listeners) listener(capability);
    }
  }

  /** Under `--key`, an unsigned config does not count as taken up. */
  private takeDigests(): { snapshot: string; config: string } {
    const { policy = {}, mask = [] } = (this.key ? this.snapshot.config : this.config).settings;
    return {
      snapshot: digestManifest(this.snapshot.manifest),
      config: computeDigest({ policy: policy as Json, mask }),
    };
  }
}
