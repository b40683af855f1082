import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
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
  quote,
  SECTION_NAMES,
  sameJson,
  VERSION,
} from '../core/model/index.js';
import { createServerScrub, type Server } from '../mcp/index.js';
import {
  type AcceptedPins,
  type Config,
  describesServer,
  fitsCommand,
  hasCommandOrUrl,
  readConfig,
  readLaunch,
  readTerms,
  type Terms,
  today,
} from '../project/index.js';
import type { Details } from './audit/chain.js';
import type { GuardedServer } from './guard.js';
import type { Journal } from './journal.js';
import { Pins } from './pins.js';
import { type AccessPolicy, createAccessPolicy, findHiddenText } from './policy.js';
import type { LoadResult, PinSource, Version } from './source.js';
import { addVariables } from './variables.js';

export const CAPABILITIES = ['tools', 'prompts', 'resources'] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** The files are polled, because the system's events are lost when git or an editor replaces a file or its folder. */
const POLL_MS = 250;
/** The controls are rebuilt daily, since a sunset takes effect at midnight UTC. */
const DAY_MS = 24 * 3600 * 1000;
/** A failed reload is retried, since its cause may go away with no change to the watched files. */
const RETRY_MS = 10_000;

/** The pins and the policy that are in force at one moment. */
export interface Controls {
  pins: Pins;
  policy: AccessPolicy;
}

