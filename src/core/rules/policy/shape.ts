import * as z from 'zod/mini';
import {
  CLIENTS,
  fitsGlob,
  IMPACTS,
  type Item,
  isReadOnly,
  type JsonObject,
  LABELS,
  own,
  quote,
  SEVERITIES,
  suggestName,
} from '../../model/index.js';
import { SIGNALS } from '../../signals/index.js';

/** An optional key, with its description for the JSON Schema. */
export function optional<T extends z.ZodMiniType>(description: string, type: T): z.ZodMiniOptional<T> {
  const shape = z.optional(type);
  z.globalRegistry.add(shape, { description });
  return shape;
}

export const text = z.string().check(z.minLength(1, 'must not be empty'));
export const texts = z.array(text);

const ceilingShape = z.strictObject({
  readOnly: optional('Every tool must be marked read-only.', z.boolean()),
  tools: optional('The only tools allowed; * stands for any text.', texts),
  scopes: optional('The most scopes that an OAuth token may hold.', texts),
  arguments: optional(
    'For each tool, a JSON Schema that the guard holds its calls to.',
    z.record(z.string(), z.record(z.string(), z.unknown())),
  ),
});

const allowShape = z.strictObject({
  rule: text,
  tool: optional('The tool or prompt; * stands for any text. Without it, every one.', text),
  server: optional('Without it, every server.', text),
  reason: z.string().check(z.regex(/\S/, 'must say why')),
});

const SIGNAL_KEYS = ['*', ...SIGNALS.map(({ id }) => id)];
const signalShape = z.string().check(
  z.refine((id) => SIGNAL_KEYS.includes(id), {
    error: ({ input }) =>
      `names an unknown signal, ${quote(String(input))}; ${suggestName(String(input), SIGNAL_KEYS)}`,
  }),
);

const severityShape = z.strictObject({
  impact: z.optional(z.enum(IMPACTS)),
  label: z.optional(z.enum(LABELS)),
  rule: z.optional(text),
  tool: optional('* stands for any text.', text),
  server: z.optional(text),
  signal: optional('The signal that this entry may lower; * stands for any signal, or none.', signalShape),
  severity: z.enum(SEVERITIES),
});

const denyShape = z.strictObject({
  server: optional('Without it, every server.', text),
  tool: text,
  reason: optional('Shown when a call is refused.', text),
});

export const policyShape = z.strictObject({
  rules: optional('The severity of each rule.', z.record(z.string(), z.enum(['high', 'medium', 'low', 'off']))),
  allow: optional('Violations to allow, each with its reason.', z.array(allowShape)),
  severity: optional(
    'The severity of changes. The last entry that matches wins. Read from the base commit.',
    z.array(severityShape),
  ),
  clients: optional('The clients and directories that the servers must work with.', z.array(z.enum(CLIENTS))),
  deny: optional('Tools that the guard hides and refuses; * stands for any text.', z.array(denyShape)),
  sunset: optional(
    'For each tool, the last day on which it may be listed. Its removal after that day needs no approval.',
    z.record(z.string(), z.iso.date('must be a date such as 2027-03-01')),
  ),
  ceiling: optional('For each server, the most that it may offer.', z.record(z.string(), ceilingShape)),
  maxTokens: optional(
    'The most tokens that one server may add to a prompt.',
    z.int().check(z.positive('must be above 0')),
  ),
  maxTokenGrowth: optional(
    'The percentage by which a change may raise those tokens without an approval.',
    z.number().check(z.nonnegative('must be 0 or more')),
  ),
});

/** The keys of a policy that decide which changes need approval. */
export type GatePolicy = Pick<Policy, 'severity' | 'sunset'>;

/** Reads a config that was not validated, such as the base commit's. An invalid key counts as absent. */
export function readGatePolicy(content: JsonObject | undefined): GatePolicy {
  const { severity, sunset } = policyShape.shape;
  return {
    severity: severity.safeParse(own(content?.policy, 'severity')).data,
    sunset: sunset.safeParse(own(content?.policy, 'sunset')).data,
  };
}

export type SeverityEntry = z.infer<typeof severityShape>;
export type Policy = z.infer<typeof policyShape>;
export type Ceiling = z.infer<typeof ceilingShape>;

export type Denial = NonNullable<Policy['deny']>[number];

/** The first entry of `policy.deny` that shuts this tool off. */
export function findDenial(policy: Policy, server: string, tool: string): Denial | undefined {
  return policy.deny?.find((entry) => (entry.server ?? server) === server && fitsGlob(entry.tool, tool));
}

export type CeilingBreach = { kind: 'not-listed'; allowed: string[] } | { kind: 'not-read-only' };

/** The server's entry in `policy.ceiling`, or `{}` if it has none. */
export function findCeiling({ ceiling = {} }: Policy, server: string): Ceiling {
  return (Object.hasOwn(ceiling, server) && ceiling[server]) || {};
}

export function findCeilingBreaches({ tools, readOnly }: Ceiling, tool: Item): CeilingBreach[] {
  const breaches: CeilingBreach[] = [];
  if (tools && !tools.some((glob) => fitsGlob(glob, tool.name))) breaches.push({ kind: 'not-listed', allowed: tools });
  if (readOnly && !isReadOnly(tool)) breaches.push({ kind: 'not-read-only' });
  return breaches;
}

/** `date` is the last day on which the tool may be listed. */
export type Sunset = { date: string; past: boolean };

export function findSunset(policy: Policy, tool: string, day: string): Sunset | undefined {
  const date = own(policy.sunset, tool);
  return typeof date === 'string' ? { date, past: day > date } : undefined;
}

/** Whether `policy.deny` or the server's ceiling makes the guard hide and refuse this tool. */
export function isShutOff(policy: Policy, server: string, tool: Item): boolean {
  return (
    Boolean(findDenial(policy, server, tool.name)) || findCeilingBreaches(findCeiling(policy, server), tool).length > 0
  );
}

/** The parts of a config that say which tools may get calls that nobody wrote. */
export type CallSettings = { policy?: Policy; probe?: { tools?: string[] } };

/** Whether a call may be made up for the tool `name`. `tool` is its latest definition, if one is known. */
export function isSafeToCall({ probe }: CallSettings, name: string, tool: Item | undefined): boolean {
  return (tool !== undefined && isReadOnly(tool)) || (probe?.tools ?? []).some((glob) => fitsGlob(glob, name));
}

/** The listed tools for which no call may be made up. A name that is listed twice may lead to either handler. */
export function listUnsafeTools(settings: CallSettings, tools: Item[]): Set<string> {
  return new Set(tools.filter((tool) => !isSafeToCall(settings, tool.name, tool)).map(({ name }) => name));
}
