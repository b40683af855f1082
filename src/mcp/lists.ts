import { isDeepStrictEqual } from 'node:util';
import {
  enforce,
  Failure,
  isScalar,
  type Json,
  type JsonObject,
  KINDS,
  type ListName,
  own,
  quote,
  readErrorText,
  readRevision,
} from '../core/model/index.js';
import { INVALID_PARAMS, METHOD_NOT_FOUND, type Requests, RpcError } from './requests.js';
import type { Server } from './server.js';
import { callTool } from './tasks.js';

/** The running totals of one manifest's lists, for the size limits. */
export interface Tally {
  bytes: number;
  items: number;
}

interface Page {
  entries: Json[];
  cursor: Json;
}

/** Whether `page` repeats the first page. Asked for a page past the end, some servers start over. */
function repeatsPage(page: Page, first: Page | undefined): boolean {
  const listNames = ({ entries }: Page): unknown[] => entries.map((entry) => own(entry, 'name'));
  if (!first) return false;
  return page.cursor === first.cursor
    ? isDeepStrictEqual(listNames(page), listNames(first))
    : isDeepStrictEqual(page.entries, first.entries);
}

function rejectsCursor({ code, serverText = '' }: RpcError): boolean {
  return code === INVALID_PARAMS || /cursor/i.test(serverText);
}

/**
 * Every page of a list, each entry as the server sent it. If the server has not `declared` the list, a refusal means
 * that it has none. By the spec the empty string is a cursor, but some servers send it to mean the end: it is tried,
 * and the list ends if the server rejects it or starts over.
 */
export async function listAll(
  requests: Pick<Requests, 'ask'>,
  list: ListName | 'skills',
  params: JsonObject,
  tally: Tally,
  declared = true,
): Promise<Json[]> {
  const method = list === 'skills' ? 'skills/list' : KINDS[list].method;
  const pages: Page[] = [];

  async function fetchPage(cursor: Json): Promise<Page | undefined> {
    const place = `page ${pages.length + 1} of \`${method}\``;
    const reply = await requests.ask(method, cursor === null ? params : { ...params, cursor }).catch((error) => {
      if (error instanceof RpcError) {
        const missing = !declared || (error.code === METHOD_NOT_FOUND && list !== 'tools');
        if (cursor === null ? missing : cursor === '' && rejectsCursor(error)) return undefined;
      }
      if (!(error instanceof Failure) || cursor === null) throw error;
      throw Object.assign(new Failure(`${error.message} (${place})`), { serverText: error.serverText });
    });
    if (!reply) return undefined;
    // Go writes an empty list as null.
    const entries = reply.result[list] === null ? [] : (reply.result[list] ?? (declared ? undefined : []));
    if (!Array.isArray(entries)) throw new Failure(`${place} holds no \`${list}\` list`);
    const page = { entries, cursor: reply.result.nextCursor ?? null };
    if (!isScalar(page.cursor)) throw new Failure(`the \`nextCursor\` on ${place} is not a string`);
    if (cursor === '' && (repeatsPage(page, pages[0]) || (entries.length === 0 && page.cursor === '')))
      return undefined;
    tally.bytes += reply.bytes;
    tally.items += entries.length;
    enforce('items', tally.items, 'the manifest');
    enforce('bytes', tally.bytes, 'the manifest');
    return page;
  }

  const cursors = new Set<Json>();
  for (let page = await fetchPage(null); page; page = await fetchPage(page.cursor)) {
    pages.push(page);
    if (page.cursor === null) break;
    if (cursors.has(page.cursor))
      throw new Failure(`\`${method}\` loops: page ${pages.length} repeats an earlier cursor`);
    cursors.add(page.cursor);
    enforce('pages', pages.length + 1, `\`${method}\``);
  }
  return pages.flatMap(({ entries }) => entries);
}

/** Makes a server's `setup` calls in order. `params` is what each request of this connection must carry. */
export async function runSetup(requests: Requests, server: Server, params: JsonObject): Promise<void> {
  const needsHeaders = server.url !== undefined && readRevision(params) !== undefined;
  for (const { tool, arguments: given = {} } of server.setup) {
    const fail = (problem: string, serverText: string | undefined): Failure =>
      Object.assign(new Failure(`the \`setup\` call to ${quote(tool)} failed: ${problem}`), { serverText });
    // Since 2026-07-28, a tool's schema may demand that HTTP headers repeat its arguments.
    const tools = needsHeaders ? await listAll(requests, 'tools', params, { bytes: 0, items: 0 }) : [];
    const listed = tools.find((one) => own(one, 'name') === tool);
    const call = { name: tool, arguments: given as JsonObject };
    const result = await callTool(requests, params, call, listed).catch((error) => {
      throw error instanceof RpcError ? fail(error.message, error.serverText) : error;
    });
    if (result.resultType === 'input_required') throw fail('the tool asks for input from a person', undefined);
    if (result.isError) throw fail('the tool returned an error', requests.prepareForLog(readErrorText(result)));
  }
}
