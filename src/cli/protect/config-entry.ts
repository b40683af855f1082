// What a client's entry becomes in the config.

import { isAbsolute, resolve } from 'node:path';
import { Failure, listEntries, namesCredential, own, pick, quote, sameJson } from '../../core/model/index.js';
import { toRelative } from '../../files/index.js';
import { DEFAULT_TIMEOUT } from '../../mcp/index.js';
import {
  describeLaunch,
  findBuiltIn,
  type ListedEntry,
  OWN_KEYS,
  type ServerEntry,
  VARIABLE,
} from '../../project/index.js';
import { type Checkout, describeStart } from '../init/checkout.js';
import { hideCredentials } from '../init/credentials.js';
import { buildFlagEntry, type FlagEntry, rewritePaths } from '../init/first-config.js';
import { isPersonal } from './client-file.js';
import { VALUE_FIELDS } from './values.js';

const URL_KEYS = ['url', 'httpUrl', 'serverUrl'];

/** The keys of a client's entry that say how its server is reached. The config's entry takes their place. */
export const MOVED_KEYS = [
  ...[...URL_KEYS, 'cwd', 'headers', 'http_headers', 'env_http_headers', 'bearer_token_env_var', 'oauth'],
  ...OWN_KEYS,
];

/** Keys with which a client signs in by itself. The guard would lack them, and some clients refuse them beside a `command`. */
const SIGN_IN_KEY = /auth(?!or$)|header|scopes|audience|account|cert/i;

function mayHoldCredential(variant: ServerEntry): boolean {
  const { command = '', args = [], url } = variant;
  const { variables } = hideCredentials({ command: [command, ...args], url, env: [], headers: [] }, '');
  return VALUE_FIELDS.some((field) => variant[field]) || Object.keys(variables).length > 0;
}

/** Fails if moving the entry would lose one of its values, or would put one into the config. */
function assertMovable({ entry, origin, raw: { value } }: ListedEntry): void {
  const refuse = (key: string, reason: string): never => {
    throw origin.fail([key], `${quote(key)} ${reason}`);
  };
  const isHosted = entry.url !== undefined;
  for (const [key] of listEntries(value)) {
    const isMoved = key === 'oauth' ? entry.oauth !== undefined : MOVED_KEYS.includes(key);
    if (!isMoved && (key === 'oauth' || (isHosted && (SIGN_IN_KEY.test(key) || namesCredential(key)))))
      refuse(key, 'is a sign-in that only the client can do; use `headers` or `driftgate login` in its place');
  }
  const urls = URL_KEYS.filter((key) => own(value, key));
  const rival = urls.find((key) => !sameJson(own(value, key), own(value, urls[0] ?? '')));
  if (rival) refuse(rival, 'is a second URL; keep one');
  const headers = ['headers', 'http_headers', 'env_http_headers']
    .flatMap((key) => listEntries(own(value, key)).map(([name]) => name.toLowerCase()))
    .concat(own(value, 'bearer_token_env_var') ? ['authorization'] : []);
  const repeated = headers.find((name, at) => headers.indexOf(name) < at);
  if (repeated) refuse(repeated, 'is a header that is given twice; keep one');
  if (Object.values(entry.variants ?? {}).some(mayHoldCredential))
    refuse('variants', 'may hold a credential; move it into the config yourself');
}

/** How the server is started or reached, without `env`, `headers` and `oauth`. It holds no path into this clone. */
export function buildConfigEntry(listed: ListedEntry, checkout: Checkout, project: string): FlagEntry {
  assertMovable(listed);
  const { entry, origin, raw } = listed;
  const folder = isPersonal(checkout, raw.file.path) && raw.table[0] !== 'projects' ? project : origin.folder;
  const adapt = (text: string): string =>
    text.replace(VARIABLE, (written, name: string) =>
      folder !== project && findBuiltIn(name, folder) === folder ? folder : written,
    );
  const { command, url } = describeLaunch(entry);
  const folders = { root: checkout.root, project, cwd: describeStart({ entry, folder }).cwd, keepsOutside: true };
  const { cwd = command && '.', envFile, clientTimeout = 0 } = entry;
  const timeout = clientTimeout > DEFAULT_TIMEOUT ? clientTimeout : undefined;
  let built: FlagEntry;
  try {
    built = buildFlagEntry(raw.name, { command: command?.map(adapt), url, env: [], headers: [], timeout }, folders);
  } catch (error) {
    throw error instanceof Failure ? origin.fail([], error.message) : error;
  }
  const movePath = (path: string): string =>
    isAbsolute(path) || path.includes('${')
      ? rewritePaths(adapt(path), folders)
      : toRelative(project, resolve(folder, path));
  const paths = { cwd: (cwd && movePath(cwd)) || undefined, envFile: envFile && movePath(envFile) };
  return { ...built, entry: { ...built.entry, ...paths, ...pick(entry, OWN_KEYS) } };
}
