// `diff --release`: whether a version is a large enough step for the changes since the last one.

import { BUMPS, Failure, quote } from '../core/model/index.js';
import { type Format, type Report, renderRows } from '../core/report/index.js';
import { git } from '../project/index.js';
import { printError, printLine, printReport, usesColour } from './print.js';

interface Version {
  text: string;
  /** Major, minor and patch. */
  numbers: number[];
  prerelease?: string;
}

/** The version that a name ends with, as in `v1.4.0`, `notes@1.4.0` or `2.0.0-rc.1`. */
function parseVersion(name: string): Version | undefined {
  const [text, core, prerelease] =
    /(?<![\d.])(\d+\.\d+(?:\.\d+)?)(-[\w.-]+|\.?(?:a|b|rc|dev)\d+)?(?:\+[\w.-]+)?$/.exec(name) ?? [];
  if (text === undefined || core === undefined) return undefined;
  return { text, numbers: [...core.split('.').map(Number), 0].slice(0, 3), prerelease };
}

/** The version in the name of a ref, or else in that of a tag on the same commit. */
async function findVersion(ref: string): Promise<Version> {
  const tags = await git('.', ['tag', '--list', '--sort=-version:refname', `--points-at=${ref}^{commit}`]);
  const version = [ref, ...(tags?.split('\n') ?? [])].map(parseVersion).find(Boolean);
  if (version) return version;
  throw new Failure(
    `\`--release\` needs the last release's version, and ${quote(ref)} has none; name its tag, such as \`v1.4.0\``,
  );
}

/** The largest bump that the step from one version to the other allows; `undefined` for a step back. */
function measureStep(from: Version, to: Version): Report['bump'] | undefined {
  let at = from.numbers.findIndex((number, index) => number !== to.numbers[index]);
  // A release comes after its prereleases, as `z` sorts after their punctuation and their letters.
  const [old = 'z', next = 'z'] = [from.prerelease, to.prerelease];
  const order =
    at < 0 ? next.localeCompare(old, 'en', { numeric: true }) : Number(to.numbers[at]) - Number(from.numbers[at]);
  if (order <= 0) return order === 0 ? 'none' : undefined;
  // A prerelease has taken its step already: whatever follows 2.0.0-rc.1 may still break what 1.x offered.
  const taken = from.prerelease ? from.numbers.findLastIndex((number) => number > 0) : -1;
  if (at < 0 || (taken >= 0 && taken < at)) at = taken;
  // As in npm's and Cargo's ranges, the first number above 0 counts as the major one.
  const leadingZeros = Math.max(
    from.numbers.findIndex((number) => number > 0),
    0,
  );
  return BUMPS[Math.max(at - leadingZeros, 0)];
}

/** Prints the report and the verdict on the version, and returns the exit status. */
export async function checkRelease(report: Report, ref: string, release: string, format: Format): Promise<number> {
  const to = parseVersion(release);
  if (!to) throw new Failure(`\`--release\` must be a version such as 1.5.0, not ${quote(release)}`);
  const from = await findVersion(ref);
  const step = measureStep(from, to);
  const fits = step !== undefined && BUMPS.indexOf(step) <= BUMPS.indexOf(report.bump);
  const needed = report.bump === 'none' ? 'nothing has changed' : `the changes need a ${report.bump} release`;
  const relation = fits ? 'may follow' : step === undefined ? 'is older than' : 'is too small a step from';
  const verdict = `${to.text} ${relation} ${from.text}; ${needed}`;
  if (format === 'text') {
    // The report's own last line would speak of approval, which is not the question here.
    const rows = renderRows(report.findings, { ...report, failOn: 'low' }, usesColour());
    if (rows !== '') process.stdout.write(`${rows}\n\n`);
    printLine(`${fits ? '✔' : '✖'} ${verdict}`);
  } else {
    await printReport({ ...report, verdict: fits ? 'pass' : 'fail' }, format);
    if (!fits) printError(verdict);
  }
  return fits ? 0 : 1;
}
