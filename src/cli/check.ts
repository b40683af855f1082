import { dirname, resolve } from 'node:path';
import { hasNews } from '../core/report/index.js';
import {
  findRepositoryRoot,
  locateFindings,
  type OptionValues,
  openGitBase,
  planFix,
  runCheck,
} from '../project/index.js';
import type { Booted } from './boot.js';
import { collectServerLogs, printProgress, printReport } from './print.js';

export async function check(
  { options, config, takeCapture, stopProgress }: Booted,
  flags: OptionValues<'base' | 'failOn' | 'format'>,
  probe: 'only' | false,
): Promise<number> {
  const { log, printErrors } = collectServerLogs();
  const checked = await Promise.resolve(flags.base === undefined ? undefined : openGitBase(config.path, flags.base))
    .then((base) => runCheck({ config, takeCapture, base, failOn: flags.failOn, probe, log, print: printProgress }))
    .finally(stopProgress);
  const { report } = checked;
  if (hasNews(report) || flags.format === 'sarif') {
    await locateFindings(checked, config, resolve((await findRepositoryRoot(dirname(config.path))) ?? '.'));
  }
  printErrors(report.servers);
  return printReport({ ...report, fix: planFix(report, options, config.targets) }, flags.format);
}
