import { buildEnvelope, Failure, type Item, type ItemKind, type Json, LISTS, own } from '../core/model/index.js';
import type { Decision, Journal } from './journal.js';
import type { Refusal } from './refusal.js';
import type { Capability, LiveRules, Rules } from './rules.js';
import type { Upstream } from './server/upstream.js';

export type GatedList = 'tools' | 'prompts';

interface ArgumentCheck {
  rules: Rules;
  tool: Item | undefined;
  refusal: Refusal | undefined;
}

function checkArguments(rules: Rules, tool: Item | undefined, params: Json | undefined): ArgumentCheck {
  return { rules, tool, refusal: tool && rules.policy.checkArguments(tool, own(params, 'arguments') ?? {}) };
}

/** Decides whether a tool may be called or a prompt fetched, from a listing that began after the request arrived. */
export class Checkpoint {
  constructor(
    private readonly rules: LiveRules,
    private readonly upstream: Upstream,
    private readonly journal: Journal,
    /** Called when a listing shows a change that the client may not know of. */
    private readonly onChange: (capability: Capability) => void,
  ) {}

  /** `revision` is the one that the client speaks. */
  async decide(list: GatedList, params: Json | undefined, revision: string | undefined): Promise<Decision> {
    const given = own(params, 'name');
    if (typeof given !== 'string') return { refusal: { kind: 'unnamed' } };
    try {
      const [{ entries, session }, early] = await Promise.all([
        this.list(list, params),
        this.checkEarly(list, given, params),
      ]);
      const rules = this.rules.current;
      const comparison = await rules.pins.compareList(list, entries, params);
      if (session !== this.upstream.reopenings) return await this.decide(list, params, revision);
      if (rules.drift.noteList(list, comparison, true)) this.onChange(list);

      const name = rules.pins.scrub.redact(given);
      const item = comparison.byName.get(name);
      const pin = item?.pin ?? rules.pins.find(LISTS[list].kind, name);
      const decision: Decision = { pin, live: item?.live, entry: item?.entry };
      if (list === 'tools' && pin) decision.refusal = rules.policy.findBan(pin, params);
      if (!item?.matches) decision.refusal ??= this.explainMismatch(LISTS[list].kind, name, decision, revision);
      else if (list === 'tools') {
        const stillHolds = early.rules === rules && early.tool === item.accepted;
        decision.refusal ??= (stillHolds ? early : checkArguments(rules, item.accepted, params)).refusal;
      }
      return decision;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.journal.reportFailure(error);
      return { refusal: { kind: 'listing-failed', problem: error.message } };
    }
  }

  private async list(list: GatedList, params: Json | undefined): Promise<{ entries: Json[]; session: number }> {
    const entries = await this.upstream.listings.fetch(list, buildEnvelope(params));
    return { entries, session: this.upstream.reopenings };
  }

  /** Reloads changed files and checks the arguments against the last matching pin, while the listing is in flight. */
  private async checkEarly(list: GatedList, name: string, params: Json | undefined): Promise<ArgumentCheck> {
    // Lets the listing be sent first.
    await Promise.resolve();
    const rules = await this.rules.refresh();
    return checkArguments(rules, list === 'tools' ? rules.pins.findLastAccepted(list, name) : undefined, params);
  }

  private explainMismatch(kind: ItemKind, name: string, { pin, live }: Decision, client?: string): Refusal {
    const { setup, listings } = this.upstream;
    if (pin && !live && setup.failure) {
      const problem = setup.failure.message;
      setup.reset();
      listings.forget();
      return { kind: 'setup-failed', problem };
    }
    if (!pin && !live) return { kind: 'unpinned' };
    const pinned = this.rules.current.pins.manifest.protocolVersion;
    return {
      kind: !pin ? 'unpinned' : live ? 'changed' : 'unlisted',
      revisions: pinned && client && pinned !== client ? { pinned, client } : undefined,
      newerPin: this.rules.matchesPinFromStartup(kind, name, live),
    };
  }
}
