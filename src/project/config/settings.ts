import { getErrorMessage, quote, suggestName } from '../../core/model/index.js';
import { displayPath } from '../../files/index.js';
import { type Listed, readEntries } from './entries.js';
import { type ConfigFile, failureAt, type KeyPath } from './file.js';
import { type FileSet, listClientPaths, listRawEntries } from './file-set.js';
import { DEFAULT_NAME } from './names.js';
import { configShape, type Settings } from './shape.js';
import { parseWithShape } from './validate.js';

export interface Validated {
  settings: Settings;
  entries: Map<string, Listed>;
  mask: RegExp[];
}

/** Each place at which the settings name a server. */
function listServerMentions({ external = [], policy = {} }: Settings): [string | undefined, KeyPath][] {
  type Mention = [string | undefined, KeyPath];
  return [
    ...external.map((name, at): Mention => [name, ['external', at]]),
    ...Object.keys(policy.ceiling ?? {}).map((name): Mention => [name, ['policy', 'ceiling', name]]),
    ...(['allow', 'deny', 'severity'] as const).flatMap((list) =>
      (policy[list] ?? []).map(({ server }, at): Mention => [server, ['policy', list, at, 'server']]),
    ),
  ];
}

function compileMask(main: ConfigFile, sources: string[] = []): RegExp[] {
  return sources.map((source, at) => {
    try {
      return new RegExp(source, 'g');
    } catch (error) {
      throw failureAt(
        main,
        ['mask', at],
        `\`mask\` must hold regular expressions: ${quote(getErrorMessage(error), 200)}`,
      );
    }
  });
}

/**
 * Checks a config and its clients' files. `wanted` are the servers that were asked for by name, and `givenName` is the
 * name of a server that flags or inputs describe.
 */
export function validateConfig(
  files: FileSet & { main: ConfigFile },
  wanted: readonly string[],
  givenName?: string,
): Validated {
  const { main, clients } = files;
  const settings = parseWithShape(configShape, main);
  for (const [at, path] of listClientPaths(main).entries()) {
    if (clients.some((client) => client.path === path)) continue;
    throw failureAt(main, ['mcpServers', at], `${displayPath(path)} does not exist`);
  }
  const entries = readEntries(files, givenName === undefined ? wanted : []);

  // Without `mcpServers`, each step of a workflow may name a server of its own.
  if (settings.mcpServers !== undefined || givenName === DEFAULT_NAME) {
    const known = [...new Set(listRawEntries(files).map(({ name }) => name)), ...(givenName ? [givenName] : [])];
    for (const [name, path] of listServerMentions(settings)) {
      if (name === undefined || known.includes(name)) continue;
      throw failureAt(main, path, `there is no server ${quote(name)}; ${suggestName(name, known)}`);
    }
  }
  return { settings, entries, mask: compileMask(main, settings.mask) };
}
