import { dirname, resolve } from 'node:path';
import { visit } from 'jsonc-parser';
import { type Finding, KINDS, parsePointer, remember, SECTION_NAMES } from '../../core/model/index.js';
import { pathWithin } from '../../files/index.js';
import type { Config } from '../config/config.js';
import { listFiles, locateKey } from '../config/files.js';
import { findRegistrations } from '../registrations.js';
import type { CheckResult } from './check.js';
import { isListed } from './collect.js';

/** Returns a function that finds the line of a finding's item in the snapshot, or line 1 if it is not there. */
export function indexItemLines(snapshot: string): (finding: Finding) => number {
  const lines = new Map<string, number>();
  visit(snapshot, {
    onObjectBegin: (_offset, _length, _line, _column, path) => path().length <= 2,
    // `visit` skips an object for which `onObjectBegin` returns false only if `onObjectEnd` is set too.
    onObjectEnd: () => {},
    onLiteralValue(value, _offset, _length, line, _column, path) {
      const [list, second, third] = path();
      const section = SECTION_NAMES.find((name) => name === list);
      if (section && third === 'name') remember(lines, `${KINDS[section].kind} ${value}`, () => line + 1);
      if (list === 'server' && second === 'digest') lines.set('server', line + 1);
    },
  });
  return ({ kind, name }) => lines.get(kind === 'server' ? kind : `${kind} ${name}`) ?? 1;
}

/** Gives each finding a place: where the source registers its tool, or else its line in the snapshot or the config. */
export async function locateFindings(
  { report, servers, protection }: CheckResult,
  config: Config,
  root: string,
): Promise<void> {
  const listed = new Map(servers.filter(isListed).map((server) => [server.target.name, server]));
  const nameFile = (path: string): string => pathWithin(root, path) ?? path;
  const targets = new Map(config.targets.map((target) => [target.name, target]));
  const inSource = ({ kind, server, standing, label }: Finding): boolean =>
    kind === 'tool' && !standing && label !== 'removed' && !targets.get(server)?.external;
  const wanted = report.findings
    .filter(inSource)
    .sort((a, b) => Number(b.label === 'violation') - Number(a.label === 'violation'));
  const folder = pathWithin(root, dirname(config.path));
  const registrations = await findRegistrations(root, folder ? `${folder}/` : '', [
    ...new Set(wanted.map(({ name }) => name)),
  ]);
  const lines = new Map<string, (finding: Finding) => number>();

  for (const finding of report.findings) {
    const { kind, name, server, part = '', path = '' } = finding;
    if (kind === 'config') {
      const file = resolve(dirname(config.path), name);
      const parsed = [...listFiles(config.fileSet), ...(protection?.files ?? [])].find((one) => one.path === file);
      const keys = [part, ...parsePointer(path)].map((key) => (/^\d+$/.test(key) ? Number(key) : key));
      finding.location = { file: nameFile(file), line: parsed ? locateKey(parsed, keys).line : 1 };
      continue;
    }
    const line = remember(lines, server, () => indexItemLines(listed.get(server)?.committed.text ?? ''))(finding);
    finding.location = (inSource(finding) && registrations.get(name)) || {
      file: nameFile((listed.get(server)?.hasSnapshot !== false && targets.get(server)?.snapshot) || config.path),
      line,
    };
  }
}
