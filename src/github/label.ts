import { isSameName } from '../core/report/index.js';
import type { Api } from './api.js';
import { ApiError, orApiError } from './api-error.js';
import { anyShape, type Pull } from './payloads.js';

export function hasLabel({ labels }: Pull, label: string): boolean {
  return labels.some(({ name }) => isSameName(name, label));
}

/** Whether the label is off now. */
export async function removeLabel(api: Api, pull: number, label: string): Promise<boolean> {
  const answer = await orApiError(api.send('DELETE', `/issues/${pull}/labels/${encodeURIComponent(label)}`));
  return !(answer instanceof ApiError) || answer.kind === 'not-found';
}

/** Creates the label if the repository lacks it, which takes `issues: write`. False if it is known to be missing still. */
export async function ensureLabel(api: Api, name: string): Promise<boolean> {
  const known = await orApiError(api.get(anyShape, `/labels/${encodeURIComponent(name)}`));
  if (!(known instanceof ApiError) || known.kind !== 'not-found') return true;
  const label = { name, color: '0e8a16', description: 'Accepts the MCP changes that driftgate shows' };
  const created = await orApiError(api.send('POST', '/labels', label));
  // 422 means that another job has just created it.
  return !(created instanceof ApiError) || created.status === 422;
}
