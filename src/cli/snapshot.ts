import { type Finding, hasSignal, isViolation, toPlainText } from '../core/model/index.js';
import {
  describeViolationStep,
  listServerRemarks,
  MAX_ALLOW_ENTRIES,
  type Report,
  renderRows,
  renderSteps,
} from '../core/report/index.js';
import { reportSnapshots, writeSnapshots } from '../project/index.js';
import type { BootedProject } from './boot.js';
import { collectServerLogs, printLine, usesColour } from './print.js';

/** In a first snapshot everything is new, so only what has a signal or breaks a rule is worth printing. */
function pickNews({ findings, servers }: Report): Finding[] {
  const first = new Set(servers.filter(({ digests }) => !digests?.before).map(({ name }) => name));
  return findings.filter((finding) => isViolation(finding) || hasSignal(finding) || !first.has(finding.server));
}

export async function snapshot({ config, takeCapture, stopProgress }: BootedProject): Promise<number> {
  const { log, printErrors } = collectServerLogs();
  const written = await writeSnapshots(config, takeCapture, log).finally(stopProgress);
  const report = await reportSnapshots(config, written);
  const news = pickNews(report);
  if (news.length > 0) process.stdout.write(`${renderRows(news, report, usesColour())}\n\n`);
  for (const { line } of written) if (line) printLine(line);
  for (const remark of report.servers.flatMap(listServerRemarks)) printLine(toPlainText(remark));
  const blocking = news.filter((finding) => isViolation(finding) && finding.severity === 'high');
  const steps = renderSteps(describeViolationStep(blocking, report, MAX_ALLOW_ENTRIES), usesColour());
  if (steps !== '') process.stdout.write(`\n${steps}\n`);
  printErrors(report.servers);
  return written.every(({ server }) => server.error === undefined) ? 0 : 2;
}
