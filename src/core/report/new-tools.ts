// Advice on the tools that a change adds. It is no finding, so it needs no approval and cannot fail a check.

import * as z from 'zod/mini';
import {
  code,
  codes,
  type Finding,
  getInputSchema,
  type Item,
  join,
  listEntries,
  type Manifest,
  own,
  type Sentence,
  say,
} from '../model/index.js';

export const incompleteShape = z.object({ unhinted: z.array(z.string()), undescribed: z.array(z.string()) });
type IncompleteTools = z.infer<typeof incompleteShape>;

function lacksHints({ definition }: Item): boolean {
  return !listEntries(own(definition, 'annotations')).some(([key]) => key.endsWith('Hint'));
}

/** A parameter with a reference or a union may have its description there. */
function lacksDescriptions(tool: Item): boolean {
  const parameters = listEntries(own(getInputSchema(tool), 'properties'));
  return parameters.some(([, schema]) => !/"(?:description|\$ref)":"/.test(JSON.stringify(schema)));
}

/** The added tools that set no hint, and those with a parameter that has no description. */
export function findIncompleteTools({ tools }: Manifest, changes: readonly Finding[]): IncompleteTools | undefined {
  const names = new Set(changes.flatMap(({ kind, label, name }) => (kind === 'tool' && label === 'added' ? name : [])));
  const added = tools.filter(({ name }) => names.has(name));
  const unhinted = added.filter(lacksHints).map(({ name }) => name);
  const undescribed = added.filter(lacksDescriptions).map(({ name }) => name);
  return unhinted.length + undescribed.length > 0 ? { unhinted, undescribed } : undefined;
}

export function describeIncompleteTools(servers: { incomplete?: IncompleteTools }[]): Sentence {
  const unhinted = servers.flatMap(({ incomplete }) => incomplete?.unhinted ?? []);
  const undescribed = servers.flatMap(({ incomplete }) => incomplete?.undescribed ?? []);
  return join(
    [
      unhinted.length > 0
        ? say`Set hints such as ${code('readOnlyHint')} on ${codes(unhinted)}: clients take a tool without hints to be destructive.`
        : [],
      undescribed.length > 0 ? say`Describe each parameter of ${codes(undescribed)}, or a model has to guess.` : [],
    ],
    ' ',
  );
}
