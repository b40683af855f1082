import { existsSync, statSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { BUMPS, Failure, parseSaved, quote, SNAPSHOT_FOLDER, suggestName } from '../core/model/index.js';
import { type Report, renderRows, withVerdict } from '../core/report/index.js';
import { displayPath, readText } from '../files/index.js';
import {
  compareSaved,
  DEFAULT_NAME,
  git,
  indexItemLines,
  limitHeapGrowth,
  type OptionValues,
  readBlob,
  toFileName,
} from '../project/index.js';
import { printError, printLine, printReport, usesColour } from './print.js';

type DiffOptions = OptionValues<'servers' | 'release' | 'failOn' | 'format'>;

/** One server's snapshot or saved list. `path` is where it stands in the checkout. */
interface Saved extends ReturnType<typeof parseSaved> {
  text: string;
  path: string;
}

/** What an argument names: a file, which is one server, or a commit with all of its snapshots. */
interface DiffSide {
  isCommit: boolean;
  servers: Map<string, Saved>;
}

/** The snapshots in and below the current folder. One in another folder is named with it, as in `packages/a/server`. */
async function readCommit(ref: string, commit: string): Promise<DiffSide> {
  const [paths, prefix = ''] = await Promise.all([
    git('.', ['ls-tree', '-r', '-z', '--name-only', commit]),
    git('.', ['rev-parse', '--show-prefix']),
  ]);
  if (paths === undefined) throw new Failure(`git cannot list the files of ${quote(ref)}`);
  const servers = new Map<string, Saved>();
  for (const path of paths.split('\0')) {
    const { dir, name, ext } = posix.parse(path);
    if (ext !== '.json' || posix.basename(dir) !== SNAPSHOT_FOLDER) continue;
    const text = await readBlob(`${commit}:./${path}`);
    if (text === undefined) throw new Failure(`git cannot read ${ref}:${path}`);
    servers.set(posix.join(dir, '..', name), {
      ...parseSaved(text, `${ref}:${path}`),
      text,
      path: prefix.trim() + path,
    });
  }
  return { isCommit: true, servers };
}

async function readSource(name: string): Promise<DiffSide> {
  const toSource = (text: string, path: string): DiffSide => ({
    isCommit: false,
    servers: new Map([[DEFAULT_NAME, { ...parseSaved(text, name), text, path }]]),
  });
  // A folder may share its name with a branch.
  if (existsSync(name) && !statSync(name).isDirectory())
    return toSource(await readText(name), displayPath(resolve(name)));
  if (name.includes(':')) {
    const blob = await readBlob(name);
    if (blob !== undefined) return toSource(blob, name.slice(name.indexOf(':') + 1));
    throw new Failure(
      `${name} is not a file, and git does not know it as \`REF:path\`; that path starts at the repository's root, or with \`./\` here`,
    );
  }
  const commit = await git('.', ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
  if (commit) return readCommit(name, commit.trim());
  throw new Failure(
    `${name} ${existsSync(name) ? 'is a folder' : 'does not exist'}, and git knows no commit of that name`,
  );
}

function chooseServers(before: DiffSide, after: DiffSide, asked: string[]): string[] {
  if (before.isCommit !== after.isCommit) {
    throw new Failure('give two commits or two files; a file of a commit is written `REF:path`');
  }
  const all = [...new Set([...before.servers.keys(), ...after.servers.keys()])].sort();
  if (all.length === 0) throw new Failure('neither commit has a snapshot in or below this folder');
  const chosen = asked.map((name) => {
    const found = [name, toFileName(name)].find((one) => all.includes(one));
    if (found === undefined) throw new Failure(`neither side has a server ${quote(name)}; ${suggestName(name, all)}`);
    return found;
  });
  return chosen.length > 0 ? [...new Set(chosen)] : all;
}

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
async function judgeRelease(report: Report, ref: string, { release = '', format }: DiffOptions): Promise<number> {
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

export async function diff(beforeName: string, afterName: string, options: DiffOptions): Promise<number> {
  const { servers, release, format } = options;
  const before = await readSource(beforeName);
  await limitHeapGrowth([...before.servers.values()].reduce((sum, { manifest }) => sum + manifest.tools.length, 0));
  const after = await readSource(afterName);
  const compared = chooseServers(before, after, servers).map((name) => {
    const [old, next] = [before.servers.get(name), after.servers.get(name)];
    const part = compareSaved(name, old, next);
    if (format !== 'sarif') return part;
    const [findLine, file] = [indexItemLines(next?.text ?? ''), (next ?? old)?.path ?? ''];
    return {
      ...part,
      findings: part.findings.map((finding) => ({ ...finding, location: { file, line: findLine(finding) } })),
    };
  });
  const report = withVerdict({
    // Changes are what a release is for, so they fail neither its notes nor the check of its version.
    failOn: release !== undefined || format === 'changelog' ? 'never' : options.failOn,
    servers: compared.flatMap((one) => one.servers),
    findings: compared.flatMap((one) => one.findings),
    diffs: compared.flatMap((one) => one.diffs),
  });
  return release === undefined
    ? printReport(report, format)
    : judgeRelease(report, beforeName.replace(/:.*/s, ''), options);
}
