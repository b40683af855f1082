import { afterEach, beforeEach, vi } from 'vitest';
import { openHttp } from '../../src/mcp/index.ts';
import { scratch } from './run.js';

/** A server's entry, as the config resolves it. */
export function createServerEntry(url, entry) {
  return { name: 'billing', url, cwd: '.', env: {}, headers: {}, variables: {}, timeout: 30, ...entry };
}

/** Opens driftgate's HTTP channel in this process, until the test ends. */
export function openChannel({ onTestFinished }, url, entry, options) {
  /** The text of each message that the channel has handed on. */
  const received = [];
  const receive = (_message, text) => received.push(text);
  const channel = openHttp(createServerEntry(url, entry), url, { allowance: Infinity, receive, ...options });
  onTestFinished(() => channel.close());
  let ids = 0;
  async function ask(method, params = {}) {
    const id = ++ids;
    await channel.send({ jsonrpc: '2.0', id, method, params });
    return received.map((text) => JSON.parse(text)).find((message) => message.id === id);
  }
  async function greet() {
    const clientInfo = { name: 'test', version: '1' };
    await ask('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
    await channel.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
  }
  return { channel, received, ask, greet };
}

/** Gives each test of a file an empty token store, and no proxy. */
export function isolateEnvironment() {
  beforeEach(() => {
    vi.stubEnv('XDG_STATE_HOME', scratch());
    for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  });
  afterEach(() => vi.unstubAllEnvs());
}