/** Whether the guard demands a signature, and the server is started or reached in another way than the signed one. */
export function isUnsigned(
  { settings, target: { written } }: GuardedServer,
  { launch = {} }: Terms,
  server: Server,
): boolean {
  if (settings.key.length === 0 || !hasCommandOrUrl(launch)) return false;
  if (describesServer(settings)) return !fitsCommand(launch, server, written?.origin.folder);
  return hasCommandOrUrl(server) && !isDeepStrictEqual(launch, readLaunch(written?.entry));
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

/** A summary of what the controls let a client see of one capability. If it changes, the client's list may have too. */
function describeView({ pins: { manifest, scrub }, policy }: Controls, capability: Capability): Json {
  const items = SECTION_NAMES.filter((section) => KINDS[section].capability === capability).flatMap((section) =>
    manifest[section].filter((item) => !policy.findBan(KINDS[section].kind, item)),
  );
  const pinned = items.length > 0 ? [scrub.mask.map(String), ...items.map(({ name, digest }) => [name, digest])] : [];
  return [policy.findShutOff() !== undefined, ...pinned];
}

function takeDigests({ manifest, terms, time }: AcceptedPins): Details {
  return { snapshot: digestManifest(manifest), config: computeDigest(terms as unknown as Json), signed: time };
}

/** Keeps the controls in step with their source and with the config on the disk. */
export class LiveControls {
  current: Controls;
  /** Each is told of a list that new controls have changed. */
  readonly listeners = new Set<(capability: Capability) => void>();
  private config: Config;
  private stamp?: string;
  private reloading?: Promise<void>;
  private readonly timer = setInterval(() => this.refresh(), POLL_MS).unref();
  private readonly problems = new Map<string, string>();
  private readonly warned = new Set<string>();

  constructor(
    private readonly guarded: GuardedServer,
    private readonly server: Server,
    private readonly source: PinSource,
    /** The snapshot and the terms in force. */
    public accepted: Version,
    private readonly journal: Journal,
  ) {
    this.config = guarded.config;
    this.current = { pins: this.buildPins(), policy: this.buildPolicy() };
  }

  /** Logs what is in force, and how it differs from what a guard on this machine used last. */
  async recordStart({ previous, problem }: LoadResult): Promise<void> {
    const { observe, pins, key } = this.guarded.settings;
    this.journal.record('start', {
      version: VERSION,
      mode: observe ? 'observe' : 'enforce',
      onDrift: this.onDrift,
      source: pins ? 'url' : key.length > 0 ? 'signed-file' : 'file',
      ...takeDigests(this.accepted),
      changes: await this.describeChanges(previous),
    });
    this.noteProblem('snapshot', problem);
  }

  /** The controls, with every change that was made to the files before this call. */
  async refresh(): Promise<Controls> {
    while (this.reloading) await this.reloading;
    const period = Math.floor(Date.now() / (this.problems.size > 0 ? RETRY_MS : DAY_MS));
    const stamp = `${period} ${this.source.countFetches?.()} ${this.listPaths().map(stampFile)}`;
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
    this.source.close?.();
  }

  private get onDrift(): string {
    return this.guarded.settings.onDrift ?? this.accepted.terms.onDrift ?? 'refuse';
  }

  private get watchesConfig(): boolean {
    return this.guarded.settings.pins === undefined || this.guarded.config.fileSet.main !== undefined;
  }

  private listPaths(): string[] {
    const { path, fileSet } = this.config;
    return [
      ...(this.watchesConfig ? [path, ...fileSet.clients.map((client) => client.path)] : []),
      ...this.source.paths,
    ];
  }

  private warnOnce(message: string): void {
    if (!this.warned.has(message)) this.journal.warn(message);
    this.warned.add(message);
  }

  private buildPins(): Pins {
    const { manifest, terms } = this.accepted;
    const server = addVariables(this.server, listPinnedVariables(manifest));
    const settings = { path: this.config.path, mask: terms.mask.map((source) => new RegExp(source, 'g')) };
    return new Pins(manifest, {
      server: this.guarded.target.name,
      patterns: { resources: terms.resources ?? [] },
      scrub: createServerScrub(server, settings, manifest),
      scrubAll: createServerScrub(server, settings),
      keepsDrift: this.onDrift === 'pin',
    });
  }

  /** The accepted policy stays in force beside the config's, so an unsigned config can only shut more off. */
  private buildPolicy(): AccessPolicy {
    const { manifest, terms, warning } = this.accepted;
    const server = this.guarded.target.name;
    const day = today();
    const hidden = findHiddenText(server, manifest, terms.policy, day);
    if (warning) this.warnOnce(warning);
    for (const item of hidden)
      this.warnOnce(`${quote(item)} violates \`hidden-text\`; \`driftgate check\` shows where`);
    return createAccessPolicy({
      server,
      policies: [terms.policy, readTerms(this.config, server, manifest).policy],
      hidden,
      isUnsigned: isUnsigned(this.guarded, terms, this.server),
      day,
      overHttp: this.server.url !== undefined,
    });
  }

  private async readConfig(): Promise<void> {
    const config = await readConfig(this.guarded.settings);
    // A missing config is an error, as it would lift the whole policy. Git briefly deletes a file when it rewrites it.
    if (this.config.fileSet.main && !config.fileSet.main) throw new Failure(`${config.path} does not exist`);
    const pickFixedKeys = ({ targets }: Config): Json =>
      ({ ...targets[0]?.entry, onDrift: null, resources: null }) as Json;
    if (!sameJson(pickFixedKeys(config), pickFixedKeys(this.config)))
      this.journal.warn("the server's entry has changed; how the server is reached changes only with a restart");
    this.config = config;
  }

  /** Reports each new problem once. */
  private noteProblem(file: 'config' | 'snapshot', reason: string | undefined): void {
    if (reason === undefined) this.problems.delete(file);
    if (reason === undefined || this.problems.get(file) === reason) return;
    this.problems.set(file, reason);
    this.journal.warn(`the old ${file} stays in force: ${reason}`);
    this.journal.record('reload-failed', { file, reason });
  }

  private async describeChanges(before: AcceptedPins | undefined): Promise<string | undefined> {
    if (!before || before === this.accepted) return undefined;
    return (await import('./changes.js')).describeChanges(this.guarded.target.name, before, this.accepted) || undefined;
  }

  private async reload(): Promise<void> {
    if (this.watchesConfig) this.noteProblem('config', await this.readConfig().then(() => undefined, describeError));
    const before = { ...this.current, accepted: this.accepted };
    const { accepted, problem } = await this.source.load(this.config, this.accepted);
    this.noteProblem('snapshot', problem);
    this.accepted = accepted;
    const samePins =
      accepted.manifest === before.pins.manifest && isDeepStrictEqual(accepted.terms, before.accepted.terms);
    this.current = { pins: samePins ? before.pins : this.buildPins(), policy: this.buildPolicy() };

    const digests = takeDigests(accepted);
    if (!isDeepStrictEqual(digests, takeDigests(before.accepted))) {
      this.journal.warn('the new snapshot or config is now in force');
      this.journal.record('reloaded', { ...digests, changes: await this.describeChanges(before.accepted) });
    }
    for (const capability of CAPABILITIES) {
      if (sameJson(describeView(before, capability), describeView(this.current, capability))) continue;
      for (const listener of this.listeners) listener(capability);
    }
  }
}
