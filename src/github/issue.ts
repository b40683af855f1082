import { clip, quote } from '../core/model/index.js';
import type { Report, ServerReport } from '../core/report/index.js';
import { COMMENT, renderMarkdown } from '../core/report/index.js';
import type { Api } from './api.js';
import { findOwnPosts, formatMarker } from './comment.js';
import { issueShape } from './payloads.js';

/** The issue's body ends with a line like this for each drift so far, so later runs know what was already reported. */
const DIGEST_LINE = /^`[^`]*`: committed `[\w:]+`, live `[\w:]+`$/;
/** In bytes. The oldest digest lines that do not fit are dropped from the body, but remain in the issue's comments. */
const DIGESTS_ROOM = 15_000;
const LAYOUT = { ...COMMENT, limit: COMMENT.limit - DIGESTS_ROOM };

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

function splitBody(body: string): { text: string; digests: string[] } {
  const lines = body.split(/\r?\n/);
  const end = lines.findLastIndex((line) => line !== '' && !DIGEST_LINE.test(line)) + 1;
  return { text: `${lines.slice(0, end).join('\n')}\n`, digests: lines.slice(end).filter(Boolean) };
}

function appendDigests(text: string, digests: string[]): string {
  let room = COMMENT.limit - Buffer.byteLength(text);
  const lines = digests.map((line) => `\n${line}\n`);
  const kept = lines.toReversed().filter((line) => {
    room -= Buffer.byteLength(line);
    return room >= 0;
  });
  return text + kept.reverse().join('');
}

/**
 * Keeps one open issue while a scheduled run sees drift. An outage neither opens it nor closes it. The body reports the
 * first drift and a comment each later one, and no report is ever overwritten.
 */
export async function keepIssue(api: Api, scope: string, report: Report): Promise<void> {
  const drifted = listDrifted(report);
  if (drifted.length === 0 && report.verdict === 'error') return;
  const open = (await api.list(issueShape, '/issues', { state: 'open' })).filter((issue) => !issue.pull_request);
  const [issue] = await findOwnPosts(api, open, scope, locateIssue);
  if (drifted.length === 0) {
    if (issue) await api.send('PATCH', locateIssue(issue), { state: 'closed', state_reason: 'completed' });
    return;
  }

  const current = drifted.map(formatDigests);
  const describe = (head: string): string => appendDigests(head + renderMarkdown(report, LAYOUT), current);
  const title = clip(`MCP drift in ${drifted.map(({ name }) => name).join(', ')}`, 200);
  if (!issue) return void (await api.send('POST', '/issues', { title, body: describe(formatMarker(scope)) }));

  const { text, digests } = splitBody(issue.body ?? '');
  const unreported = current.filter((line) => !digests.includes(line));
  if (unreported.length === 0) return;
  // The comment goes first, so that a failure in between repeats the alert instead of losing it.
  await api.send('POST', `${locateIssue(issue)}/comments`, { body: describe('There is new drift.\n\n') });
  await api.send('PATCH', locateIssue(issue), { title, body: appendDigests(text, [...digests, ...unreported]) });
}
