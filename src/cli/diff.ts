import { resolve } from 'node:path';
import { buildManifest, Failure, type Manifest, parseSaved } from '../core/model/index.js';
import { measureManifests, withVerdict } from '../core/report/index.js';
import { compareManifests } from '../core/rules/index.js';
import { displayPath, readIfPresent } from '../files/index.js';
import { DEFAULT_NAME, indexItemLines, limitHeapGrowth, readBlob } from '../project/index.js';
import type { CheckFlags } from './check.js';
import { printReport } from './print.js';

/** A file, or else `REF:path`. `path` is where it stands in the checkout. */
async function readSide(name: string): Promise<{ text: string; path: string }> {
  const text = await readIfPresent(name);
  if (text !== undefined) return { text, path: displayPath(resolve(name)) };
  if (!name.includes(':')) throw new Failure(`${name} does not exist`);
  const blob = await readBlob(name);
  if (blob !== undefined) return { text: blob, path: name.slice(name.indexOf(':') + 1) };
  throw new Failure(
    `${name} is not a file, and git does not know it as \`REF:path\`; that path starts at the repository's root, or with \`./\` here`,
  );
}

export async function diff(beforeName: string, afterName: string, { failOn, format }: CheckFlags): Promise<number> {
  const before = parseSaved((await readSide(beforeName)).text, beforeName);
  await limitHeapGrowth(before.manifest.tools.length);
  const { text, path } = await readSide(afterName);
  const after = parseSaved(text, afterName);
  // If either side is only a tool list, compare only tools, so that prompts and instructions do not seem removed.
  const nothing = buildManifest({ tools: [], prompts: [], resourceTemplates: [] }, '');
  const comparable = (manifest: Manifest): Manifest =>
    before.toolsOnly || after.toolsOnly ? { ...nothing, tools: manifest.tools } : manifest;
  const [old, next] = [comparable(before.manifest), comparable(after.manifest)];
  const drift = compareManifests(DEFAULT_NAME, old, next);
  if (format === 'sarif') {
    const findLine = indexItemLines(text);
    for (const finding of drift.findings) finding.location = { file: path, line: findLine(finding) };
  }
  const servers = [{ name: DEFAULT_NAME, stale: false, ...measureManifests(old, next, drift.findings) }];
  return printReport(withVerdict({ failOn, servers, ...drift }), format);
}
