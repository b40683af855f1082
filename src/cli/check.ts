import { dirname, resolve } from 'node:path';
import type { FailOn } from '../core/model/index.js';
import type { Format } from '../core/report/index.js';
import { hasNews } from '../core/report/index.js';
import { findRepositoryRoot, locateFindings, openGitBase, planFix, runCheck } from '../project/index.js';
import type { Booted } from './boot.js';
import { collectServerLogs, printReport } from './print.js';

export interface CheckFlags {
  base?: string;
  failOn: FailOn;
  format: Format;
}

export async function check(
  { options, config, takeCapture, stopProgress }: Booted,
  flags: CheckFlags,
  probe: 'only' | false,
): Promise<number> {
  const { log, printErrors } = collectServerLogs();
  const checked = await Promise.resolve(flags.base === undefined ? undefined : openGitBase(config.path, flags.base))
    .then((base) => runCheck({ config, takeCapture, base, failOn: flags.failOn, probe, log }))
    .finally(stopProgress);
  const { report } = checked;
  if (hasNews(report) || flags.format === 'sarif') {
    await locateFindings(checked, config, resolve((await findRepositoryRoot(dirname(config.path))) ?? '.'));
  }
  printErrors(report.servers);
  return printReport({ ...report, fix: planFix(report, options, config.targets) }, flags.format);
}
