import { dirname, resolve } from 'node:path';
import { hasNews } from '../core/report/index.js';
import {
  type CheckResult,
  findRepositoryRoot,
  locateFindings,
  type OptionValues,
  openGitBase,
  planFix,
  runCheck,
} from '../project/index.js';
import type { BootedProject } from './boot.js';
import { collectServerLogs, printProgress, printReport } from './print.js';

export async function check(
  { options, config, takeCapture, stopProgress }: BootedProject,
  flags: OptionValues<'base' | 'failOn' | 'format'>,
  probe: 'only' | false,
): Promise<number> {
  const { log, printErrors } = collectServerLogs();
  const run = async (): Promise<CheckResult> => {
    const base = flags.base === undefined ? undefined : await openGitBase(dirname(config.path), flags.base);
    const check = { config, takeCapture, base: base?.read, failOn: flags.failOn, probe, log, print: printProgress };
    return runCheck(check, base && { commit: base.commit, options });
  };
  const checked = await run().finally(stopProgress);
  const { report } = checked;
  if (hasNews(report) || flags.format === 'sarif') {
    await locateFindings(checked, config, resolve((await findRepositoryRoot(dirname(config.path))) ?? '.'));
  }
  printErrors(report.servers);
  return printReport({ ...report, fix: planFix(report, options, config.targets) }, flags.format);
}
