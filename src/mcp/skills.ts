// Reads skills from a server, for a capture and for the guard. It is loaded only for a server that has skills.

import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { parse } from 'yaml';
import {
  asList,
  enforce,
  Failure,
  FRONTMATTER,
  findSkillSettings,
  isObject,
  type Json,
  type JsonObject,
  listEntries,
  own,
  quote,
  type ServedSkill,
  SKILL_FILE,
  type SkillFile,
} from '../core/model/index.js';
import { listAll, type Tally } from './lists.js';
import { INVALID_PARAMS, type Requests, RpcError } from './requests.js';

const READS_AT_ONCE = 8;

export interface SkillSource {
  requests: Pick<Requests, 'ask'>;
  /** What each request must carry. */
  params: JsonObject;
  tally: Tally;
  /** Whether the server has declared `directoryRead`. */
  readsFolders: boolean;
  /** Takes the secrets out of a URI for an error message. */
  redact(text: string): string;
  /** By URI, the `contents` of files that have been read already. */
  known?: Map<string, Json[]>;
}

const asText = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

/** All that a client could take for the file's bytes. Some clients ignore the case of a key. */
function decodeFile(contents: Json[]): SkillFile | undefined {
  const parts = contents.flatMap(listEntries).flatMap(([key, value]) => {
    const encoding = /^text$/iu.test(key) ? 'utf8' : /^blob$/iu.test(key) ? 'base64' : undefined;
    return encoding && typeof value === 'string' ? [Buffer.from(value, encoding)] : [];
  });
  if (parts.length === 0) return undefined;
  const bytes = Buffer.concat(parts);
  if (isUtf8(bytes)) return bytes.toString().replace(/^\ufeff/, '');
  return { digest: createHash('sha256').update(bytes).digest('hex') };
}

async function readFile({ requests, params, tally, redact, known }: SkillSource, uri: string): Promise<SkillFile> {
  const fail = (problem: string, serverText?: string): Failure =>
    Object.assign(new Failure(`the skill file ${quote(redact(uri))} cannot be read: ${problem}`), { serverText });
  let contents = known?.get(uri);
  if (!contents) {
    const { result, bytes } = await requests.ask('resources/read', { ...params, uri }).catch((error) => {
      throw error instanceof RpcError ? fail(error.message, error.serverText) : error;
    });
    tally.bytes += bytes;
    enforce('bytes', tally.bytes, 'the manifest, with the files of its skills,');
    contents = asList(result.contents);
  }
  const file = decodeFile(contents);
  if (file === undefined) throw fail('the answer holds no `text` and no `blob`');
  return file;
}

/** The files of a skill whose entry does not name them. */
async function walkFolder({ requests, params, tally }: SkillSource, root: string): Promise<Json[]> {
  const folders = new Set([root]);
  const files: Json[] = [];
  const ask: Requests['ask'] = (_, page) => requests.ask('resources/directory/read', page);
  for (const uri of folders) {
    for (const child of await listAll({ ask }, 'resources', { ...params, uri }, tally)) {
      const childUri = asText(own(child, 'uri'));
      if (own(child, 'mimeType') !== 'inode/directory') files.push(child);
      else if (childUri.startsWith(`${root}/`)) folders.add(childUri);
    }
  }
  return files;
}

/** A frontmatter that is not valid YAML stays part of the text, where a reviewer reads it. */
function parseFrontmatter(text: string): Json | undefined {
  try {
    const parsed: Json = JSON.parse(JSON.stringify(parse(FRONTMATTER.exec(text)?.[1] ?? '', { logLevel: 'error' })));
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** Reads every file of the skill that `entry` describes, and fails if one cannot be read. */
export async function readSkill(source: SkillSource, entry: Json): Promise<ServedSkill> {
  const uri = own(entry, 'uri');
  if (!isObject(entry) || typeof uri !== 'string' || !uri.endsWith(SKILL_FILE))
    throw new Failure('the server lists a skill whose `uri` does not end in `/SKILL.md`');
  const fail = (problem: string): Failure => new Failure(`the skill ${quote(source.redact(uri))} ${problem}`);
  const root = uri.slice(0, -SKILL_FILE.length);
  const walks = !Array.isArray(entry.resources) && source.readsFolders;
  const listed = walks ? await walkFolder(source, root) : asList(entry.resources);
  const uris = [...new Set(listed.map((file) => asText(own(file, 'uri'))))].filter((one) => one !== uri).sort();
  if (!uris.every((one) => one.startsWith(`${root}/`))) throw fail('lists a file outside its folder');
  source.tally.items += uris.length;
  enforce('items', source.tally.items, 'the manifest, with the files of its skills,');

  const text = await readFile(source, uri);
  if (typeof text !== 'string') throw fail('is not UTF-8 text');
  const files: ServedSkill['files'] = [];
  const read = async (one: string): Promise<[string, SkillFile]> => [
    one.slice(root.length + 1),
    await readFile(source, one),
  ];
  for (let at = 0; at < uris.length; at += READS_AT_ONCE)
    files.push(...(await Promise.all(uris.slice(at, at + READS_AT_ONCE).map(read))));
  return { root, entry, text, frontmatter: parseFrontmatter(text), files };
}

/** The skills that a server lists, and those that only its instructions point to. `greeting` is its handshake. */
export async function readSkills(
  given: Omit<SkillSource, 'readsFolders'>,
  greeting: JsonObject,
): Promise<ServedSkill[]> {
  const { requests, params, tally } = given;
  const entries = await listAll(requests, 'skills', params, tally);
  const listed = new Set(entries.map((entry) => own(entry, 'uri')));
  const words = asText(greeting.instructions).split(/[\s"'`<>()[\]*]+/);
  for (const uri of new Set(words.map((word) => word.replace(/[.,;:!?]$/, '')))) {
    if (!uri.includes('://') || !uri.endsWith(SKILL_FILE) || listed.has(uri)) continue;
    const reply = await requests.ask('skills/get', { ...params, uri }).catch((error) => {
      // This is how a server says that the URI is no skill of its own.
      if (!(error instanceof RpcError && error.code === INVALID_PARAMS)) throw error;
    });
    if (reply) entries.push(reply.result.skill ?? null);
  }
  const source = { ...given, readsFolders: own(findSkillSettings(greeting.capabilities), 'directoryRead') === true };
  const skills: ServedSkill[] = [];
  for (const entry of entries) skills.push(await readSkill(source, entry));
  return skills;
}
