import { Peer } from './peer.js';
import { CLI, read, write } from './run.js';
import { SERVER, snapshotted } from './tools.js';

export const startGuard = (folder, flags = [], { env, revision } = {}) =>
  Peer.greet([CLI, 'guard', '--audit', 'audit.jsonl', ...flags, ...SERVER], { cwd: folder, env }, revision);

/** A guard that has pinned `accepted`, in front of a scripted server that lists `live`. */
export async function guarded(accepted, { live = accepted, config = {}, flags, ...options } = {}) {
  const folder = await snapshotted(accepted, { 'driftgate.json': config });
  const change = (manifest) => write(folder, { 'manifest.json': { ...manifest, record: 'received' } });
  change(live);
  return { folder, change, peer: await startGuard(folder, flags, options) };
}

const linesOf = (...path) =>
  read(...path)
    .trim()
    .split(/[\r\n]+/)
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const recordsOf = (folder) => linesOf(folder, 'audit.jsonl');
export const callsReceived = (folder) =>
  linesOf(folder, 'received').flatMap(({ method, params }) => (method === 'tools/call' ? [params] : []));
export const textOf = ({ result }) => (result.isError ? result.content[0].text : 'not refused');
