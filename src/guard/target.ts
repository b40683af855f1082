import { type Config, loadConfig, type Options, readConfig, type Target } from '../config/config.js';
import { unwrapGuard } from '../config/guard-entry.js';
import { type Server, VARIABLE } from '../config/server.js';
import { Failure } from '../failure.js';
import { credentialsIn } from '../secrets.js';
import { quoteAll } from '../text.js';

function commandOf({ entry }: Target): string | undefined {
  const words = entry?.command === undefined ? undefined : [entry.command, ...(entry.args ?? [])];
  return words && JSON.stringify(unwrapGuard(words)?.command ?? words);
}

/** The client has filled in the entry's variables, so their values are found in our own environment. */
function secretsOf({ entry }: Target): string[] {
  const referred = [...JSON.stringify(entry ?? {}).matchAll(VARIABLE)].map(([, name]) => name);
  const filled = Object.entries(entry?.env ?? {}).flatMap(([name, value]) =>
    /^\$\{(?:env:)?\w+\}$/.test(String(value)) ? [name] : [],
  );
  const names = [...referred, ...filled];
  const evident = Object.entries(process.env).flatMap(([name, value = '']) => credentialsIn(name, value));
  return [...names.flatMap((name) => process.env[name ?? ''] ?? []), ...evident];
}

/** The one server that a guard stands in front of. */
export async function guardedServer(given: Options): Promise<{ config: Config; target: Target; server: Server }> {
  const options = { ...given, command: given.command && (unwrapGuard(given.command)?.command ?? given.command) };
  if (options.command && options.servers.length === 0) {
    const { targets } = await readConfig({ ...options, command: undefined, url: undefined, headers: [] });
    options.servers = targets
      .filter((target) => commandOf(target) === JSON.stringify(options.command))
      .map(({ name }) => name);
  }
  const config = await loadConfig(options);
  const [target, ...others] = config.targets;
  if (!target || others.length > 0) {
    throw new Failure(
      `a guard stands in front of one server; pick one of ${quoteAll(config.targets.map(({ name }) => name))} with \`--server\``,
    );
  }
  const server = target.resolve();
  return { config, target, server: { ...server, secrets: [...server.secrets, ...secretsOf(target)] } };
}
