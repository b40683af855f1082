import type { Writable } from 'node:stream';
import { quote as quoteForShell } from 'shlex';
import { Failure, type Json, mapScalars, quoteAll } from '../core/model/index.js';
import { displayPath } from '../files/index.js';
import { createServerRedactor, type Server } from '../mcp/index.js';
import {
  type Config,
  fillKnownVariables,
  listVariables,
  type Options,
  type OptionValues,
  readConfig,
  readKey,
  type Target,
  unwrapGuard,
} from '../project/index.js';
import { type AuditSink, openLog } from './audit/log.js';
import { createServerParser, type ServerParser } from './framing.js';
import { createWarn, Journal } from './journal.js';
import type { Advice } from './refusal.js';
import { addVariables, LiveRules, loadSnapshot } from './rules.js';

export interface GuardSettings extends Options, OptionValues<'key' | 'observe' | 'maxAge' | 'onDrift'> {
  audit?: string | AuditSink;
}

/** The one server that a guard stands in front of. */
export interface Guarded {
  /** The options with which reloading the config selects this same server. */
  settings: GuardSettings;
  config: Config;
  target: Target;
}

/** What all sessions of one guard share. */
export interface SharedGuard extends Guarded {
  server: Server;
  rules: LiveRules;
  journal: Journal;
  advice: Advice;
  parser: ServerParser;
  /** Stops watching the files, and releases the log. */
  close(): void;
}

function hasCommand({ entry }: Target, command: string[]): boolean {
  const words = entry?.command === undefined ? [] : [entry.command, ...(entry.args ?? [])];
  return JSON.stringify(unwrapGuard(words)?.command ?? words) === JSON.stringify(command);
}

export async function findGuarded(given: GuardSettings): Promise<Guarded> {
  const command = given.command && (unwrapGuard(given.command)?.command ?? given.command);
  const settings = { ...given, command };
  if (command && settings.servers.length === 0) {
    const { targets } = await readConfig({ ...settings, command: undefined, url: undefined, headers: [] });
    settings.servers = targets.filter((target) => hasCommand(target, command)).map(({ name }) => name);
  }
  const config = await readConfig(settings);
  const [target, ...others] = config.targets;
  // Without its config, the guard would have no policy.
  if (!config.fileSet.main && (given.config !== undefined || !target))
    throw new Failure(`the config ${displayPath(config.path)} does not exist`);
  if (!target) throw new Failure(`${displayPath(config.path)} lists no server; add one under \`mcpServers\``);
  if (others.length > 0) {
    const names = quoteAll(config.targets.map(({ name }) => name));
    throw new Failure(`a guard stands in front of one server; pick one of ${names} with \`--server\``);
  }
  return { settings: { ...settings, servers: [target.name] }, config, target };
}

/** The flags that point another command at this server. A command or a URL may hold a secret, and is not repeated. */
function formatFlags({ config, target }: Guarded, server: Server): string {
  const words = ['--config', quoteForShell(config.path), '--server', quoteForShell(target.name)];
  if (!target.entry && server.url !== undefined) words.push('--url URL');
  if (!target.entry && server.command) words.push('-- COMMAND');
  return words.join(' ');
}

/** A server that was not resolved from its entry, such as one after `--`, still has that entry's `setup` and secrets. */
function applyEntry(server: Server, { entry, folder }: Target): Server {
  const written = (entry?.setup ?? []) as Json;
  const filled = mapScalars(written, (value) =>
    typeof value === 'string' ? fillKnownVariables(value, folder) : value,
  );
  const setup = server.setup.length > 0 ? server.setup : (filled as unknown as Server['setup']);
  return addVariables({ ...server, setup }, listVariables(entry));
}

/** Loads the pins and opens the log. `resolved` supplies the time limit, the `setup` calls and the secrets to hide. */
export async function openGuard(guarded: Guarded, resolved: Server, stderr: Writable): Promise<SharedGuard> {
  const { settings, config, target } = guarded;
  const server = applyEntry(resolved, target);
  const warn = createWarn(stderr);
  const key = settings.key === undefined ? undefined : await readKey(settings.key, 'public');
  const snapshot = await loadSnapshot(config, target, key);
  if (snapshot.warning) warn(snapshot.warning);
  const log = await openLog(target.name, settings.audit, stderr, warn);
  if (settings.observe)
    warn(`observing: nothing is refused or hidden${log.path ? `. See \`driftgate audit show ${log.path}\`` : ''}`);
  const journal = new Journal(log, warn, createServerRedactor(server), settings.observe);
  // An application may change its working folder while the guard runs.
  const reloaded = { ...guarded, settings: { ...settings, config: config.path } };
  const rules = new LiveRules(reloaded, server, snapshot, key, journal);
  return {
    ...guarded,
    server,
    rules,
    journal,
    advice: { config: config.path, flags: formatFlags(guarded, server), signed: key !== undefined },
    parser: createServerParser(warn),
    close() {
      rules.stopWatching();
      log.close();
    },
  };
}
