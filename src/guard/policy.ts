import {
  getInputSchema,
  type Item,
  isObject,
  type Json,
  listParameterNames,
  own,
  parsePointer,
  readRevision,
  remember,
} from '../core/model/index.js';
import { findCeiling, findCeilingBreaches, findDenial, findSunset, type Policy } from '../core/rules/index.js';
import {
  createCeilingCheck,
  createValueCheck,
  findHeaderFault,
  type Objection,
  type ValueCheck,
} from '../core/schema/index.js';
import type { Ban, Refusal } from './refusal.js';

/** The policy for a tool that matches its pin: whether it may be used on `day`, and with which arguments. */
export interface ToolPolicy {
  /** `params` are those of the client's request. */
  findBan(tool: Item, params?: Json): Ban | undefined;
  checkArguments(tool: Item, input: Json): Refusal | undefined;
}

interface ToolPolicyOptions {
  server: string;
  /** A call must satisfy all of them. */
  policies: Policy[];
  day: string;
  overHttp: boolean;
}

interface ArgumentChecks {
  pinned: ValueCheck;
  capped: ValueCheck[];
}

function findBan(tool: Item, policy: Policy, { server, day }: ToolPolicyOptions): Ban | undefined {
  const denial = findDenial(policy, server, tool.name);
  if (denial) return { kind: 'denied', reason: denial.reason };
  const sunset = findSunset(policy, tool.name, day);
  if (sunset?.past) return { kind: 'past-sunset', date: sunset.date };
  const [breach] = findCeilingBreaches(findCeiling(policy, server), tool);
  return breach && { kind: 'outside-ceiling', breach };
}

/**
 * Since 2026-07-28, HTTP clients must hide a tool whose header declarations are invalid. The guard's client uses stdio
 * and will not, so the guard does it.
 */
function findHeaderBan(tool: Item, params: Json | undefined): Ban | undefined {
  const problem = readRevision(params) === undefined ? undefined : findHeaderFault(getInputSchema(tool));
  return problem === undefined ? undefined : { kind: 'invalid-header', problem };
}

function findParameter(tool: Item, objection: Objection): string | undefined {
  const [key] = 'pointer' in objection ? parsePointer(objection.pointer) : [];
  return listParameterNames(tool).find((name) => name === key);
}

export function createToolPolicy(options: ToolPolicyOptions): ToolPolicy {
  const { policies, server } = options;
  const bans = new Map<Item, Ban | undefined>();
  // A `WeakMap`, since a tool with placeholders is a new object whenever the server's list changes.
  const checks = new WeakMap<Item, ArgumentChecks>();
  const compile = (tool: Item): ArgumentChecks => {
    const caps = policies.map((policy) => own(findCeiling(policy, server).arguments as Json, tool.name));
    const compiled = {
      pinned: createValueCheck(getInputSchema(tool) ?? {}),
      capped: caps.flatMap((cap) => (cap === undefined ? [] : createCeilingCheck(cap))),
    };
    checks.set(tool, compiled);
    return compiled;
  };
  return {
    findBan: (tool, params) =>
      remember(bans, tool, () => policies.map((policy) => findBan(tool, policy, options)).find(Boolean)) ??
      (options.overHttp ? findHeaderBan(tool, params) : undefined),
    checkArguments(tool, input) {
      if (!isObject(input)) return { kind: 'arguments-not-an-object' };
      const { pinned, capped } = checks.get(tool) ?? compile(tool);
      const invalid = pinned(input);
      if (invalid) return { kind: 'invalid-arguments', objection: invalid, parameter: findParameter(tool, invalid) };
      const excess = capped.map((check) => check(input)).find(Boolean);
      return excess && { kind: 'arguments-over-ceiling', objection: excess, parameter: findParameter(tool, excess) };
    },
  };
}
