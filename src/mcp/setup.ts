import { asList, Failure, type Json, type JsonObject, own, quote, readRevision } from '../core/model/index.js';
import { paramHeaders } from '../core/schema/index.js';
import { listAll } from './pages.js';
import { type Requests, RpcError } from './requests.js';
import type { Server } from './server.js';

/** Since 2026-07-28, a tool's schema may demand that HTTP headers repeat its arguments. */
async function findSchema(requests: Requests, tool: string, params: JsonObject): Promise<Json | undefined> {
  const tools = await listAll(requests, 'tools', params, { bytes: 0, items: 0 });
  return own(
    tools.find((one) => own(one, 'name') === tool),
    'inputSchema',
  );
}

/** Makes a server's `setup` calls in order. `params` is what each request of this connection must carry. */
export async function runSetup(requests: Requests, server: Server, params: JsonObject): Promise<void> {
  const needsHeaders = server.url !== undefined && readRevision(params) !== undefined;
  for (const { tool, arguments: given = {} } of server.setup) {
    const fail = (problem: string, serverText: string | undefined): Failure =>
      Object.assign(new Failure(`the \`setup\` call to ${quote(tool)} failed: ${problem}`), { serverText });
    const input = given as JsonObject;
    const headers = needsHeaders ? paramHeaders(await findSchema(requests, tool, params), input) : undefined;
    const { result } = await requests
      .ask('tools/call', { ...params, name: tool, arguments: input }, headers)
      .catch((error) => {
        throw error instanceof RpcError ? fail(error.message, error.serverText) : error;
      });
    if (result.resultType === 'input_required') throw fail('the tool asks for input from a person', undefined);
    if (result.isError) {
      const texts = asList(result.content).map((block) => own(block, 'text'));
      const said = texts.filter((text) => typeof text === 'string').join('\n');
      throw fail('the tool returned an error', requests.prepareForLog(said));
    }
  }
}
