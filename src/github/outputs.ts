import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { error, info, notice, setOutput, summary, warning } from '@actions/core';
import { clip, type Finding, groupBy, hasSignal, toPlainText, visible } from '../core/model/index.js';
import {
  blocks,
  describeAlone,
  describeVerdict,
  type RankedRow,
  type Report,
  rankDrift,
  renderJson,
  renderMarkdown,
  renderTerminal,
  SUMMARY,
} from '../core/report/index.js';
import { replaceFile } from '../files/index.js';

/**
 * GitHub shows ten annotations of each level for a step. One error is reserved for the verdict, and one notice for the
 * record of what was shown.
 */
const MAX_ANNOTATIONS = 9;
const MAX_ANNOTATION_LENGTH = 2_000;
const ANNOTATE = { error, warning, notice };

export async function setOutputs(report: Report): Promise<void> {
  const path = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'driftgate-')), 'driftgate-report.json');
  replaceFile(path, renderJson(report));
  setOutput('verdict', report.verdict);
  setOutput('bump', report.bump);
  setOutput('report', path);
  for (const label of ['added', 'removed', 'widened']) {
    setOutput(label, report.findings.filter((finding) => finding.label === label).length);
  }
}

export async function writeSummary(report: Report): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(renderMarkdown(report, SUMMARY)).write();
}

/** One finding of each row comes first, so that a change to many tools does not use up the annotations. */
function orderForAnnotations(rows: RankedRow[]): Finding[] {
  const leading = rows.map(({ findings }) => findings.find(hasSignal) ?? findings[0]);
  return [...new Set([...leading, ...rows.flatMap(({ findings }) => findings)])];
}

/** The log and the annotations. The verdict comes first among the errors, so that it is never the one cut off. */
export function annotate(report: Report): void {
  const { failOn, servers, verdict } = report;
  info(renderTerminal(report, false));
  const causes = [report.error, ...servers.map((server) => server.error && `${server.name}: ${server.error}`)];
  if (verdict !== 'pass')
    error(visible(clip([describeVerdict(report), ...causes].filter(Boolean).join('. '), MAX_ANNOTATION_LENGTH)));
  const levels = groupBy(orderForAnnotations(rankDrift(report)), (finding): keyof typeof ANNOTATE =>
    blocks(finding, failOn) ? 'error' : finding.approved || finding.severity === 'low' ? 'notice' : 'warning',
  );
  for (const [level, alike] of levels) {
    for (const finding of alike.slice(0, MAX_ANNOTATIONS)) {
      const { location, rule } = finding;
      ANNOTATE[level](clip(toPlainText(describeAlone(finding)), MAX_ANNOTATION_LENGTH), {
        title: `driftgate: ${rule}`,
        file: location && visible(location.file),
        startLine: location?.line,
      });
    }
  }
}
