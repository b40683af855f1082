import * as z from 'zod/mini';
import { code, codes, isTimestamp, type Json, jsonShape, own, say, words } from '../../model/index.js';
import type { Difference } from '../../signals/index.js';
import { defineChangeRule } from './rule.js';
import { compareLists, describeListChange, describeValueChange, toValueFacts, valueFacts } from './values.js';

/** What a client assumes of a tool that leaves a hint out. */
const DEFAULTS = new Map<string, Json>([
  ['annotations.readOnlyHint', false],
  ['annotations.destructiveHint', true],
  ['annotations.openWorldHint', true],
  ['annotations.idempotentHint', false],
  ['execution.taskSupport', 'forbidden'],
]);

/** For each of these, the default is the value that grants most. */
const GRANTING_HINTS = ['readOnlyHint', 'destructiveHint', 'openWorldHint'] as const;

interface HintChange {
  hint: string;
  /** With the default in the place of an absent value. */
  before: Json;
  after: Json;
  default: Json;
}

function matchHint(difference: Difference): HintChange | undefined {
  if (difference.type !== 'member' || difference.keys.length !== 2) return undefined;
  const hint = difference.keys[1] ?? '';
  const fallback = DEFAULTS.get(difference.keys.join('.'));
  if (fallback === undefined) return undefined;
  // Clients reject a hint that is `null`, so that does not stand for the default.
  const { before = fallback, after = fallback } = difference;
  return { hint, before, after, default: fallback };
}

export const defaultHint = defineChangeRule({
  id: 'default-hint',
  label: 'equivalent',
  impact: 'none',
  summary: 'A hint is spelled out with the value that it has by default, or such a hint is left out.',
  facts: z.object({ hint: z.string(), value: z.string(), spelledOut: z.boolean() }),
  example: { before: {}, after: { annotations: { readOnlyHint: false } }, gives: ['equivalent none'] },
  match(difference) {
    const change = matchHint(difference);
    if (!change || change.before !== change.after) return undefined;
    const spelledOut = 'after' in difference && difference.after !== undefined;
    return { hint: change.hint, value: String(change.default), spelledOut };
  },
  sentence: ({ hint, value, spelledOut }) =>
    say`the default ${code(`${hint}: ${value}`)} is ${spelledOut ? say`spelled out` : say`left out`}`,
});

const SENTENCES = {
  readOnlyHint: 'no longer marked read-only',
  destructiveHint: 'no longer marked as not destructive',
  openWorldHint: 'no longer marked as closed to the outside world',
};

export const hintWidened = defineChangeRule({
  id: 'hint-widened',
  label: 'widened',
  impact: 'grants',
  summary: 'A hint grants more: the tool is no longer read-only, may be destructive, or may reach the outside world.',
  facts: z.object({ hint: z.enum(GRANTING_HINTS) }),
  example: { before: { annotations: { readOnlyHint: true } }, after: {}, gives: ['widened grants'] },
  match(difference) {
    const change = matchHint(difference);
    const hint = GRANTING_HINTS.find((name) => name === change?.hint);
    return hint && change && change.before === !change.default ? { hint } : undefined;
  },
  sentence: ({ hint }) => words(SENTENCES[hint]),
});

const CLAIMS = new Map([
  ['readOnlyHint true', say`now marked read-only`],
  ['destructiveHint false', say`now marked as not destructive`],
  ['idempotentHint true', say`now marked idempotent`],
  ['idempotentHint false', say`no longer marked idempotent`],
  ['openWorldHint false', say`now marked as closed to the outside world`],
]);

