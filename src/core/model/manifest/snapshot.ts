import { join } from 'node:path';
import { Failure } from '../failure.js';
import { enforce, enforceDepth, parseJson } from '../json/text.js';
import { isObject, type Json, type JsonObject, own } from '../json/values.js';
import { visibleJson } from '../text/quote.js';
import { createAppItem } from './apps.js';
import {
  buildItem,
  buildManifest,
  compareItems,
  eachList,
  type Item,
  type Manifest,
  SECTION_NAMES,
} from './manifest.js';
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
  return {
    formatVersion: FORMAT_VERSION,
    protocolVersion: manifest.protocolVersion ?? null,
    server: { digest: manifest.server.digest, definition: manifest.server.definition },
    ...eachList((list) => manifest[list].map(store)),
    // Left out when empty, so that signatures over snapshots of version 1.0 stay valid.
    ...Object.fromEntries(
      SECTION_NAMES.filter((section) => manifest[section].length > 0).map((section) => [
        section,
        manifest[section].map(store),
      ]),
    ),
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
  const readList = (list: string, entries = own(file, list)): { name: Json | undefined; definition: Json }[] => {
    if (!Array.isArray(entries)) throw malformed(`\`${list}\` is not a list`);
    return entries.map((entry, at) => {
      const definition = own(entry, 'definition');
      if (definition === undefined) throw malformed(`\`${list}[${at}]\` has no \`definition\``);
      return { name: own(entry, 'name'), definition };
    });
  };
  const lists = eachList((list) => readList(list).map(({ definition }) => definition));
  const [results, catalogue, storedSkills = []] = ['results', 'catalogue', 'skills'].map((section) =>
    readList(section, own(file, section) ?? []).map(({ definition }) => definition),
  );
  const storedApps = readList('apps', own(file, 'apps') ?? []);
  enforce('items', storedApps.length + storedSkills.length, name);
  const skills = storedSkills.map((definition) => buildItem(definition, UNSCRUBBED, name));
  const apps = storedApps.map((app, at) => {
    if (typeof app.name !== 'string') throw malformed(`\`apps[${at}]\` has no \`name\``);
    enforceDepth(app.definition, name);
    return createAppItem(app.name, app.definition);
  });
  const server = own(own(file, 'server'), 'definition');
  if (!isObject(server)) throw malformed('`server` has no `definition`');
  const revision = own(file, 'protocolVersion');
  const protocolVersion = typeof revision === 'string' ? revision : undefined;
  const { instructions, capabilities, authorization } = server;
  const manifest = buildManifest(
    { ...lists, results, catalogue, protocolVersion, instructions, capabilities, authorization },
    name,
  );
  return { ...manifest, apps: apps.sort(compareItems), skills: skills.sort(compareItems) };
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
