import { join } from 'node:path';
import { Failure } from '../failure.js';
import { enforce, enforceDepth, parseJson } from '../json/text.js';
import { isObject, type Json, type JsonObject, own } from '../json/values.js';
import { visibleJson } from '../text/quote.js';
import { createAppItem } from './apps.js';
import { KINDS, mapSections, SECTION_NAMES, type SectionName } from './kinds.js';
import { buildItem, buildManifest, compareItems, enforceItemLimit, type Item, type Manifest } from './manifest.js';
import { UNSCRUBBED } from './normalize.js';

const FORMAT_VERSION = 1;
export const SNAPSHOT_FOLDER = '.driftgate';

export class NewerFormat extends Failure {}

export function snapshotPath(directory: string, server: string): string {
  return join(directory, SNAPSHOT_FOLDER, `${server}.json`);
}

/** Holds no digest of the whole, so that two branches which change different tools merge cleanly. */
export function toSnapshot(manifest: Manifest): JsonObject {
  const store = ({ name, digest, definition }: Item): JsonObject => ({ name, digest, definition });
  // An optional section is left out when it is empty, so that signatures over older snapshots stay valid.
  const sections = SECTION_NAMES.filter((section) => KINDS[section].required || manifest[section].length > 0);
  return {
    formatVersion: FORMAT_VERSION,
    protocolVersion: manifest.protocolVersion ?? null,
    server: { digest: manifest.server.digest, definition: manifest.server.definition },
    ...Object.fromEntries(sections.map((section) => [section, manifest[section].map(store)])),
  };
}

export function formatSnapshot(manifest: Manifest): string {
  const text = `${visibleJson(toSnapshot(manifest))}\n`;
  enforce('bytes', Buffer.byteLength(text), 'the snapshot');
  return text;
}

/** The digests in the file are not trusted: they are computed again from the definitions. */
export function readSnapshotJson(file: Json, name: string): Manifest {
  const version = own(file, 'formatVersion');
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new NewerFormat(
      `${name} is in a newer format (${version}) than this driftgate reads (${FORMAT_VERSION}); upgrade driftgate`,
    );
  }
  const malformed = (problem: string): Failure => new Failure(`${name} is not a driftgate snapshot: ${problem}`);
  if (version !== FORMAT_VERSION) throw malformed(`\`formatVersion\` is not ${FORMAT_VERSION}`);
  const entries = mapSections((section) => {
    const stored = own(file, section) ?? (KINDS[section].required ? undefined : []);
    if (!Array.isArray(stored)) throw malformed(`\`${section}\` is not a list`);
    return stored;
  });
  enforceItemLimit(entries, name);
  const readItem = (section: SectionName, entry: Json, at: number): Item => {
    const definition = own(entry, 'definition');
    if (definition === undefined) throw malformed(`\`${section}[${at}]\` has no \`definition\``);
    if (KINDS[section].nameField) return buildItem(definition, UNSCRUBBED, name, section);
    const itemName = own(entry, 'name');
    if (typeof itemName !== 'string') throw malformed(`\`${section}[${at}]\` has no \`name\``);
    enforceDepth(definition, name);
    return createAppItem(itemName, definition);
  };
  const sections = mapSections((section) =>
    entries[section].map((entry, at) => readItem(section, entry, at)).sort(compareItems),
  );
  const server = own(own(file, 'server'), 'definition');
  if (!isObject(server)) throw malformed('`server` has no `definition`');
  const revision = own(file, 'protocolVersion');
  const protocolVersion = typeof revision === 'string' ? revision : undefined;
  const { instructions, capabilities, authorization } = server;
  return {
    ...buildManifest({ tools: [], protocolVersion, instructions, capabilities, authorization }, name),
    ...sections,
  };
}

export function parseSnapshot(text: string, name: string): Manifest {
  try {
    return readSnapshotJson(parseJson(text, name), name);
  } catch (error) {
    if (error instanceof Failure && error.constructor === Failure)
      error.message += '; `driftgate snapshot` writes it again';
    throw error;
  }
}
