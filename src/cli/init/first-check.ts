import { toPlainText } from '../../core/model/index.js';
import type { Target } from '../../project/index.js';
import { type Checked, describeDatedText, isListed, runCheck } from '../../project/index.js';
import { type Booted, boot } from '../boot.js';
import { collectServerLogs, printReport } from '../print.js';

/** Boots the servers a second time, which shows text that differs from boot to boot, and prints the report. */
export async function runFirstCheck(first: Booted, targets: Target[]): Promise<Checked> {
  const servers = targets.map(({ name }) => name);
  const { config, takeCapture, stopProgress } = await boot({ ...first.options, servers }, false);
  const { log, printErrors } = collectServerLogs();
  const checked = await runCheck({ config, takeCapture, failOn: 'high', log }).finally(stopProgress);
  // Also warn about today's date in the text, which two boots on the same day cannot reveal.
  for (const { target, live } of checked.servers.filter(isListed)) {
    const advice = describeDatedText(live, config);
    const server = checked.report.servers.find(({ name }) => name === target.name);
    if (advice && server) server.varyingText ??= toPlainText(advice);
  }
  printErrors(checked.report.servers);
  await printReport(checked.report, 'text');
  return checked;
}
