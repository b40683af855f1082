// Holds a session's skills to their pins, by reading what the server really serves.

import {
  buildEnvelope,
  buildSkill,
  Failure,
  findSkillSettings,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  listEntries,
  own,
  type Scrub,
  type ServedSkill,
  SKILL_FILE,
} from '../core/model/index.js';
import type { Journal } from './journal.js';
import type { Comparison, Pins } from './pins.js';
import type { Upstream } from './upstream.js';

interface PinnedSkill {
  root: string;
  definition: JsonObject;
  /** The URIs of its files, without `SKILL.md`. */
  files: string[];
}

/** A server may take many spellings for one URI, so all of them count as lying in a skill. Only the pinned one passes. */
function simplifyUri(uri: string): string {
  const decoded = uri.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const path = decoded.replaceAll('\\', '/').replace(/[?#].*/s, '');
  return (URL.canParse(path) ? new URL(path).href : path).toLowerCase().replace(/\/+/g, '/').replace(/\/$/, '');
}

/** A URI and the folders that it lies in, the innermost first. */
function listFolders(uri: string): string[] {
  const steps = uri.split('/', LIMITS.depth);
  return steps.map((_, at) => steps.slice(0, steps.length - at).join('/'));
}

const findRoot = (uri: string): string => uri.replace(/\/SKILL\.md$/i, '');

export class SkillCheck {
  /** By the simplified URI of their folders. */
  private pinned = new Map<string, PinnedSkill>();
  /** The URIs of all pinned files, and of the folders that they lie in. */
  private pinnedUris = new Set<string>();
  private pins!: Pins;
  /** The folders of the skills that the server has shown in this session, by their simplified URIs. */
  private readonly seen = new Map<string, string>();
  /** The extension's settings, once the server has declared it in this session. */
  settings?: Json;

  constructor(
    private readonly upstream: Upstream,
    private readonly journal: Journal,
  ) {}

  usePins(pins: Pins): this {
    if (pins === this.pins) return this;
    this.pins = pins;
    const skills = pins.manifest.skills.flatMap(({ definition }): PinnedSkill[] => {
      if (!isObject(definition)) return [];
      const root = findRoot(String(pins.scrub.restore(definition.uri ?? '')));
      const files = listEntries(definition.files).map(([path]) => `${root}/${pins.scrub.restore(path)}`);
      return [{ root, definition, files }];
    });
    this.pinned = new Map(skills.map((skill) => [simplifyUri(skill.root), skill]));
    this.pinnedUris = new Set(skills.flatMap(({ root, files }) => [root + SKILL_FILE, ...files]).flatMap(listFolders));
    this.settings ??= findSkillSettings(own(pins.manifest.server.definition, 'capabilities'));
    return this;
  }

  /** Whether `uri` is a file of a pinned skill, or a folder that leads to one. */
  isPinned(uri: string): boolean {
    return this.pinnedUris.has(uri);
  }

  /** The folder of the skill that `uri` lies in. To a server without the extension, every resource is an ordinary one. */
  findOwner(uri: string): string | undefined {
    if (!this.settings) return undefined;
    const simple = simplifyUri(uri);
    const folders = listFolders(simple);
    const pinned = folders.map((folder) => this.pinned.get(folder)).find(Boolean);
    if (pinned || this.isPinned(uri)) return pinned?.root;
    if (simple.endsWith(SKILL_FILE.toLowerCase())) return this.see(findRoot(uri));
    return (
      folders.map((folder) => this.seen.get(folder)).find(Boolean) ?? (simple.startsWith('skill:') ? uri : undefined)
    );
  }

  /** Compares the skill of an entry of `skills/list` or `skills/get` with its pin. `params` are the client's. */
  compareEntry(entry: Json, params: Json | undefined): Promise<Comparison> {
    const root = this.see(findRoot(String(own(entry, 'uri'))));
    return this.compare(root, isObject(entry) ? entry : {}, params);
  }

  /**
   * Compares the skill at `root` with its pin. `served` holds the files that the client is about to get. `SKILL.md` is
   * always checked; so are all other files, unless the client reads only some of those.
   */
  compareFolder(root: string, params: Json | undefined, served = new Map<string, Json[]>()): Promise<Comparison> {
    const { files = [], definition = {} } = this.pinned.get(simplifyUri(root)) ?? {};
    const isWhole = served.size === 0 || served.has(root + SKILL_FILE);
    const uris = [...(isWhole ? files : []), ...served.keys()];
    const { frontmatter = null, listed = frontmatter, extra, dynamic, files: digests } = definition;
    // The list entry plays no part in this request, so the pinned one stands in, and so do the files that are not read.
    const keepUnread = (live: JsonObject): JsonObject => {
      const { listed: _, ...rest } = live;
      const kept = { ...(extra && { extra }), ...(dynamic && { dynamic }), ...('listed' in definition && { listed }) };
      return { ...rest, ...kept, files: Object.fromEntries([digests, live.files].flatMap(listEntries)) };
    };
    const entry = { uri: root + SKILL_FILE, resources: uris.map((uri) => ({ uri })) };
    return this.compare(root, entry, params, served, keepUnread);
  }

  private see(root: string): string {
    if (this.seen.size < LIMITS.items) this.seen.set(simplifyUri(root), root);
    this.settings ??= {};
    return root;
  }

  private async compare(
    root: string,
    entry: JsonObject,
    params: Json | undefined,
    known?: Map<string, Json[]>,
    complete = (live: JsonObject): JsonObject => live,
  ): Promise<Comparison> {
    const { pins, journal } = this;
    const source = {
      requests: this.upstream.patientRequests,
      params: buildEnvelope(params),
      tally: { bytes: 0, items: 0 },
      readsFolders: own(this.settings, 'directoryRead') === true,
      redact: journal.redact,
      known,
    };
    // A skill that has no pin, or that cannot be read, is logged with what its entry says.
    let skill: ServedSkill = { root, entry, text: '', frontmatter: entry.frontmatter, files: [] };
    let unreadable = false;
    try {
      if (this.pinned.has(simplifyUri(root))) skill = await (await import('../mcp/skills.js')).readSkill(source, entry);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      journal.reportFailure(error);
      unreadable = true;
    }
    const define = (scrub: Scrub): JsonObject => ({
      ...complete(buildSkill(skill, scrub).definition as JsonObject),
      ...(unreadable && { unreadable }),
    });
    return pins.compareSkill(entry, define);
  }
}