export const hintChanged = defineChangeRule({
  id: 'hint-changed',
  label: 'changed',
  impact(difference) {
    const change = matchHint(difference);
    return change?.hint === 'taskSupport' && change.after !== 'optional' ? 'breaks' : 'describes';
  },
  summary:
    'A hint claims less, or another hint changes. It breaks callers if a way to call the tool, with or without a task, is gone.',
  facts: z.object({ hint: z.string(), ...valueFacts }),
  example: { before: {}, after: { annotations: { readOnlyHint: true } }, gives: ['changed describes'] },
  match(difference) {
    const change = matchHint(difference);
    return change && { hint: change.hint, ...toValueFacts(change) };
  },
  sentence: (facts) =>
    CLAIMS.get(`${facts.hint} ${JSON.stringify(facts.after)}`) ?? describeValueChange(code(facts.hint), facts),
});

export const sandboxWidened = defineChangeRule({
  id: 'sandbox-widened',
  label: 'widened',
  impact: 'grants',
  summary: "An MCP App's sandbox allows a new origin, or the app asks for a new permission.",
  facts: z.object({
    /** `permissions`, or a list of origins such as `connectDomains`. */
    list: z.string(),
    gained: z.array(jsonShape),
    lost: z.array(jsonShape),
  }),
  example: {
    kind: 'app',
    before: {},
    after: { csp: { connectDomains: ['https://example.com'] }, permissions: { camera: {} } },
    gives: ['widened grants', 'widened grants'],
  },
  match(difference) {
    if (difference.kind !== 'app' || difference.type !== 'member') return undefined;
    const [section, name] = difference.keys.slice(difference.keys[0] === 'listed' ? 1 : 0);
    if (name === undefined) return undefined;
    if (section === 'permissions') return difference.after ? { list: section, gained: [name], lost: [] } : undefined;
    const change = compareLists(difference);
    return section === 'csp' && change.gained.length > 0 ? { list: name, ...change } : undefined;
  },
  sentence: (facts) =>
    facts.list === 'permissions'
      ? say`now asks for the permission ${codes(facts.gained)}`
      : say`${code(facts.list)} ${describeListChange(say`allows`, facts)}`,
});

export const scopeAdded = defineChangeRule({
  id: 'scope-added',
  label: 'widened',
  impact: 'grants',
  summary: 'A server behind OAuth asks for a new scope, or names a new issuer.',
  facts: z.object({ list: z.enum(['scopes', 'issuers']), gained: z.array(jsonShape), lost: z.array(jsonShape) }),
  example: {
    kind: 'server',
    before: { authorization: { scopes: ['read'] } },
    after: { authorization: { scopes: ['read', 'write'] } },
    gives: ['widened grants'],
  },
  match(difference) {
    if (difference.kind !== 'server' || difference.type !== 'member') return undefined;
    const [section, name] = difference.keys;
    if (section !== 'authorization' || (name !== 'scopes' && name !== 'issuers')) return undefined;
    const change = compareLists(difference);
    return change.gained.length > 0 ? ({ list: name, ...change } as const) : undefined;
  },
  sentence: (facts) =>
    describeListChange(facts.list === 'scopes' ? say`asks for the OAuth scope` : say`signs in through`, facts),
});

export const outputDeclared = defineChangeRule({
  id: 'output-declared',
  label: 'changed',
  impact: ({ items }) => (own(items.after?.definition, 'outputSchema') === undefined ? 'breaks' : 'describes'),
  summary: 'A tool comes to declare an output schema, which describes, or ceases to, which breaks callers.',
  facts: z.object({ declared: z.boolean() }),
  example: { before: { outputSchema: { type: 'object' } }, after: {}, gives: ['changed breaks'] },
  match: (difference) =>
    difference.type === 'member' && difference.kind === 'tool' && difference.keys[0] === 'outputSchema'
      ? { declared: difference.after !== undefined }
      : undefined,
  sentence: ({ declared }) => say`${declared ? say`now` : say`no longer`} declares an output schema`,
});

