import { basename, dirname, join } from 'node:path';
import { type Finding, groupBy, parsePointer } from '../../core/model/index.js';
import { findMentions, parameterRenamed } from '../../core/rules/index.js';
import { findRepositoryRoot } from '../git.js';
import { type Location, listFilesNaming, readLines } from '../registrations.js';

/** The most places that one finding lists. */
const MAX_REFERENCES = 50;
/** Other tools may have a parameter of the same name, so it counts only within so many lines of its tool's name. */
const MAX_LINES_FROM_TOOL = 10;
/** Folders of changelogs, snapshots and bundles. They tell of the past, or a build writes them again. */
const SKIPPED_FOLDER =
  /(?:^|\/)(?:\.driftgate|\.changeset|changelogs?(?:\.d)?|release[-_]?notes|__\w*snap\w*__|dist|build|vendor|node_modules)\//i;
const SKIPPED_FILE =
  /^(?:change[-_]?log(?:[-_.].*)?|(?:changes|history|news|releases|release[-_]?notes)(?:\.(?:md|rst|txt|adoc))?)$|\.(?:snap|map|(?:min|bundle)\.\w+)$/i;
/** In these, a folder is named for its topic, so `skills/build` is no output of a build. */
const TOPIC_FOLDER = /(?<=^|\/)(?:(?:skills|commands|agents|prompts|rules)\/[^/]+|docs?\/build)\//gi;
/** Skills, agents' files, settings and docs come before code, where a test would already have failed. */
const TEXT_FILE = /\.(?:md[cx]?|rst|txt|adoc|jsonc?|ya?ml|toml)$|(?:^|\/)\.\w+rules$/i;

/** A name that a finding retires. `tool` is set if that is a parameter's name. */
interface OldName {
  finding: Finding;
  name: string;
  tool?: string;
  places: Location[];
}

function listOldNames(finding: Finding): OldName[] {
  const { kind, part, rule, label, name, from, facts } = finding;
  if (kind !== 'tool') return [];
  if (rule === parameterRenamed.id)
    return [{ finding, name: parsePointer(String(facts.from)).at(-1) ?? '', tool: name, places: [] }];
  const old = label === 'removed' ? name : from;
  return part === undefined && old !== undefined ? [{ finding, name: old, places: [] }] : [];
}

function isSearched(file: string): boolean {
  return !SKIPPED_FOLDER.test(file.replace(TOPIC_FOLDER, '')) && !SKIPPED_FILE.test(basename(file));
}

/** Returns a function that adds the lines of one file to the `places` of a server's old names. */
function createSearch(server: string, oldNames: OldName[]): (file: string, lines: string[]) => void {
  const byName = groupBy(oldNames, ({ name }) => name);
  const names = new Set(oldNames.flatMap(({ name, tool }) => [name, tool ?? name]));
  return (file, lines) => {
    const mentions = lines.map((line) => findMentions(line, server, names));
    const isNear = (tool: string, at: number): boolean =>
      mentions
        .slice(Math.max(0, at - MAX_LINES_FROM_TOOL), at + MAX_LINES_FROM_TOOL + 1)
        .some((near) => near.includes(tool));
    for (const [at, mentioned] of mentions.entries())
      for (const { tool, places } of mentioned.flatMap((name) => byName.get(name) ?? []))
        if (tool === undefined || isNear(tool, at)) places.push({ file, line: at + 1 });
  };
}

/** Gives each finding that removes or renames a tool, or renames a parameter, the tracked lines that still use the old name. */
export async function addReferences(findings: Finding[], configPath: string): Promise<void> {
  const oldNames = findings.flatMap(listOldNames);
  const root = oldNames.length > 0 ? await findRepositoryRoot(dirname(configPath)) : undefined;
  if (root === undefined) return;
  const searches = [...groupBy(oldNames, ({ finding }) => finding.server)].map((group) => createSearch(...group));
  const files = await listFilesNaming(
    root,
    oldNames.map(({ name }) => name),
  );
  for (const file of files.filter(isSearched)) {
    const lines = await readLines(join(root, file), !TEXT_FILE.test(file));
    for (const search of searches) search(file, lines);
  }
  const rank = ({ file }: Location): number => (TEXT_FILE.test(file) ? 0 : 1);
  for (const { finding, places } of oldNames)
    finding.references = places.sort((a, b) => rank(a) - rank(b)).slice(0, MAX_REFERENCES);
}
