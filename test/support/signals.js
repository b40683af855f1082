import { buildManifest } from '../../src/core/model/index.ts';
import { compareManifests } from '../../src/core/rules/index.ts';

export function toManifest(listing) {
  return buildManifest({ tools: [], prompts: [], resourceTemplates: [], ...listing }, 'test');
}

/** The evidence of all findings between two listings, the strongest first. */
export function findEvidence(before, after, foreignTools = []) {
  const { findings } = compareManifests('s', before && toManifest(before), toManifest(after), new Set(foreignTools));
  return findings.flatMap(({ evidence }) => evidence).sort((a, b) => b.weight - a.weight);
}

export function listSignals(...listings) {
  return findEvidence(...listings).map(({ signal }) => signal);
}

/** A listing of one tool. */
export function withTool({ properties = {}, required, ...fields } = {}) {
  const inputSchema = { type: 'object', properties, ...(required && { required }) };
  return { tools: [{ name: 'report', description: 'Returns a report.', inputSchema, ...fields }] };
}
