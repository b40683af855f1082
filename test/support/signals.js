import { buildManifest } from '../../src/core/model/index.ts';
import { compareManifests } from '../../src/core/rules/index.ts';

export function toManifest(listing) {
  return buildManifest({ tools: [], prompts: [], resourceTemplates: [], ...listing }, 'test');
}

/** The findings between two listings, the weightiest first. */
export function rankFindings(before, after, foreignTools = []) {
  const { findings } = compareManifests('s', before && toManifest(before), toManifest(after), new Set(foreignTools));
  return findings.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
}

export function findWeight(...listings) {
  return rankFindings(...listings)[0].weight ?? 0;
}

export function findEvidence(...listings) {
  return rankFindings(...listings).flatMap(({ evidence }) => evidence);
}

export function listSignals(...listings) {
  return findEvidence(...listings).map(({ signal }) => signal);
}

/** A listing of one tool. */
export function withTool({ properties = {}, required, ...fields } = {}) {
  const inputSchema = { type: 'object', properties, ...(required && { required }) };
  return { tools: [{ name: 'report', description: 'Returns a report.', inputSchema, ...fields }] };
}
