import type { KeyObject } from 'node:crypto';
import type { Json } from '../core/model/index.js';
import { computeDigest, describeError, digestManifest, Failure, type ItemKind, sameJson } from '../core/model/index.js';
import { createServerScrub } from '../mcp/index.js';
import { type Config, loadConfig, signaturePath, today } from '../project/index.js';
import { FileWatcher } from './file-watcher.js';
import type { Journal, RulesFile } from './journal.js';
import { DriftTracker } from './pins/drift-tracker.js';
import { type LoadedSnapshot, loadSnapshot } from './pins/load.js';
import { Pins } from './pins/pins.js';
import type { Guarded } from './target.js';
import { createToolPolicy, type ToolPolicy } from './tool-policy.js';
import { addPinnedVariables } from './variables.js';

export const CAPABILITIES = ['tools', 'prompts', 'resources'] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** The rules are rebuilt daily, since a sunset takes effect at midnight UTC. */
const DAY_MS = 24 * 3600 * 1000;
/**
 * How often a failed reload is retried. The cause may go away with no change to the watched files, as when a file that
 * the new config names is created.
 */
const RETRY_MS = 10_000;

/** The pins and the policy that are in force at one moment. */
export interface Rules {
  pins: Pins;
  drift: DriftTracker;
  policy: ToolPolicy;
}

/** A summary of what the rules let the client see of one capability. If it changes, the client's list may have too. */
function describeView({ pins: { manifest, scrub }, policy }: Rules, capability: Capability): Json {
  const items = {
    tools: manifest.tools.filter((tool) => !policy.findBan(tool)),
    prompts: manifest.prompts,
    resources: [...manifest.resourceTemplates, ...manifest.apps],
  }[capability];
  return items.length > 0 ? [scrub.mask.map(String), ...items.map(({ name, digest }) => [name, digest])] : [];
}

/** Keeps the rules in step with the snapshot and the config on the disk. */
export class LiveRules {
  current: Rules;
  onChange?: (capability: Capability) => void;
  private config: Config;
  private readonly watcher: FileWatcher;
  private readonly firstPins: Pins;
  private readonly problems = new Map<RulesFile, string>();

  constructor(
    private readonly guarded: Guarded,
    private snapshot: LoadedSnapshot,
    private readonly key: KeyObject | undefined,
    private readonly journal: Journal,
  ) {
    this.config = guarded.config;
    this.current = this.buildRules(this.buildPins());
    this.firstPins = this.current.pins;
    this.watcher = new FileWatcher(
      () => ({ paths: this.listPaths(), periodMs: this.problems.size > 0 ? RETRY_MS : DAY_MS }),
      () => this.reload(),
    );
  }

  /** The rules as the files stand now. */
  async refresh(): Promise<Rules> {
    await this.watcher.catchUp();
    return this.current;
  }

  stopWatching(): void {
    this.watcher.stop();
  }

  /** Whether the guard started the server itself, and `live` is still what was pinned for this item at that time. */
  matchesPinFromStartup(kind: ItemKind, name: string, live: string | undefined): boolean {
    return this.guarded.server.command !== undefined && this.firstPins.find(kind, name)?.digest === live;
  }

  private listPaths(): string[] {
    const { snapshot } = this.guarded.target;
    const clients = this.config.fileSet.clients.map(({ path }) => path);
    return [this.config.path, ...clients, snapshot, ...(this.key ? [signaturePath(snapshot)] : [])];
  }

  private buildPins(): Pick<Rules, 'pins' | 'drift'> {
    const { manifest } = this.snapshot;
    const server = addPinnedVariables(this.guarded.server, manifest);
    return {
      pins: new Pins(manifest, createServerScrub(server, this.config, manifest)),
      drift: new DriftTracker(manifest, (mismatch) => this.journal.recordMismatch(mismatch)),
    };
  }

  private buildRules({ pins, drift }: Pick<Rules, 'pins' | 'drift'>): Rules {
    const policy = createToolPolicy({
      server: this.guarded.target.name,
      policy: this.config.settings.policy ?? {},
      day: today(),
      overHttp: this.guarded.server.url !== undefined,
    });
    return { pins, drift, policy };
  }

  private async readConfig(): Promise<Config> {
    const config = await loadConfig(this.guarded.options);
    // A missing config is an error, as it would lift the whole policy. Git briefly deletes a file when it rewrites it.
    if (this.config.fileSet.main && !config.fileSet.main) throw new Failure(`${config.path} does not exist`);
    if (!sameJson(config.targets[0]?.entry as Json, this.config.targets[0]?.entry as Json))
      this.journal.warn("the server's entry has changed; how the server is reached changes only with a restart");
    return config;
  }

  /** Each new problem is reported once. */
  private async tryReading<T>(file: RulesFile, reading: Promise<T>): Promise<T | undefined> {
    try {
      const content = await reading;
      this.problems.delete(file);
      return content;
    } catch (error) {
      const problem = describeError(error);
      if (this.problems.get(file) !== problem) this.journal.recordFailedReload(file, problem);
      this.problems.set(file, problem);
      return undefined;
    }
  }

  /**
   * Reloads each file independently, so that a new `policy.deny` applies even while a snapshot awaits its signature.
   */
  private async reload(): Promise<void> {
    const config = await this.tryReading('config', this.readConfig());
    const snapshot = await this.tryReading('snapshot', loadSnapshot(this.guarded.target, this.key, this.snapshot));
    const [before, digestsBefore] = [this.current, this.takeDigests()];
    this.config = config ?? this.config;
    // While the snapshot cannot be loaded, a new mask is not applied: it belongs with the new snapshot, not the old
    // pins.
    const repin = snapshot && (snapshot !== this.snapshot || `${this.config.mask}` !== `${before.pins.scrub.mask}`);
    this.snapshot = snapshot ?? this.snapshot;
    this.current = this.buildRules(repin ? this.buildPins() : before);

    const digests = this.takeDigests();
    if (!sameJson(digests, digestsBefore)) this.journal.recordReload(digests);
    for (const capability of CAPABILITIES) {
      if (!sameJson(describeView(before, capability), describeView(this.current, capability)))
        this.onChange?.(capability);
    }
  }

  private takeDigests(): { snapshot: string; config: string } {
    const { policy = {}, mask = [] } = this.config.settings;
    return {
      snapshot: digestManifest(this.snapshot.manifest),
      config: computeDigest({ policy: policy as Json, mask }),
    };
  }
}
