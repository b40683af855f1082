import { homedir } from 'node:os';
import { basename, sep } from 'node:path';
import { eachString, type Json } from '../../core/model/index.js';

/** `${NAME}` or `${env:NAME}`, each perhaps with `:-default`. */
export const VARIABLE = /\$\{(?:env:)?([^}:]+(?::(?!-)[^}]*)?)(?::-([^}]*))?\}/g;

/** A value that is one variable, perhaps after a scheme such as `Bearer `. Captures the scheme, the name and the default. */
export const LONE_VARIABLE = /^((?:Bearer|Basic|token) +|)\$\{(\w+)(?::-([^}]*))?\}$/i;

/** What the clients call the project's folder. */
const PROJECT_VARIABLES: readonly string[] = [
  ...['workspaceFolder', 'workspaceRoot', 'workspacePath', 'extensionPath'],
  ...['CLAUDE_PROJECT_DIR', 'CLAUDE_PLUGIN_ROOT'],
];

/** What a shell or a CI runner sets by itself. */
export const SYSTEM_VARIABLE =
  /^(?:HOME|PATH|PWD|USER|USERNAME|USERPROFILE|LOGNAME|SHELL|TERM|LANG|TMPDIR|CI|GITHUB_WORKSPACE|RUNNER_TEMP)$/;

/** The value of a variable that driftgate fills in as a client would. None of them is a secret. */
export function findBuiltIn(name: string, folder: string): string | undefined {
  if (PROJECT_VARIABLES.includes(name)) return folder;
  const others = {
    workspaceFolderBasename: basename(folder),
    userHome: homedir(),
    // It has a value only once the server is about to boot.
    tmpDir: `\${tmpDir}`,
    pathSeparator: sep,
    '/': sep,
    $: '$',
  };
  return new Map(Object.entries(others)).get(name);
}

/** `text`, written so that nothing in it is taken for a variable. */
export function escapeVariables(text: string): string {
  return text.replace(/\$(?=\{)/g, () => `\${$}`);
}

/** `text` with a leading `~` written as a variable. */
export function replaceTilde(text: string): string {
  return text.replace(/^~(?=[\\/]|$)/, () => `\${userHome}`);
}

/** The environment variable for one of VS Code's inputs: `API_KEY` for `api-key` or `apiKey`. */
export function nameInputVariable(id: string): string {
  const name = id
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/\W+/g, '_')
    .toUpperCase();
  return SYSTEM_VARIABLE.test(name) || /^\d/.test(name) ? `MCP_${name}` : name;
}

/** `text` with the variables filled in that have a value here. The others stay as they are written. */
export function fillKnownVariables(text: string, folder: string): string {
  return text.replace(
    VARIABLE,
    (written, name: string, fallback: string | undefined) =>
      findBuiltIn(name, folder) ?? (process.env[name] || fallback) ?? written,
  );
}

/** Each mention of an environment variable in an entry, with its default if it has one. */
export function listMentions(entry: object | undefined): { name: string; fallback?: string }[] {
  const mentions: { name: string; fallback?: string }[] = [];
  eachString(JSON.parse(JSON.stringify(entry ?? {})) as Json, (text) => {
    for (const [, name = '', fallback] of text.matchAll(VARIABLE)) {
      if (/^\w+$/.test(name) && findBuiltIn(name, '') === undefined) mentions.push({ name, fallback });
    }
  });
  return mentions;
}

/** The environment variables that an entry refers to. */
export function listVariables(entry: object | undefined): string[] {
  return [...new Set(listMentions(entry).map(({ name }) => name))];
}
