// Finds what a repository ships, tries it, and writes it into a new config.

import { dirname, join } from 'node:path';
import { Failure, isAdvice, quote, toPlainText, valueAt } from '../../core/model/index.js';
import { describeFinding } from '../../core/rules/index.js';
import { displayPath, toRelative } from '../../files/index.js';
import { git, parseToml, readClientEntries, startsServer, type Target, tryShips } from '../../project/index.js';
import type { BootedProject } from '../boot.js';
import { collectServerLogs, printProgress } from '../print.js';
import { type Checkout, describeStart, isExternal } from './checkout.js';
import { extendEntry } from './first-config.js';
import type { NextStep } from './next-steps.js';

const PLUGIN_FILES = ['.mcp.json', '.claude-plugin/plugin.json', 'gemini-extension.json'];

/** The manifests of the package that holds the server, if it is published and has a program. */
async function findManifests(checkout: Checkout, target: Target): Promise<string[]> {
  const { cwd, paths } = describeStart(target);
  const start = paths.find((path) => checkout.locate(path)?.includes('node_modules') === false) ?? cwd;
  const nearest = checkout.findUpwards(start, ['package.json', 'pyproject.toml']);
  if (nearest === undefined) return [];
  const folder = dirname(nearest);
  const npm = checkout.readPackage(folder);
  const python = await parseToml(checkout.read(folder, 'pyproject.toml'), 'pyproject.toml').catch(() => ({}));
  const hasScripts = valueAt(python, ['project', 'scripts']) ?? valueAt(python, ['tool', 'poetry', 'scripts']);
  return [
    ...(npm.bin && npm.private !== true ? [join(folder, 'package.json')] : []),
    ...(hasScripts ? [join(folder, 'pyproject.toml')] : []),
  ];
}

/** The plugins' files that start the server, apart from the one that is its entry already. */
async function findPluginFiles(checkout: Checkout, { config }: BootedProject, target: Target): Promise<string[]> {
  const patterns = PLUGIN_FILES.map((name) => `:(glob)**/${name}`);
  const listed = await git(checkout.root, [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    ...patterns,
  ]);
  const found: string[] = [];
  for (const name of listed?.split('\0').filter(Boolean) ?? PLUGIN_FILES) {
    const path = join(checkout.root, name);
    if (config.fileSet.clients.some((file) => file.path === path)) continue;
    for (const one of await readClientEntries(path).catch(() => [])) {
      const isNamesake =
        one.raw.name === target.name && !isExternal(checkout, { entry: one.entry, folder: one.origin.folder });
      if (isNamesake || (await startsServer(one, target.resolve()).catch(() => false))) found.push(path);
    }
  }
  return [...new Set(found)];
}

/** Why the file cannot go into `ships`, if so. */
async function findObstacle(
  { config, takeCapture }: BootedProject,
  target: Target,
  file: string,
): Promise<string | undefined> {
  const capture = await takeCapture(target);
  if ('error' in capture) return capture.error;
  const { log, printErrors } = collectServerLogs();
  try {
    const findings = await tryShips({ config, log, print: printProgress }, target, file, capture.manifest);
    const fault = findings.find((finding) => !isAdvice(finding, 'high'));
    if (!fault) return undefined;
    return (fault.kind === 'server' ? '' : `for ${quote(fault.name)}, `) + toPlainText(describeFinding(fault));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.message;
  } finally {
    printErrors([{ name: target.name, stale: false }]);
  }
}

/** The config's `text` with `ships` for what works today, and a step for each file that does not. */
export async function addShips(
  checkout: Checkout,
  booted: BootedProject,
  failed: string[],
  text: string,
): Promise<{ text: string; found: boolean; steps: NextStep[] }> {
  const { path, targets } = booted.config;
  let extended = text;
  const steps: NextStep[] = [];
  let found = false;
  for (const target of targets.filter(
    ({ name, external, variant }) => !failed.includes(name) && !external && !variant,
  )) {
    const { name, entry } = target;
    if (!entry?.command || entry.ships) continue;
    const paths = [...(await findManifests(checkout, target)), ...(await findPluginFiles(checkout, booted, target))];
    const files = paths.map((file) => toRelative(dirname(path), file));
    const ships: string[] = [];
    for (const file of files) {
      const obstacle = await findObstacle(booted, target, file);
      const remedy = `Once that is mended, add it to the entry of ${quote(name)} in ${displayPath(path)}:`;
      if (obstacle === undefined) ships.push(file);
      else
        steps.push([`${quote(file)} is not checked yet: ${obstacle}. ${remedy}`, `"ships": ${JSON.stringify(files)}`]);
    }
    // A file that is added later must find a job whose token may not write.
    found ||= files.length > 0;
    if (ships.length > 0) extended = extendEntry(extended, name, { ships });
  }
  return { text: extended, found, steps };
}
