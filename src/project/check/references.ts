import { basename, dirname } from 'node:path';
import { type Finding, groupBy, remember } from '../../core/model/index.js';
import { findMentions } from '../../core/rules/index.js';
import { findRepositoryRoot } from '../git.js';
import { type Location, readFilesNaming } from '../registrations.js';

/** The most places that one finding lists. */
const MOST_REFERENCES = 50;
/** Folders of changelogs, snapshots and bundles. They tell of the past, or a build writes them again. */
const SKIPPED_FOLDER =
  /(?:^|\/)(?:\.driftgate|\.changeset|changelogs?(?:\.d)?|release[-_]?notes|__\w*snap\w*__|dist|build|vendor|node_modules)\//i;
const SKIPPED_FILE =
  /^(?:change[-_]?log(?:[-_.].*)?|(?:changes|history|news|releases|release[-_]?notes)(?:\.(?:md|rst|txt|adoc))?)$|\.(?:snap|map|(?:min|bundle)\.\w+)$/i;
/** Skills, agents' files, settings and docs come before code, where a test would already have failed. */
const TEXT_FILE = /\.(?:md[cx]?|rst|txt|adoc|jsonc?|ya?ml|toml)$|(?:^|\/)\.\w+rules$/i;

function getOldName({ kind, label, name, from }: Finding): string | undefined {
  return kind === 'tool' ? (label === 'removed' ? name : from) : undefined;
}

/** Gives each finding that removes or renames a tool the tracked lines that still use the old name. */
export async function addReferences(findings: Finding[], configPath: string): Promise<void> {
  const gone = findings.flatMap((finding) => {
    const name = finding.part === undefined ? getOldName(finding) : undefined;
    return name === undefined ? [] : [{ finding, name }];
  });
  const root = gone.length > 0 ? await findRepositoryRoot(dirname(configPath)) : undefined;
  if (root === undefined) return;
  const isRead = (file: string): boolean => !SKIPPED_FOLDER.test(file) && !SKIPPED_FILE.test(basename(file));
  const servers = [...groupBy(gone, ({ finding }) => finding.server)].map(([server, all]) => ({
    server,
    all,
    names: new Set(all.map(({ name }) => name)),
    places: new Map<string, Location[]>(),
  }));
  for await (const { file, lines } of readFilesNaming(
    root,
    gone.map(({ name }) => name),
    isRead,
  )) {
    for (const [at, line] of lines.entries())
      for (const { server, names, places } of servers)
        for (const name of findMentions(line, server, names))
          remember(places, name, () => []).push({ file, line: at + 1 });
  }
  const rank = ({ file }: Location): number => (TEXT_FILE.test(file) ? 0 : 1);
  for (const { all, places } of servers)
    for (const { finding, name } of all)
      finding.references = (places.get(name) ?? []).sort((a, b) => rank(a) - rank(b)).slice(0, MOST_REFERENCES);
}
