// A tool may answer a call with a task, whose result has to be fetched.

import { setTimeout as sleep } from 'node:timers/promises';
import { isObject, type Json, type JsonObject, own, readRevision } from '../core/model/index.js';
import { paramHeaders } from '../core/schema/index.js';
import { type Requests, RpcError } from './requests.js';

const POLL_MS = { min: 50, default: 500, max: 5_000 };

/** Follows a task of the extension for 2026-07-28 to its end. Closing the connection ends the wait. */
async function pollTask(requests: Requests, params: JsonObject, created: JsonObject): Promise<JsonObject> {
  for (;;) {
    const { result: task } = await requests.ask('tasks/get', { ...params, taskId: created.taskId ?? null });
    if (task.status === 'input_required') return { resultType: 'input_required' };
    if (task.status === 'completed' && isObject(task.result)) return task.result;
    if (task.status !== 'working') {
      const failure = new RpcError(own(task.error, 'code'), 'the task ended without a result');
      const said = own(task.error, 'message') ?? task.statusMessage;
      throw Object.assign(failure, { serverText: typeof said === 'string' ? requests.prepareForLog(said) : undefined });
    }
    const asked = typeof task.pollIntervalMs === 'number' ? task.pollIntervalMs : POLL_MS.default;
    await sleep(Math.min(Math.max(asked, POLL_MS.min), POLL_MS.max), undefined, { ref: false });
  }
}

/** The final result of a call. `params` is what each request must carry, and `tool` is the listed definition, if known. */
export async function callTool(
  requests: Requests,
  params: JsonObject,
  call: { name: string; arguments: JsonObject },
  tool: Json | undefined,
): Promise<JsonObject> {
  // Up to 2025-11-25 the client asks for a task. Since then, the server decides.
  const asksForTask = own(own(tool, 'execution'), 'taskSupport') === 'required' && readRevision(params) === undefined;
  const headers = paramHeaders(own(tool, 'inputSchema'), call.arguments);
  const { result } = await requests.ask(
    'tools/call',
    { ...params, ...call, ...(asksForTask && { task: {} }) },
    headers,
  );
  if (result.resultType === 'task') return pollTask(requests, params, result);
  const taskId = asksForTask ? own(result.task, 'taskId') : undefined;
  return taskId === undefined ? result : (await requests.ask('tasks/result', { taskId })).result;
}
