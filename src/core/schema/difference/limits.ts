import { asList, listEntries } from '../../model/index.js';
import type { Document } from '../document/document.js';

const STEPS = { fixed: 300_000, perSubschema: 60, perPairOfMembers: 4 };
/**
 * Properties and union branches are compared pairwise, so steps grow with the square of their number, up to this many.
 */
const WIDEST = 500;

/** The steps that one place may take in a comparison of these documents. */
export function countAllowedSteps(documents: Document[]): number {
  const nodes = documents.flatMap((document) => [...document.nodes.keys()]);
  const width = nodes.reduce(
    (widest, { properties, anyOf, oneOf }) =>
      Math.max(widest, listEntries(properties).length, asList(anyOf).length, asList(oneOf).length),
    0,
  );
  return STEPS.fixed + STEPS.perSubschema * nodes.length + STEPS.perPairOfMembers * Math.min(width, WIDEST) ** 2;
}
