// Two pull requests that each pass can leave their base stale once both are merged. The next pull request would then be
// blamed for the difference. This changes only what the report says: a stale snapshot fails whoever caused it.

import { notice } from '@actions/core';
import * as z from 'zod/mini';
import { eachString, type Manifest, sameManifest, sha256, toSnapshot } from '../core/model/index.js';
import { type Report, withVerdict } from '../core/report/index.js';
import type { Listed } from '../project/index.js';
import { type Api, orApiError } from './api.js';
import { findWorkflowPath, type Pull, runShape } from './payloads.js';
import { listAnnotations, listFinishedJobs, RECORD_TITLE } from './run-record.js';

const DOCUMENTATION =
  /(?:^|\/)(?:readme|changelog|contributing|licen[cs]e|security|code_of_conduct)(?:\.(?:md|rst|txt))?$|^docs?\/.*\.(?:mdx?|rst|png|jpg|svg)$/i;
/** GitHub lists no more of a pull request's files than this. */
const MOST_FILES = 3_000;

const fileShape = z.object({
  filename: z.string(),
  previous_filename: z.nullish(z.string()),
  patch: z.nullish(z.string()),
});

function formatRecord({ servers }: Report): string {
  const stale = servers.filter((server) => server.stale).map(({ name, digests }) => [name, digests]);
  return `What made the snapshot stale, for pull requests to read: ${sha256(JSON.stringify(stale))}`;
}

/** On a push, leaves an annotation from which later pull requests learn that they did not cause this difference. */
export function recordStaleness(report: Report): void {
  if (report.servers.some(({ stale }) => stale)) notice(formatRecord(report), { title: RECORD_TITLE });
}

/** Whether this workflow found the very same difference on the base commit. */
async function wasSeenOnBase(api: Api, commit: string, report: Report): Promise<boolean> {
  const runs = await api.list(runShape, '/actions/runs', { event: 'push', head_sha: commit });
  const run = runs.find(({ path }) => path === findWorkflowPath());
  for (const job of run ? await listFinishedJobs(api, run.id) : []) {
    if ((await listAnnotations(api, job)).some(({ message }) => message === formatRecord(report))) return true;
  }
  return false;
}

function listLines(manifest: Manifest | undefined): Set<string> {
  const lines = new Set<string>();
  eachString(manifest ? toSnapshot(manifest) : null, (text) => {
    for (const line of text.split('\n')) lines.add(line.trim());
  });
  return lines;
}

/** Whether the pull request edits nothing but documentation, and no line that one of the servers gained or lost. */
async function editsOnlyDocumentation(api: Api, pull: Pull, stale: Listed[]): Promise<boolean> {
  const files = await api.list(fileShape, `/pulls/${pull.number}/files`);
  const paths = files.flatMap(({ filename, previous_filename: former }) => [filename, former ?? filename]);
  if (files.length >= MOST_FILES || !paths.every((path) => DOCUMENTATION.test(path))) return false;
  const edited = files.flatMap(({ patch }) => patch?.match(/(?<=^[+-]).*\S/gm) ?? []).map((line) => line.trim());
  return stale.every(({ live, committed }) => {
    const [before, after] = [listLines(committed.value), listLines(live)];
    return edited.every((line) => before.has(line) === after.has(line));
  });
}

export async function isBaseStale(
  api: Api,
  pull: Pull,
  base: string,
  stale: Listed[],
  report: Report,
): Promise<boolean> {
  const untouched = stale.every(
    ({ baseline, committed }) => baseline.value && sameManifest(baseline.value, committed.value),
  );
  if (!untouched || report.servers.some(({ varyingText }) => varyingText)) return false;
  // A skill's files are documentation, and the snapshot holds only their digests.
  const inSkill = report.findings.some(({ kind, standing }) => kind === 'skill' && !standing);
  const signs = [wasSeenOnBase(api, base, report), ...(inSkill ? [] : [editsOnlyDocumentation(api, pull, stale)])];
  return (await Promise.all(signs.map(orApiError))).includes(true);
}

/** The report without the stale servers' changes. They are shown for approval on the pull request that mends the base. */
export function blameBase(report: Report, branch: string): Report {
  const stale = new Set(report.servers.filter((server) => server.stale).map(({ name }) => name));
  return withVerdict({
    ...report,
    servers: report.servers.map((server) => (server.stale ? { ...server, tokens: undefined } : server)),
    findings: report.findings.filter(({ server, label }) => !stale.has(server) || label === 'violation'),
    diffs: report.diffs.filter(({ server }) => !stale.has(server)),
    fix: { arguments: [], ...report.fix, staleBase: branch },
  });
}
