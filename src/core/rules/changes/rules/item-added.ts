import * as z from 'zod/mini';
import {
  asList,
  codes,
  isReadOnly,
  join,
  listEntries,
  listParameterNames,
  own,
  say,
  words,
} from '../../../model/index.js';
import { defineChangeRule, taking } from '../rule.js';

export const itemAdded = defineChangeRule({
  id: 'item-added',
  label: 'added',
  impact: 'grants',
  summary: 'A new tool, prompt, resource template or app. What it claims about itself earns it no leniency.',
  facts: z.object({
    readOnly: z.optional(z.boolean()),
    destructive: z.optional(z.boolean()),
    /** Of a tool. */
    parameters: z.optional(z.array(z.string())),
    /** Of an app: its origins and permissions. */
    access: z.optional(z.array(z.string())),
  }),
  example: {
    after: { ...taking({ sql: { type: 'string' } }), annotations: { readOnlyHint: true } },
    gives: ['added grants'],
  },
  match({ type, kind, items: { after } }) {
    if (type !== 'item' || !after) return undefined;
    const { definition } = after;
    if (kind === 'app') {
      const access = [definition, own(definition, 'listed')].flatMap((ui) => [
        ...listEntries(own(ui, 'csp')).flatMap(([, origins]) => asList(origins).map(String)),
        ...listEntries(own(ui, 'permissions')).map(([permission]) => permission),
      ]);
      return { access: [...new Set(access)] };
    }
    if (kind !== 'tool') return {};
    const destructive = own(own(definition, 'annotations'), 'destructiveHint') === true;
    return { readOnly: isReadOnly(after), destructive, parameters: listParameterNames(after) };
  },
  sentence({ readOnly, destructive, parameters, access = [] }, { kind }) {
    if (access.length > 0) return say`new app, with access to ${codes(access, 'and', 20)}`;
    if (!parameters) return say`new ${words(kind.replace('-', ' '))}`;
    const marks = [readOnly ? say`read-only` : [], destructive ? say`destructive` : []];
    const claim = readOnly || destructive ? say`marked ${join(marks, ' and ')}; ` : [];
    return say`${claim}takes ${parameters.length > 0 ? codes(parameters) : say`no parameters`}`;
  },
});
