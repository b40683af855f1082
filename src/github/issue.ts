// The issue that a scheduled run keeps open while a server has drifted or cannot be checked.

import { notice, warning } from '@actions/core';
import { clip, isViolation, quote, sha256 } from '../core/model/index.js';
import { COMMENT, type Report, renderMarkdown, type ServerReport } from '../core/report/index.js';
import { type Reader, readStored } from '../files/index.js';
import { parseConfigFile, watchShape } from '../project/index.js';
import { type Api, ApiError, orApiError } from './api.js';
import { findOwnPosts, formatMarker } from './comment.js';
import { findWorkflowPath, issueShape, runShape } from './payloads.js';
import { findAnnotation, RECORD_TITLE } from './shown.js';

export interface Watch {
  api: Api;
  scope: string;
  /** The id of this run. */
  run: number;
  configPath: string;
  read: Reader;
}

/** Stands for every server, where nothing at all could be checked. */
const ALL_SERVERS = '*';
const UNCHECKED = 'could not be checked';

/** The issue's body ends with a line like this for each alert so far, so later runs know what was already reported. */
const ALERT_LINE = /^(`[^`]*`): (?:committed `([\w:]+)`, live `[\w:]+`((?:, `[a-z-]+`)*)|could not be checked)$/;
/** The oldest of those lines that do not fit are dropped from the body, but remain in the issue's comments. */
const MAX_ALERT_BYTES = 15_000;
const LAYOUT = { ...COMMENT, limit: COMMENT.limit - MAX_ALERT_BYTES };

const locateIssue = ({ number }: { number: number }): string => `/issues/${number}`;

function listDrifted({ servers, findings }: Report): ServerReport[] {
  const changed = new Set(
    findings.filter(({ standing, label }) => !standing && label !== 'equivalent').map(({ server }) => server),
  );
  // A finding on the config belongs to no server.
  const all = changed.has('');
  return servers.filter(({ name, stale, error }) => error === undefined && (stale || all || changed.has(name)));
}

/** The violated rules are named too, since a package can break while both digests stay the same. */
function formatDrift({ name, digests }: ServerReport, { findings }: Report): string {
  const violations = findings.filter((finding) => finding.server === name && isViolation(finding) && !finding.standing);
  const rules = [...new Set(violations.map(({ rule }) => `, \`${rule}\``))].sort().join('');
  return `${quote(name)}: committed \`${digests?.before ?? 'none'}\`, live \`${digests?.after ?? 'none'}\`${rules}`;
}

const hashName = (server: string): string => sha256(server).slice(0, 8);

function formatRecordPrefix(scope: string): string {
  return `The servers that could not be checked, for the next run to read: ${scope}`;
}

/** Those of the `unchecked` servers that the scheduled run before this one could not check either. */
async function listUncheckedTwice({ api, scope, run }: Watch, unchecked: string[]): Promise<string[]> {
  if (unchecked.length === 0) return [];
  const runs = await api.list(runShape, '/actions/runs', { event: 'schedule' });
  const [previous] = runs.filter(({ id, path }) => id < run && path === findWorkflowPath()).sort((a, b) => b.id - a.id);
  if (!previous) return [];
  const prefix = formatRecordPrefix(scope);
  const record = await findAnnotation(api, previous, ({ message }) => message?.startsWith(prefix));
  // A run that left no record did not get as far as the check.
  if (!record?.message) return previous.conclusion === 'success' ? [] : unchecked;
  const before: string[] = record.message.slice(prefix.length).match(/\w+/g) ?? [];
  if (before.includes(hashName(ALL_SERVERS))) return unchecked;
  return unchecked.filter((name) => (name === ALL_SERVERS ? before.length > 0 : before.includes(hashName(name))));
}

function splitBody(body: string): { text: string; alerts: string[] } {
  const lines = body.split(/\r?\n/);
  const end = lines.findLastIndex((line) => line !== '' && !ALERT_LINE.test(line)) + 1;
  return { text: `${lines.slice(0, end).join('\n')}\n`, alerts: lines.slice(end).filter(Boolean) };
}

function appendAlerts(text: string, alerts: string[]): string {
  let room = COMMENT.limit - Buffer.byteLength(text);
  const lines = alerts.map((line) => `\n${line}\n`);
  const kept = lines.toReversed().filter((line) => {
    room -= Buffer.byteLength(line);
    return room >= 0;
  });
  return text + kept.reverse().join('');
}

