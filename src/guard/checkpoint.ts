// What one session may see and use. The pins and the policy are shared; what the server was seen to list is not.

import {
  buildEnvelope,
  describeError,
  Failure,
  findPinnedResult,
  type ItemKind,
  type Json,
  KINDS,
  own,
} from '../core/model/index.js';
import { SessionExpired } from '../mcp/index.js';
import type { Capability, Controls } from './controls.js';
import { DriftTracker } from './drift.js';
import { applyFilters, type FilterResult, hideShutOff, type ServerAnswer } from './filters.js';
import type { SharedGuard } from './guard.js';
import type { CallDecision, Journal } from './journal.js';
import type { Pins } from './pins.js';
import type { Refusal } from './refusal.js';
import { SkillCheck } from './skills.js';
import type { Upstream } from './upstream.js';

export type GatedList = 'tools' | 'prompts';

/** Limits how often a call is decided, in case a server expires every new session at once. */
export const MAX_ATTEMPTS = 3;

export class Checkpoint {
  private drift: DriftTracker;
  private readonly skills: SkillCheck;
  /** The pins at the time when a local server was started for this session. */
  private readonly firstPins?: Pins;

  constructor(
    private readonly guard: SharedGuard,
    private readonly upstream: Upstream,
    private readonly journal: Journal,
    /** Called when a listing shows a change that the client may not know of. */
    private readonly onChange: (capability: Capability) => void,
  ) {
    const { pins } = guard.controls.current;
    this.drift = new DriftTracker(pins, journal);
    this.skills = new SkillCheck(upstream, journal);
    this.firstPins = guard.server.command && pins;
  }

  async filter(answer: ServerAnswer): Promise<FilterResult> {
    const controls = await this.guard.controls.refresh();
    const context = {
      ...controls,
      drift: this.track(controls),
      journal: this.journal,
      upstream: this.upstream,
      skills: this.skills.usePins(controls.pins),
    };
    if (this.journal.observing) {
      await applyFilters(context, answer).catch((error) => this.journal.warn(describeError(error)));
      return hideShutOff(context, answer);
    }
    const filtered = await applyFilters(context, answer);
    return typeof filtered === 'string' && controls.policy.findShutOff() ? hideShutOff(context, answer) : filtered;
  }

  /** The ban on the tool of this name or, without a name, on the whole server. It needs no listing. */
  async findShutOff(tool?: string): Promise<Refusal | undefined> {
    return (await this.guard.controls.refresh()).policy.findShutOff(tool);
  }

  /**
   * Decides whether a tool may be called or a prompt fetched, from a listing that began after the request arrived and
   * in the server's present session. `revision` is the one that the client speaks.
   */
  async decide(list: GatedList, params: Json | undefined, revision: string | undefined): Promise<CallDecision> {
    const name = own(params, 'name');
    if (typeof name !== 'string') return { refusal: { kind: 'unnamed' } };
    try {
      for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        const decision = await this.decideOnce(list, name, params, revision);
        if (decision) return decision;
      }
      throw new SessionExpired();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.journal.reportFailure(error);
      return { refusal: { kind: 'listing-failed', problem: error.message }, transportError: error.cause };
    }
  }

  /** New pins start a new record of what differs from them. */
  private track({ pins }: Controls): DriftTracker {
    if (this.drift.pins !== pins) this.drift = new DriftTracker(pins, this.journal);
    return this.drift;
  }

  /** Returns `undefined` if the server has begun a new session since the listing did. */
  private async decideOnce(
    list: GatedList,
    given: string,
    params?: Json,
    revision?: string,
  ): Promise<CallDecision | undefined> {
    const [{ entries, epoch }] = await Promise.all([
      this.upstream.list(list, buildEnvelope(params)),
      // The files are looked at once the listing has been sent, while the server is busy with it.
      Promise.resolve().then(() => this.guard.controls.refresh()),
    ]);
    const controls = this.guard.controls.current;
    const comparison = await controls.pins.compareList(list, entries, params);
    if (epoch !== this.upstream.epoch) return undefined;
    if (this.track(controls).noteList(list, comparison, true)) this.onChange(list);

    const name = controls.pins.scrub.redact(given);
    const item = comparison.byName.get(name);
    const pin = item?.pin ?? controls.pins.find(KINDS[list].kind, name);
    const decision: CallDecision = { pin, live: item?.live, entry: item?.entry, epoch };
    decision.refusal = pin && controls.policy.findBan(KINDS[list].kind, pin, params);
    if (!item?.passes) decision.refusal ??= this.explainMismatch(KINDS[list].kind, name, decision, revision);
    else if (list === 'tools' && item.accepted) {
      // A tool's result is not read, so a call whose pinned result is banned is not made.
      const result = findPinnedResult(controls.pins.manifest, 'tools/call', params);
      decision.refusal ??= result && controls.policy.findBan('result', result);
      decision.refusal ??= controls.policy.checkArguments(item.accepted, own(params, 'arguments') ?? {}, item.served);
    }
    return decision;
  }

  private explainMismatch(kind: ItemKind, name: string, { pin, live }: CallDecision, client?: string): Refusal {
    const { setup } = this.upstream;
    if (pin && !live && setup.failure) {
      const problem = setup.failure.message;
      setup.reset();
      this.upstream.forgetListings();
      return { kind: 'setup-failed', problem };
    }
    if (!pin && !live) return { kind: 'unpinned' };
    const pinned = this.guard.controls.current.pins.manifest.protocolVersion;
    return {
      kind: !pin ? 'unpinned' : live ? 'changed' : 'unlisted',
      revisions: pinned && client && pinned !== client ? { pinned, client } : undefined,
      newerPin: this.firstPins !== undefined && this.firstPins.find(kind, name)?.digest === live,
    };
  }
}
