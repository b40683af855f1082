import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { Failure, quoteAll } from '../../core/model/index.js';
import { type Reader, readIfPresent } from '../../files/index.js';
import type { Settings } from '../../project/index.js';
import {
  DEFAULT_NAME,
  describesServer,
  findTables,
  loadConfig,
  type Options,
  parseClientFile,
} from '../../project/index.js';
import type { Checkout } from './checkout.js';
import { isExternal } from './external.js';
import { buildFlagEntry } from './flag-entry.js';

/** Where Claude Code, Cursor, VS Code, Gemini CLI, Codex and Windsurf list a project's servers. */
const CLIENT_FILES = [
  ...['.mcp.json', '.cursor/mcp.json', '.vscode/mcp.json', '.gemini/settings.json', 'gemini-extension.json'],
  ...['.codex/config.toml', '.windsurf/mcp_config.json', '.windsurf/mcp.json', '.codeium/windsurf/mcp_config.json'],
  'mcp_config.json',
];
/** These are often left over, or an example for a project's users, so they count only where no other file is. */
const OTHER_FILES = ['.vscode/settings.json', 'mcp.json'];

export interface FirstConfig {
  text: string;
  /** A folder that must be on the PATH for the config's command to be found. */
  missingFromPath?: string;
  /** Clients' files that were left out because git ignores them. */
  skipped: string[];
}

/** Reads `text` as the file at `path`, which is not written yet. */
export function readWithDraft(path: string, text: string): Reader {
  return async (file) => (file === path ? text : readIfPresent(file));
}

/** Gemini CLI and Codex keep all their settings in one file, which may say nothing of servers. */
async function listsServers(folder: string, name: string): Promise<boolean> {
  const path = join(folder, name);
  const file = await parseClientFile((await readIfPresent(path)) ?? '', path);
  return name.includes('mcp') ? Object.keys(file.content).length > 0 : findTables(file).length > 0;
}

async function findClientFiles(checkout: Checkout, folder: string): Promise<{ used: string[]; skipped: string[] }> {
  const isPresent = (name: string): boolean => existsSync(join(folder, name));
  const present = (CLIENT_FILES.some(isPresent) ? CLIENT_FILES : OTHER_FILES).filter(isPresent);
  const listing = await Promise.all(present.map((name) => listsServers(folder, name)));
  const found = present.filter((_, at) => listing[at]);
  const committed = found.filter((name) => checkout.has(folder, name));
  const ignored = found.filter((name) => !committed.includes(name));
  if (committed.length > 0) return { used: committed, skipped: ignored };
  if (ignored.length > 0) return { used: ignored, skipped: [] };
  throw new Failure(
    `found no servers in ${quoteAll(CLIENT_FILES.some(isPresent) ? present : CLIENT_FILES, 20)}; say how the server starts, as in \`driftgate init -- node dist/server.js\``,
  );
}

/**
 * A config for the server that the flags describe, or else for the clients' files beside `path`. The variables that it
 * now relies on are set in this process.
 */
export async function draftConfig(checkout: Checkout, path: string, options: Options): Promise<FirstConfig> {
  const project = dirname(path);
  const found: Omit<FirstConfig, 'text'> = { skipped: [] };
  let mcpServers: Settings['mcpServers'];
  if (describesServer(options)) {
    if (options.servers.length > 1) throw new Failure('a command or a URL is one server, so it takes one name');
    const name = options.servers[0] ?? DEFAULT_NAME;
    const folders = { root: checkout.root, project, cwd: process.cwd() };
    const { entry, variables, missingFromPath } = buildFlagEntry(name, options, folders);
    Object.assign(process.env, variables);
    if (missingFromPath) process.env.PATH = `${missingFromPath}${delimiter}${process.env.PATH}`;
    found.missingFromPath = missingFromPath;
    mcpServers = { [name]: entry };
  } else {
    const { used, skipped } = await findClientFiles(checkout, project);
    found.skipped = skipped;
    mcpServers = used.length === 1 ? used[0] : used;
  }

  const format = (settings: Settings): string => `${JSON.stringify(settings, null, 2)}\n`;
  const all = { config: path, servers: [], env: [], headers: [] };
  const { targets } = await loadConfig(all, readWithDraft(path, format({ mcpServers })));
  const external = targets.filter((target) => isExternal(checkout, target)).map(({ name }) => name);
  const settings = { mcpServers, external: external.length > 0 ? external : undefined, approval: { reviews: true } };
  return { ...found, text: format(settings) };
}
