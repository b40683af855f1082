// Skills, which a server offers through the extension `io.modelcontextprotocol/skills`.

import { computeDigest, enforceDepth, sameJson, sha256 } from '../json/text.js';
import { compareText, formatJson, type Json, type JsonObject, listEntries, own } from '../json/values.js';
import type { Item } from './manifest.js';
import { normalize, type Scrub } from './normalize.js';
import { findPlaceholders } from './placeholders.js';

export const SKILL_FILE = '/SKILL.md';
/** Matches the start of a `SKILL.md`, and captures its YAML. */
export const FRONTMATTER = /^---[ \t]*\r?\n(.*?\n)??---[ \t]*(?:\r?\n|$)/s;

/** A file's text, or the digest of a file that is not UTF-8. */
export type SkillFile = string | { digest: string };

/** A skill as the server lists and serves it. */
export interface ServedSkill {
  /** The URI of its folder. */
  root: string;
  /** Its entry in the list. */
  entry: JsonObject;
  /** The text of its `SKILL.md`. */
  text: string;
  /** What that text starts with, if it can be parsed. */
  frontmatter?: Json;
  /** The other files, by their paths. */
  files: [string, SkillFile][];
}

/** The extension's settings, if these capabilities declare it. */
export function findSkillSettings(capabilities: Json | undefined): Json | undefined {
  return own(own(capabilities, 'extensions'), 'io.modelcontextprotocol/skills') || undefined;
}

/** A text is stored in canonical form, and any other file as its digest. */
function storeFile(file: SkillFile, scrub: Scrub): Json {
  if (typeof file !== 'string') return `sha256:${file.digest}`;
  return { text: String(own(normalize({ instructions: file }, scrub), 'instructions')) };
}

/** The form in which snapshots of version 2 hold a text: its digest, and then its placeholders. */
export function digestSkillFile(stored: Json | undefined): Json | undefined {
  const text = own(stored, 'text');
  return typeof text === 'string' ? [`sha256:${sha256(text)}`, ...findPlaceholders(text)].join(' ') : stored;
}

/** The texts of a skill's files other than `SKILL.md`. */
export function listSkillTexts(definition: Json): string[] {
  return listEntries(own(definition, 'files'))
    .map(([, file]) => own(file, 'text'))
    .filter((text) => typeof text === 'string');
}

/** Two skills may share a `name`, so the item is named by its path. The digests that the entry claims are not used. */
export function buildSkill({ root, entry, text, frontmatter, files }: ServedSkill, scrub: Scrub): Item {
  const { uri: _, frontmatter: listed = null, resources, ...extra } = entry;
  enforceDepth([entry, frontmatter ?? null], 'a skill');
  const [served, claimed] = [frontmatter ?? null, listed].map(
    (one) => own(normalize({ frontmatter: one }, scrub), 'frontmatter') ?? null,
  );
  const fields = { name: root.replace(/^skill:\/\//, ''), uri: root + SKILL_FILE, instructions: text };
  const definition = normalize({ ...fields, ...(Object.keys(extra).length > 0 && { extra }) }, scrub) as JsonObject;
  if (served) definition.frontmatter = served;
  if (!sameJson(served, claimed)) definition.listed = claimed ?? null;
  if (!Array.isArray(resources)) definition.dynamic = true;
  definition.files = Object.fromEntries(
    files.map(([path, file]) => [scrub.redact?.(path) ?? path, storeFile(file, scrub)]),
  );
  const sorted = normalize(definition, { mask: [] });
  return { name: String(definition.name), definition: sorted, digest: computeDigest(sorted) };
}

/** A model reads the comments, anchors and tags of a frontmatter, which its parsed form lacks. */
const BEYOND_VALUES = /(?<![\w.)])[#&!%].*/g;

/** A skill's text, without what its parsed frontmatter already says. */
export function getSkillBody(definition: Json): string {
  const text = own(definition, 'instructions');
  if (typeof text !== 'string') return '';
  const shorten = (header: string): string => [...(header.match(BEYOND_VALUES) ?? []), ''].join('\n');
  return own(definition, 'frontmatter') ? text.replace(FRONTMATTER, shorten) : text;
}

/** The tools that a frontmatter approves in advance. The format separates them by spaces; lists and commas occur too. */
export function listAllowedTools(frontmatter: Json | undefined): string[] {
  const texts = [own(frontmatter, 'allowed-tools') ?? []]
    .flat()
    .map((one) => (typeof one === 'string' ? one : formatJson(one)));
  return [...new Set(texts.flatMap((text) => text.match(/(?:[^\s,(]+|\([^)]*\)?)+/g) ?? []))].sort(compareText);
}

/** Only so many patterns are tried on each tool. Past them, a tool counts as gained. */
const MAX_PATTERNS = 200;

/** The tools of `after` that `before` does not cover. `Bash` covers `Bash(git:*)`, which covers `Bash(git log)`. */
export function listGainedTools(before: string[], after: string[]): string[] {
  const known = new Set(before);
  const stems = before.flatMap((tool) => /^(.+)[: ]\*\)$/.exec(tool)?.[1] ?? []).slice(0, MAX_PATTERNS);
  const extendsStem = (tool: string): boolean =>
    stems.some((stem) => tool.startsWith(stem) && /^[: )][^()]*\)?$/.test(tool.slice(stem.length)));
  return after.filter((tool) => !known.has(tool) && !known.has(tool.replace(/\([^()]*\)$/, '')) && !extendsStem(tool));
}