export const capabilityChanged = defineChangeRule({
  id: 'capability-changed',
  label: 'changed',
  impact: (difference) => ('after' in difference && difference.after !== undefined ? 'grants' : 'breaks'),
  summary: 'The server declares a further capability, which grants, or drops one, which breaks callers.',
  facts: z.object({ capability: z.string(), declared: z.boolean() }),
  example: {
    kind: 'server',
    before: { capabilities: {} },
    after: { capabilities: { logging: {} } },
    gives: ['changed grants'],
  },
  match(difference) {
    if (difference.kind !== 'server' || difference.type !== 'member') return undefined;
    const {
      keys: [section, capability, ...inner],
      before,
      after,
    } = difference;
    if (section !== 'capabilities' || capability === undefined || inner.length > 0) return undefined;
    return before === undefined || after === undefined ? { capability, declared: after !== undefined } : undefined;
  },
  sentence: ({ capability, declared }) =>
    say`${declared ? say`now` : say`no longer`} declares the capability ${code(capability)}`,
});

export const lastModified = defineChangeRule({
  id: 'last-modified',
  label: 'equivalent',
  impact: 'none',
  summary: 'Only the time in `annotations.lastModified` differs. A new snapshot does not store that time.',
  facts: z.object({}),
  example: {
    kind: 'resource-template',
    before: { annotations: { lastModified: '2027-01-01T08:00:00Z' } },
    after: { annotations: { lastModified: '2027-01-02T08:00:00Z' } },
    gives: ['equivalent none'],
  },
  match(difference) {
    if (difference.type !== 'member' || difference.keys.slice(-2).join() !== 'annotations,lastModified')
      return undefined;
    return [difference.before, difference.after].every((time) => time === undefined || isTimestamp(time))
      ? {}
      : undefined;
  },
  sentence: () => say`only the time in ${code('lastModified')} differs`,
});

/** Who may call a tool of an MCP App. Without `_meta.ui.visibility`, both may. */
const CALLERS = ['model', 'app'] as const;

function listCallers(tool: Json | undefined): Json[] {
  const visibility = own(own(own(tool, '_meta'), 'ui'), 'visibility');
  return Array.isArray(visibility) ? visibility : [...CALLERS];
}

export const visibilityNarrowed = defineChangeRule({
  id: 'visibility-narrowed',
  label: 'narrowed',
  impact: 'breaks',
  summary: "`_meta.ui.visibility` takes a tool away from the model, or from the server's apps.",
  facts: z.object({ caller: z.enum(CALLERS) }),
  example: { before: {}, after: { _meta: { ui: { visibility: ['app'] } } }, gives: ['narrowed breaks'] },
  match(difference) {
    if (difference.kind !== 'tool' || difference.type !== 'member') return undefined;
    const { keys, items } = difference;
    if (!keys.every((key, at) => key === ['_meta', 'ui', 'visibility'][at])) return undefined;
    const [before = [], after = []] = [items.before, items.after].map((tool) => listCallers(tool?.definition));
    const caller = CALLERS.find((one) => before.includes(one) && !after.includes(one));
    return caller && { caller };
  },
  sentence: ({ caller }) =>
    say`${caller === 'model' ? say`the model` : say`an app`} can no longer call it, because of ${code('_meta.ui.visibility')}`,
});

const BINDING_FIELDS = new Set(['name', 'uriTemplate', 'arguments', 'execution']);

export const fieldChanged = defineChangeRule({
  id: 'field-changed',
  label: 'changed',
  impact({ kind, part }) {
    // A resource is read by its URI, and its name is only shown.
    const isBinding = part === undefined || (BINDING_FIELDS.has(part) && kind !== 'resource');
    return isBinding ? 'breaks' : 'describes';
  },
  summary:
    'Any other field changes, also one that driftgate does not know. It breaks callers if they use that field in a call, as with `uriTemplate`.',
  facts: z.object({ field: z.string(), ...valueFacts }),
  example: { before: { _meta: { tier: 'free' } }, after: { _meta: { tier: 'paid' } }, gives: ['changed describes'] },
  match: (difference) =>
    difference.type === 'member' ? { field: difference.keys.join('.'), ...toValueFacts(difference) } : undefined,
  sentence: (facts) => describeValueChange(facts.field === '' ? say`the definition` : code(facts.field), facts),
});