/** What became of an alert, on a run that finds nothing. */
function explainEnd(alert: string, { servers }: Report): string {
  const [, name, committed, rules] = ALERT_LINE.exec(alert) ?? [];
  if (name === quote(ALL_SERVERS)) return 'The check runs again.';
  const server = servers.find((one) => quote(one.name) === name);
  if (!server) return `${name} is no longer among the servers that this workflow checks.`;
  if (committed === undefined) return `${name} can be checked again.`;
  if (committed !== (server.digests?.before ?? 'none')) return `The snapshot of ${name} was updated.`;
  if (rules) return `${name} no longer violates ${rules.slice(', '.length)}.`;
  return `${name} went back to what its snapshot holds.`;
}

async function closeIssue(api: Api, path: string, alerts: string[], report: Report): Promise<void> {
  const reasons = new Set(alerts.map((alert) => `- ${explainEnd(alert, report)}`));
  const body = ['This run checked every server and found no drift, so the issue is closed.', '', ...reasons].join('\n');
  await api.send('POST', `${path}/comments`, { body: clip(body, COMMENT.limit) });
  await api.send('PATCH', path, { state: 'closed', state_reason: 'completed' });
}

/** `watch` is read on its own, so that a fault elsewhere in the config still reaches a person. */
async function openIssue({ api, configPath, read }: Watch, post: { title: string; body: string }): Promise<void> {
  const config = await readStored(configPath, read, parseConfigFile).catch(() => undefined);
  const { assignees: logins = [], labels = [] } = watchShape.safeParse(config?.value?.content.watch).data ?? {};
  const assignees = logins.map((login) => login.replace(/^@/, ''));
  const refusal = await orApiError(api.send('POST', '/issues', { ...post, assignees, labels }));
  if (!(refusal instanceof ApiError)) return;
  if (refusal.status !== 422) throw refusal;
  // One person who has left makes GitHub refuse the whole issue. Added afterwards, such a person is only skipped.
  warning(`Check \`watch\` in the config. ${refusal.message}`);
  const path = locateIssue(await api.create(issueShape, '/issues', post));
  if (assignees.length > 0) await api.send('POST', `${path}/assignees`, { assignees });
  if (labels.length > 0) await api.send('POST', `${path}/labels`, { labels });
}

/**
 * Keeps one issue open while a server has drifted, or could not be checked on two runs in a row. A single outage neither
 * opens it nor closes it. The body reports the first alert and a comment each later one, and no report is overwritten.
 */
export async function keepIssue(watch: Watch, report: Report): Promise<void> {
  const { api, scope } = watch;
  const failed = report.servers.filter(({ error }) => error !== undefined).map(({ name }) => name);
  const unchecked = report.error === undefined ? failed : [ALL_SERVERS];
  notice([formatRecordPrefix(scope), ...unchecked.map(hashName)].join(' '), { title: RECORD_TITLE });
  const twice = await orApiError(listUncheckedTwice(watch, unchecked));
  if (twice instanceof ApiError) warning(`The run before is unknown, so this failure is reported. ${twice.message}`);
  const failing = twice instanceof ApiError ? unchecked : twice;
  const drifted = listDrifted(report);
  const current = [
    ...drifted.map((server) => formatDrift(server, report)),
    ...failing.map((name) => `${quote(name)}: ${UNCHECKED}`),
  ];
  if (current.length === 0 && unchecked.length > 0) return;

  const open = (await api.list(issueShape, '/issues', { state: 'open' })).filter((issue) => !issue.pull_request);
  const [issue] = await findOwnPosts(api, open, scope, locateIssue);
  const { text, alerts } = splitBody(issue?.body ?? '');
  if (current.length === 0) return issue && closeIssue(api, locateIssue(issue), alerts, report);

  const describe = (head: string): string => appendAlerts(head + renderMarkdown(report, LAYOUT), current);
  const subject =
    drifted.length > 0
      ? `MCP drift in ${drifted.map(({ name }) => name).join(', ')}`
      : `MCP drift: ${report.error === undefined ? failing.join(', ') : 'the servers'} ${UNCHECKED}`;
  const title = clip(subject, 200);
  if (!issue) return openIssue(watch, { title, body: describe(formatMarker(scope)) });

  const unreported = current.filter((line) => !alerts.includes(line));
  if (unreported.length === 0) return;
  // The comment goes first, so that a failure in between repeats the alert instead of losing it.
  await api.send('POST', `${locateIssue(issue)}/comments`, { body: describe('This run found something new.\n\n') });
  await api.send('PATCH', locateIssue(issue), { title, body: appendAlerts(text, [...alerts, ...unreported]) });
}
