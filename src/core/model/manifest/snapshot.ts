import { join } from 'node:path';
import { Failure } from '../failure.js';
import { enforce, enforceDepth, parseJson } from '../json/text.js';
import { compareText, isObject, type Json, type JsonObject, own } from '../json/values.js';
import { visibleJson } from '../text/quote.js';
import { createAppItem } from './apps.js';
import { KINDS, mapSections, SECTION_NAMES, type SectionName } from './kinds.js';
import { buildItem, buildManifest, compareItems, enforceItemLimit, type Item, type Manifest } from './manifest.js';
import { UNSCRUBBED } from './normalize.js';
import { MAX_VARIANTS, restoreSection, subtractSection, VARIANT_NAME } from './variants.js';

const FORMAT_VERSION = 1;
export const SNAPSHOT_FOLDER = '.driftgate';

export class NewerFormat extends Failure {}

export function snapshotPath(directory: string, server: string): string {
  return join(directory, SNAPSHOT_FOLDER, `${server}.json`);
}

function storeItem({ name, digest, definition }: Item): JsonObject {
  return { name, digest, definition };
}

function storeServer({ server: { digest, definition } }: Manifest): JsonObject {
  return { digest, definition };
}

function storeVariant(main: Manifest, variant: Manifest): JsonObject {
  const stored: JsonObject = { protocolVersion: variant.protocolVersion ?? null };
  if (variant.server.digest !== main.server.digest) stored.server = storeServer(variant);
  for (const section of SECTION_NAMES) {
    const { items, ...names } = subtractSection(main[section], variant[section]);
    if (items.length > 0) stored[section] = { ...names, items: items.map(storeItem) };
    else if (names.without?.length !== 0) stored[section] = names;
  }
  return stored;
}

/** Holds no digest of the whole, so that two branches which change different tools merge cleanly. */
export function toSnapshot(manifest: Manifest): JsonObject {
  // An optional section is left out when it is empty, so that signatures over older snapshots stay valid.
  const sections = SECTION_NAMES.filter((section) => KINDS[section].required || manifest[section].length > 0);
  const variants = Object.entries(manifest.variants ?? {})
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, variant]) => [name, storeVariant(manifest, variant)]);
  return {
    formatVersion: FORMAT_VERSION,
    protocolVersion: manifest.protocolVersion ?? null,
    server: storeServer(manifest),
    ...Object.fromEntries(sections.map((section) => [section, manifest[section].map(storeItem)])),
    ...(variants.length > 0 && { variants: Object.fromEntries(variants) }),
  };
}

/** `main` with the stored variants, each of which differs from it as it differed from the stored listing. */
export function carryVariants(main: Manifest, stored: Manifest | undefined): Manifest {
  const variants = stored && toSnapshot(stored).variants;
  return variants ? { ...main, variants: readVariants(variants, main, 'the snapshot') } : main;
}

export function formatSnapshot(manifest: Manifest): string {
  const text = `${visibleJson(toSnapshot(manifest))}\n`;
  enforce('bytes', Buffer.byteLength(text), 'the snapshot');
  return text;
}

function malformed(file: string, problem: string): Failure {
  return new Failure(`${file} is not a driftgate snapshot: ${problem}`);
}

/** The digests in the file are not trusted: they are computed again from the definitions. `key` names the list in an error. */
function readItems(entries: Json[], section: SectionName, file: string, key: string = section): Item[] {
  const items = entries.map((entry, at) => {
    const definition = own(entry, 'definition');
    if (definition === undefined) throw malformed(file, `\`${key}[${at}]\` has no \`definition\``);
    if (KINDS[section].nameField) return buildItem(definition, UNSCRUBBED, file, section);
    const name = own(entry, 'name');
    if (typeof name !== 'string') throw malformed(file, `\`${key}[${at}]\` has no \`name\``);
    enforceDepth(definition, file);
    return createAppItem(name, definition);
  });
  return items.sort(compareItems);
}

function readServer(stored: Json | undefined, file: string): Item {
  const definition = own(stored, 'definition');
  if (!isObject(definition)) throw malformed(file, '`server` has no `definition`');
  const { instructions, capabilities, authorization } = definition;
  return buildManifest({ tools: [], instructions, capabilities, authorization }, file).server;
}

function readProtocolVersion(holder: Json): string | undefined {
  const revision = own(holder, 'protocolVersion');
  return typeof revision === 'string' ? revision : undefined;
}

function readVariant(name: string, stored: Json, main: Manifest, file: string): Manifest {
  if (!VARIANT_NAME.test(name) || !isObject(stored))
    throw malformed(file, '`variants` holds something that is no variant');
  const sections = mapSections((section) => {
    const key = `variants.${name}.${section}`;
    const difference = stored[section] ?? {};
    const [only, without, items = []] = ['only', 'without', 'items'].map((field) => {
      const list = own(difference, field);
      if (isObject(difference) && (list === undefined || Array.isArray(list))) return list;
      throw malformed(file, `\`${key}.${field}\` is not a list`);
    });
    enforceItemLimit({ [section]: items }, file);
    return restoreSection(main[section], {
      only: only?.map(String),
      without: without?.map(String),
      items: readItems(items, section, file, `${key}.items`),
    });
  });
  enforceItemLimit(sections, file);
  const server = stored.server === undefined ? main.server : readServer(stored.server, file);
  return { protocolVersion: readProtocolVersion(stored), server, ...sections };
}

function readVariants(stored: Json, main: Manifest, file: string): Record<string, Manifest> {
  if (!isObject(stored) || Object.keys(stored).length > MAX_VARIANTS)
    throw malformed(file, `\`variants\` is not an object of at most ${MAX_VARIANTS} variants`);
  return Object.fromEntries(Object.entries(stored).map(([name, one]) => [name, readVariant(name, one, main, file)]));
}

export function readSnapshotJson(content: Json, file: string): Manifest {
  const version = own(content, 'formatVersion');
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new NewerFormat(
      `${file} is in a newer format (${version}) than this driftgate reads (${FORMAT_VERSION}); upgrade driftgate`,
    );
  }
  if (version !== FORMAT_VERSION) throw malformed(file, `\`formatVersion\` is not ${FORMAT_VERSION}`);
  const entries = mapSections((section) => {
    const stored = own(content, section) ?? (KINDS[section].required ? undefined : []);
    if (!Array.isArray(stored)) throw malformed(file, `\`${section}\` is not a list`);
    return stored;
  });
  enforceItemLimit(entries, file);
  const main = {
    ...mapSections((section) => readItems(entries[section], section, file)),
    protocolVersion: readProtocolVersion(content),
    server: readServer(own(content, 'server'), file),
  };
  const variants = own(content, 'variants');
  return variants === undefined ? main : { ...main, variants: readVariants(variants, main, file) };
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
