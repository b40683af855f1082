import { fitsGlob, getInputSchema, type Item, isReadOnly, type Manifest } from '../../core/model/index.js';
import type { Skipped } from '../../core/report/index.js';
import { findSunset } from '../../core/rules/index.js';
import type { Settings } from '../config/shape.js';

/** Which handlers may be run. No name is ever guessed. */
export interface Plan {
  listed: { tool: Item; earlier: Item | undefined }[];
  /** Names that should be gone, with their last known definition. */
  gone: { name: string; earlier: Item | undefined }[];
  skipped: Skipped[];
}

export function planProbe(live: Manifest, baseline: Manifest | undefined, settings: Settings, today: string): Plan {
  const { probe: { tools = [], unlisted = [] } = {}, policy = {} } = settings;
  const known = new Map(baseline?.tools.map((tool) => [tool.name, tool]));
  const plan: Plan = { listed: [], gone: [], skipped: [] };
  const allowed = (name: string, ...versions: (Item | undefined)[]): boolean =>
    versions.some((tool) => tool && isReadOnly(tool)) || tools.some((glob) => fitsGlob(glob, name));

  for (const tool of live.tools) {
    const earlier = known.get(tool.name);
    if (!allowed(tool.name, tool, earlier)) plan.skipped.push({ name: tool.name, reason: 'not allowed' });
    else if (getInputSchema(tool) === undefined) plan.skipped.push({ name: tool.name, reason: 'no schema' });
    else plan.listed.push({ tool, earlier });
  }
  const expired = Object.keys(policy.sunset ?? {}).filter((name) => findSunset(policy, name, today)?.past);
  const listed = new Set(live.tools.map(({ name }) => name));
  for (const name of new Set([...known.keys(), ...expired, ...unlisted])) {
    if (listed.has(name)) continue;
    const earlier = known.get(name);
    if (allowed(name, earlier) || unlisted.includes(name)) plan.gone.push({ name, earlier });
    else plan.skipped.push({ name, reason: 'not allowed' });
  }
  return plan;
}
