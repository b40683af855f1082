// The part of a config that decides what a guard lets through to one server. A signature covers it.

import {
  credentialsIn,
  formatJson,
  isObject,
  type Json,
  type Manifest,
  mapObject,
  parseExact,
} from '../core/model/index.js';
import { findCeiling, hiddenText, type Policy } from '../core/rules/index.js';
import { MARKED_TOKEN } from '../mcp/index.js';
import type { Config } from './config/config.js';
import type { ServerEntry } from './config/shape.js';
import { nameInputVariable } from './config/variables.js';
import { readLaunch, type SignedLaunch } from './signed-launch.js';

/** Terms are published, so they hold variables as they are written, and no secret. */
export interface Terms extends Pick<ServerEntry, 'setup' | 'resources' | 'onDrift'> {
  launch?: SignedLaunch;
  /** It has nothing about other servers. */
  policy: Policy;
  mask: string[];
}

/** Puts a variable such as `${API_KEY}` in the place of each credential that is written out in a call's arguments. */
function withVariables(value: Json, key = ''): Json {
  if (Array.isArray(value)) return value.map((element) => withVariables(element, key));
  if (isObject(value)) return mapObject(value, withVariables);
  const isLiteral = (secret: string): boolean => !/\$\{\w+\}/.test(secret);
  const isSecret = credentialsIn(key, String(value)).some(isLiteral) || new RegExp(MARKED_TOKEN).test(String(value));
  return isSecret ? `\${${nameInputVariable(key)}}` : value;
}

/** `main` is the server of which this one is a variant. What the two share is allowed in the main server's name. */
function narrowPolicy(policy: Policy, name: string, manifest: Manifest, main?: string): Policy {
  const keepOwn = <Entry extends { server?: string }>(entries: Entry[] = [], other?: string): Entry[] =>
    entries
      .filter(({ server = name }) => server === name || server === other)
      .map((entry) => ({ ...entry, server: undefined }));
  const tools = new Set(manifest.tools.map((tool) => tool.name));
  const severity = policy.rules?.[hiddenText.id];
  return {
    deny: keepOwn(policy.deny),
    sunset: Object.fromEntries(Object.entries(policy.sunset ?? {}).filter(([tool]) => tools.has(tool))),
    ceiling: { [name]: findCeiling(policy, name) },
    allow: keepOwn(policy.allow, main).filter(({ rule }) => rule === hiddenText.id),
    rules: severity ? { [hiddenText.id]: severity } : {},
  };
}

export function readTerms({ settings, targets }: Config, name: string, manifest: Manifest): Terms {
  const { entry = {}, written, variant } = targets.find((target) => target.name === name) ?? {};
  const terms = {
    policy: narrowPolicy(settings.policy ?? {}, name, manifest, variant?.of),
    mask: settings.mask ?? [],
    setup: entry.setup && withVariables(entry.setup as Json),
    resources: entry.resources,
    onDrift: entry.onDrift,
    launch: readLaunch(written?.entry),
  };
  // Drops the keys that have no value.
  return parseExact(formatJson(terms)) as unknown as Terms;
}
