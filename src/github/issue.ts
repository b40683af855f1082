import { clip, quote } from '../core/model/index.js';
import type { Report, ServerReport } from '../core/report/index.js';
import { COMMENT, renderMarkdown } from '../core/report/index.js';
import type { Api } from './api.js';
import { findOwnPosts, formatMarker } from './comment.js';
import { issueShape } from './payloads.js';

/** The issue's body ends with a line like this for each drift so far, so later runs know what was already reported. */
const DIGEST_LINE = /^`[^`]*`: committed `[\w:]+`, live `[\w:]+`$/;
/** In bytes. The oldest digest lines that do not fit are dropped from the body, but remain in the issue's comments. */
const DIGESTS_ROOM = 30_000;

const locateIssue = ({ number }: { number: number }): string => `/issues/${number}`;

function listDrifted({ servers, findings }: Report): ServerReport[] {
  const changed = new Set(
    findings.filter(({ standing, label }) => !standing && label !== 'equivalent').map(({ server }) => server),
  );
  // A finding on the config belongs to no server.
  const all = changed.has('');
  return servers.filter(({ name, stale, error }) => error === undefined && (stale || all || changed.has(name)));
}

function formatDigests({ name, digests }: ServerReport): string {
  return `${quote(name)}: committed \`${digests?.before ?? 'none'}\`, live \`${digests?.after ?? 'none'}\``;
}

function readDigests(body: string): string[] {
  const lines = body.split(/\r?\n/).filter((line) => line !== '');
  return lines.slice(lines.findLastIndex((line) => !DIGEST_LINE.test(line)) + 1);
}

function formatBody(head: string, report: Report, digests: string[]): string {
  let room = DIGESTS_ROOM;
  const kept = digests.toReversed().filter((line) => {
    room -= Buffer.byteLength(line) + 2;
    return room >= 0;
  });
  const tail = kept
    .reverse()
    .map((line) => `\n${line}\n`)
    .join('');
  return head + renderMarkdown(report, { ...COMMENT, limit: COMMENT.limit - Buffer.byteLength(head + tail) }) + tail;
}

/** Keeps one open issue while a scheduled run sees drift. An outage neither opens it nor closes it. */
export async function keepIssue(api: Api, scope: string, report: Report): Promise<void> {
  const drifted = listDrifted(report);
  if (drifted.length === 0 && report.verdict === 'error') return;
  const open = (await api.list(issueShape, '/issues', { state: 'open' })).filter((issue) => !issue.pull_request);
  const [issue] = await findOwnPosts(api, open, scope, locateIssue);

  const known = readDigests(issue?.body ?? '');
  const digests = [...new Set([...known, ...drifted.map(formatDigests)])];
  const body = formatBody(formatMarker(scope), report, digests);
  const title = clip(`MCP drift in ${drifted.map(({ name }) => name).join(', ')}`, 200);
  if (!issue) {
    if (drifted.length > 0) await api.send('POST', '/issues', { title, body });
    return;
  }
  const path = locateIssue(issue);
  // Edits notify nobody, so new drift also gets a comment. It is posted before the edit, so that a failure in between
  // repeats the alert instead of losing it.
  if (digests.length > known.length) {
    await api.send('POST', `${path}/comments`, { body: formatBody('There is new drift.\n\n', report, digests) });
  }
  if (drifted.length === 0) await api.send('PATCH', path, { body, state: 'closed', state_reason: 'completed' });
  else if (issue.body !== body) await api.send('PATCH', path, { title, body });
}
