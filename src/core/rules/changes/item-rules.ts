import * as z from 'zod/mini';
import {
  amount,
  asList,
  code,
  codes,
  getInputSchema,
  isReadOnly,
  join,
  list,
  listAllowedTools,
  listEntries,
  listParameterNames,
  own,
  type Sentence,
  say,
  words,
} from '../../model/index.js';
import { defineChangeRule, describeOldCalls, oldCallFacts, taking } from './rule.js';
import { describeValueChange, valueFacts } from './values.js';

/** With one of these at its root, a schema's `properties` may not be all of its parameters. */
const INDIRECT_KEYWORDS = ['$ref', 'allOf', 'anyOf', 'oneOf', 'if', 'patternProperties'];

export const itemAdded = defineChangeRule({
  id: 'item-added',
  label: 'added',
  impact: ({ kind }) => (kind === 'result' ? 'describes' : 'grants'),
  summary:
    'A new tool, prompt, resource, resource template, app or skill. It grants, whatever it claims about itself. A new pin only describes.',
  facts: z.object({
    readOnly: z.optional(z.boolean()),
    destructive: z.optional(z.boolean()),
    /** Of a tool whose schema lists them at its root. */
    parameters: z.optional(z.array(z.string())),
    /** Of an app: its origins and permissions. Of a skill: its `allowed-tools`. */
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
    if (kind === 'skill') return { access: listAllowedTools(own(definition, 'frontmatter')) };
    if (kind !== 'tool') return {};
    const destructive = own(own(definition, 'annotations'), 'destructiveHint') === true;
    const parameters = listParameterNames(after);
    const isIndirect = INDIRECT_KEYWORDS.some((keyword) => own(getInputSchema(after), keyword) !== undefined);
    return { readOnly: isReadOnly(after), destructive, parameters: isIndirect ? undefined : parameters };
  },
  sentence({ readOnly, destructive, parameters, access = [] }, { kind }) {
    if (access.length > 0) return say`new ${words(kind)}, with access to ${codes(access, 'and', 20)}`;
    if (kind === 'result') return say`newly pinned`;
    const marks = [readOnly ? say`read-only` : [], destructive ? say`destructive` : []];
    return join(
      [
        parameters ? [] : say`new ${words(kind.replace('-', ' '))}`,
        readOnly || destructive ? say`marked ${join(marks, ' and ')}` : [],
        !parameters ? [] : parameters.length > 0 ? say`takes ${codes(parameters)}` : say`declares no parameters`,
      ],
      '; ',
    );
  },
});

export const itemRemoved = defineChangeRule<{ oldCallsWork?: boolean; sunset?: string }>({
  id: 'item-removed',
  label: 'removed',
  impact: ({ kind }) => (kind === 'result' ? 'describes' : 'breaks'),
  summary:
    'A tool, prompt, resource, resource template, app or skill is gone, which breaks callers. A pin that is gone only describes.',
  /** `sunset` is the tool's date in the base commit's policy. */
  facts: z.object({ ...oldCallFacts, sunset: z.optional(z.string()) }),
  example: { before: taking({}), gives: ['removed breaks'] },
  match: ({ type, items }) => (type === 'item' && !items.after ? {} : undefined),
  sentence(facts, { kind }) {
    const date = facts.sunset === undefined ? [] : say`, with its sunset on ${code(facts.sunset)}`;
    return kind === 'result' ? say`no longer pinned` : say`no longer listed${date}${describeOldCalls(facts)}`;
  },
});

export const itemRenamed = defineChangeRule({
  id: 'item-renamed',
  label: 'renamed',
  impact: 'breaks',
  summary:
    'One item is gone and one is new, and they have names of the same words, a description that no other item has, or the same parameters under a name that only gained or lost words. Its other changes are findings of their own. It does not break if a `legacy` call to the old name succeeds.',
  facts: z.object({ ...oldCallFacts, from: z.string() }),
  example: { before: { name: 'get-report' }, after: { name: 'get_report' }, gives: ['renamed breaks'] },
  match: (difference) => (difference.type === 'name' ? { from: difference.before } : undefined),
  sentence: (facts) => say`was ${code(facts.from)}${describeOldCalls(facts)}`,
});

const version = z.optional(z.string());

export const configChanged = defineChangeRule({
  id: 'config-changed',
  label: 'changed',
  impact: 'describes',
  summary:
    "`driftgate.json` or a client's file that it names differs from the base commit's. A value that may hold a secret is not repeated.",
  facts: z.object({
    key: z.string(),
    /** If a server's whole entry came or went. */
    entry: z.optional(z.object({ server: z.string(), added: z.boolean() })),
    withheld: z.optional(z.boolean()),
    /** The packages in a server's `args` whose version changed. With `withheld`, other arguments changed too. */
    packages: z.optional(z.array(z.object({ name: z.string(), before: version, after: version }))),
    ...valueFacts,
  }),
  example: { kind: 'config', before: {}, after: { mask: ['.*'] }, gives: ['changed describes'] },
  sentence({ key, entry, withheld, packages = [], ...values }) {
    if (entry?.added) return say`the server ${code(entry.server)} is new; read its entry in the file`;
    if (entry) return say`the server ${code(entry.server)} was dropped, and is no longer checked`;
    const show = (one: string | undefined): Sentence => (one === undefined ? say`no fixed version` : code(one));
    const steps = packages.map(
      ({ name, before, after }) => say`${code(name)} went from ${show(before)} to ${show(after)}`,
    );
    if (steps.length > 0) {
      const rest = withheld ? say`; other arguments changed too, and may hold a secret, so read them in the file` : [];
      return say`${list(steps)} in ${code(key)}${rest}`;
    }
    if (withheld) return say`${code(key)} changed; it may hold a secret, so read it in the file`;
    return describeValueChange(code(key), values);
  },
});

export const firstSnapshot = defineChangeRule({
  id: 'first-snapshot',
  label: 'changed',
  impact: 'grants',
  summary:
    'The base commit has no snapshot of a server, or lacks the server, so everything that it lists is new. Of a new variant, only what the main server does not list is new.',
  facts: z.object({
    absent: z.optional(z.boolean()),
    /** Of a new variant: how many tools the main server has, and how many of those the variant lists too. */
    tools: z.optional(z.object({ main: z.number(), shared: z.number() })),
  }),
  example: { kind: 'no-snapshot', gives: ['changed grants'] },
  sentence: ({ absent, tools }) =>
    tools
      ? say`is a new variant, and lists ${tools.shared} of the main server's ${amount(tools.main, 'tool')}`
      : say`the base commit ${absent ? say`does not have` : say`has no snapshot of`} this server, so all that it lists needs a first approval`,
});

export const baseUnreadable = defineChangeRule({
  id: 'base-unreadable',
  label: 'changed',
  impact: 'breaks',
  summary:
    "The base commit's snapshot or config cannot be read, or its server does not build or boot. This asks for approval, so that a pull request can fix it.",
  facts: z.object({ failed: z.optional(z.enum(['build', 'boot'])) }),
  example: { kind: 'broken-snapshot', gives: ['changed breaks'] },
  sentence: ({ failed }) =>
    failed
      ? say`the base commit does not ${words(failed)}, so every tool shows as new, and a removal cannot be seen; the log has the cause`
      : say`the base commit's copy cannot be read, so nothing is compared with it`,
});
