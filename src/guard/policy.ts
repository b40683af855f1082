import {
  getInputSchema,
  type Item,
  type ItemKind,
  isObject,
  type Json,
  listParameterNames,
  type Manifest,
  own,
  parsePointer,
  readRevision,
  remember,
} from '../core/model/index.js';
import {
  findCeiling,
  findCeilingBreaches,
  findDenial,
  findSunset,
  hiddenText,
  type Policy,
  toFindings,
  withoutAllowed,
} from '../core/rules/index.js';
import {
  createCeilingCheck,
  createValueCheck,
  findHeaderFault,
  type ValidationError,
  type ValueCheck,
} from '../core/schema/index.js';
import type { Ban, Refusal } from './refusal.js';

/** What the policy lets a client see and use. */
export interface AccessPolicy {
  /** The ban on the tool of this name, whether it has a pin or not. Without a name, the ban on the whole server. */
  findShutOff(tool?: string): Ban | undefined;
  /** The ban on an item that has a pin. `params` are those of the client's request. */
  findBan(kind: ItemKind, pin: Item, params?: Json): Ban | undefined;
  /** `served` is the live tool, if it differs from its pin. */
  checkArguments(tool: Item, input: Json, served?: Item): Refusal | undefined;
}

interface PolicyOptions {
  server: string;
  /** Those of the server's terms. A call must satisfy all of them. */
  policies: Policy[];
  /** What `findHiddenText` returns. */
  hidden: Set<string>;
  /** Whether the server that runs is no longer the signed one. */
  isUnsigned: boolean;
  day: string;
  overHttp: boolean;
}

interface ArgumentChecks {
  schema: ValueCheck;
  capped: ValueCheck[];
}

/** The items that violate `hidden-text`, each as its kind and its name. Mere advice does not count. */
export function findHiddenText(server: string, manifest: Manifest, policy: Policy, today: string): Set<string> {
  const inspected = { server, manifest: { ...manifest, catalogue: [] }, policy, today, external: false };
  const findings = withoutAllowed(toFindings(hiddenText, inspected, hiddenText.check?.(inspected) ?? []), policy);
  return new Set(findings.filter(({ severity }) => severity !== 'low').map(({ kind, name }) => `${kind} ${name}`));
}

function findToolBan(tool: Item, policy: Policy, { server, day }: PolicyOptions): Ban | undefined {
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

function findParameter(tool: Item, error: ValidationError): string | undefined {
  const [key] = 'pointer' in error ? parsePointer(error.pointer) : [];
  return listParameterNames(tool).find((name) => name === key);
}

export function createAccessPolicy(options: PolicyOptions): AccessPolicy {
  const { policies, server } = options;
  const toolBans = new Map<string, Ban | undefined>();
  // A `WeakMap`, since a tool with placeholders is a new object whenever the server's list changes.
  const checks = new WeakMap<Item, ArgumentChecks>();
  const compile = (tool: Item): ArgumentChecks => {
    const caps = policies.map((policy) => own(findCeiling(policy, server).arguments as Json, tool.name));
    const compiled = {
      schema: createValueCheck(getInputSchema(tool) ?? {}),
      capped: caps.flatMap((cap) => (cap === undefined ? [] : createCeilingCheck(cap))),
    };
    checks.set(tool, compiled);
    return compiled;
  };
  const findShutOff = (tool?: string): Ban | undefined => {
    const denials = policies.map((policy) =>
      tool === undefined ? policy.deny?.find((entry) => entry.tool === '*') : findDenial(policy, server, tool),
    );
    const denial = denials.find(Boolean);
    if (denial) return { kind: 'denied', reason: denial.reason };
    return options.isUnsigned ? { kind: 'unsigned-command' } : undefined;
  };
  const findTextBan = (kind: ItemKind, { name }: Item): Ban | undefined =>
    options.hidden.has(`${kind} ${name}`) ? { kind: 'hidden-text' } : undefined;
  const findLastingBan = (tool: Item): Ban | undefined =>
    findShutOff(tool.name) ??
    policies.map((policy) => findToolBan(tool, policy, options)).find(Boolean) ??
    findTextBan('tool', tool);
  return {
    findShutOff,
    findBan(kind, pin, params) {
      if (kind !== 'tool') return findShutOff() ?? findTextBan(kind, pin);
      const ban = remember(toolBans, pin.digest, () => findLastingBan(pin));
      return ban ?? (options.overHttp ? findHeaderBan(pin, params) : undefined);
    },
    checkArguments(tool, input, served) {
      if (!isObject(input)) return { kind: 'arguments-not-an-object' };
      const { schema, capped } = checks.get(tool) ?? compile(tool);
      const invalid = schema(input);
      if (invalid) return { kind: 'invalid-arguments', error: invalid, parameter: findParameter(tool, invalid) };
      const excess = capped.map((check) => check(input)).find(Boolean);
      if (excess) return { kind: 'arguments-over-ceiling', error: excess, parameter: findParameter(tool, excess) };
      // The refusal gives no detail, which would quote a schema that nobody has reviewed.
      return served && (checks.get(served) ?? compile(served)).schema(input) ? { kind: 'not-as-served' } : undefined;
    },
  };
}
