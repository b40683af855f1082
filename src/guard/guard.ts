import type { Writable } from 'node:stream';
import { describeError, Failure, formatJson, type Json, mapScalars, quoteAll } from '../core/model/index.js';
import { findCeiling } from '../core/rules/index.js';
import { displayPath } from '../files/index.js';
import { createServerRedactor, type Server } from '../mcp/index.js';
import {
  type Config,
  DEFAULT_NAME,
  describesServer,
  fillKnownVariables,
  listMainTargets,
  listVariables,
  type Options,
  type OptionValues,
  readConfig,
  type ServerEntry,
  type Target,
  type Terms,
  unwrapGuard,
} from '../project/index.js';
import { type AuditSink, openLog } from './audit/log.js';
import { isUnsigned, LiveControls } from './controls.js';
import { createServerParser, type ServerParser } from './framing.js';
import { createWarn, Journal } from './journal.js';
import { openSignedSource } from './signed-source.js';
import { openUnsignedSource } from './source.js';
import { addVariables, matchLaunch } from './variables.js';

export interface GuardSettings extends Options, OptionValues<'pins' | 'key' | 'observe' | 'maxAge' | 'onDrift'> {
  audit?: string | AuditSink;
  /** Set for the command, whose environment is the `env` of a client's entry. */
  startedByClient?: boolean;
}

/** The one server that a guard stands in front of. */
export interface GuardedServer {
  /** The options with which reloading the config selects this same server. */
  settings: GuardSettings;
  config: Config;
  target: Target;
}

/** What all sessions of one guard share. */
export interface SharedGuard extends GuardedServer {
  server: Server;
  controls: LiveControls;
  journal: Journal;
  parser: ServerParser;
  /** Stops watching the files, and releases the log. */
  close(): void;
}

function hasCommand({ entry }: Target, command: string[]): boolean {
  const words = entry?.command === undefined ? [] : [entry.command, ...(entry.args ?? [])];
  return JSON.stringify(unwrapGuard(words)?.command ?? words) === JSON.stringify(command);
}

/** Without `needsLaunch`, the caller reaches the server itself. */
export async function findGuarded(given: GuardSettings, { needsLaunch = true } = {}): Promise<GuardedServer> {
  const command = given.command && (unwrapGuard(given.command)?.command ?? given.command);
  const settings = { ...given, command };
  if (given.pins !== undefined) {
    if (given.key.length === 0)
      throw new Failure('`--pins` needs `--key`, the public key that the pins are signed with');
    // Unless it is named, the server is the one after which `sign` named the file.
    if (given.servers.length === 0) settings.servers = /([\w.-]+)\.json\.dsse(?:\?|$)/.exec(given.pins)?.slice(1) ?? [];
    // A config is read only if it is asked for, or if nothing else says how to reach the server.
    if (given.config === undefined && (describesServer(settings) || !needsLaunch)) {
      if (settings.servers.length === 0) settings.servers = [DEFAULT_NAME];
      const config = await readConfig(settings, async () => undefined);
      return { settings, config, target: config.targets[0] as Target };
    }
  }
  if (command && settings.servers.length === 0) {
    const { targets } = await readConfig({ ...settings, command: undefined, url: undefined, headers: [] });
    settings.servers = listMainTargets({ targets: targets.filter((target) => hasCommand(target, command)) }).map(
      ({ name }) => name,
    );
  }
  const config = await readConfig(settings);
  const [target, ...others] = listMainTargets(config);
  // Without its config, the guard would have no policy.
  if (!config.fileSet.main && given.pins !== undefined && given.config === undefined)
    throw new Failure(
      'signed pins start nothing by themselves; give the server with `-- COMMAND`, `--url` or `--config`',
    );
  if (!config.fileSet.main && (given.config !== undefined || !target))
    throw new Failure(`the config ${displayPath(config.path)} does not exist`);
  if (!target) throw new Failure(`${displayPath(config.path)} lists no server; add one under \`mcpServers\``);
  if (others.length > 0) {
    const names = quoteAll(config.targets.map(({ name }) => name));
    throw new Failure(`a guard stands in front of one server; pick one of ${names} with \`--server\``);
  }
  return { settings: { ...settings, servers: [target.name] }, config, target };
}

/** A server that was not resolved from its entry, such as one after `--`, still has that entry's `setup` and secrets. */
function applyEntry(server: Server, entry: ServerEntry | undefined, folder: string): Server {
  const written = (entry?.setup ?? []) as Json;
  const filled = mapScalars(written, (value) =>
    typeof value === 'string' ? fillKnownVariables(value, folder) : value,
  );
  const setup = server.setup.length > 0 ? server.setup : (filled as unknown as Server['setup']);
  return addVariables({ ...server, setup }, listVariables(entry));
}

/** With `--pins`, the signed terms take the place of the entry. */
function applyTerms(server: Server, terms: Terms, folder: string): Server {
  const variables = { ...Object.fromEntries(matchLaunch(terms.launch ?? {}, server)), ...server.variables };
  return applyEntry({ ...server, variables, setup: [] }, { setup: terms.setup }, folder);
}

/** Holds the server's OAuth token to the ceiling that is in force, and logs its scopes whenever they change. */
function watchScopes(server: Server, controls: LiveControls, journal: Journal): Server {
  let logged: string | undefined;
  return {
    ...server,
    readMaxScopes: () => findCeiling(controls.accepted.terms.policy, server.name).scopes,
    onScopes(scopes) {
      if (scopes.join(' ') !== logged) journal.record('token', { scopes: scopes.join(' ') });
      logged = scopes.join(' ');
    },
  };
}

/** Loads the pins and opens the log. `resolved` supplies the time limit, the `setup` calls and the secrets to hide. */
export async function openGuard(guarded: GuardedServer, resolved: Server, stderr: Writable): Promise<SharedGuard> {
  const { settings, config, target } = guarded;
  const warn = createWarn(stderr);
  const source = settings.key.length > 0 ? await openSignedSource(guarded, resolved, warn) : openUnsignedSource(target);
  const log = await openLog(target.name, settings.audit, stderr, warn);
  try {
    const loaded = await source.load(config);
    const { terms } = loaded.accepted;
    if (isUnsigned(guarded, terms, resolved))
      throw new Failure(
        `the way to start or reach the server is not the signed one: ${formatJson(terms.launch as Json)}`,
      );
    const local = applyEntry(resolved, target.entry, target.folder);
    const server = settings.pins ? applyTerms(local, terms, target.folder) : local;
    if (settings.observe) {
      const hint = log.path ? `. See \`driftgate audit show ${log.path}\`` : '';
      warn(`observing: only what \`policy.deny\` lists is refused and hidden${hint}`);
    }
    const journal = new Journal(log, warn, createServerRedactor(server), settings.observe);
    // An application may change its working folder while the guard runs.
    const reloaded = { ...guarded, settings: { ...settings, config: config.path } };
    const controls = new LiveControls(reloaded, server, source, loaded.accepted, journal);
    await controls.recordStart(loaded);
    const close = (): void => {
      controls.stopWatching();
      log.close();
    };
    return {
      ...guarded,
      server: watchScopes(server, controls, journal),
      controls,
      journal,
      parser: createServerParser(warn),
      close,
    };
  } catch (error) {
    new Journal(log, warn, createServerRedactor(resolved), false).record('start-failed', {
      reason: describeError(error),
    });
    source.close?.();
    log.close();
    throw error;
  }
}
