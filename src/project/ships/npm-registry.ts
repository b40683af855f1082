// A project's own registry settings, as the lines of an `.npmrc`. npm reads the user's by itself.

import { homedir } from 'node:os';
import { join } from 'node:path';
import { listEntries, own } from '../../core/model/index.js';
import { readIfPresent } from '../../files/index.js';
import { readYaml } from './npm-workspace.js';

export const CREDENTIAL_LINE = /^\s*(?:\/\/|_auth)/;
/** The lines that say where the registry is and how to reach it. Users do not get the project's other settings. */
const REGISTRY_LINE = /^\s*(?:(?:@\S+:)?registry|(?:https-|no)?proxy|ca(?:file|\[\])?|strict-ssl)\s*=/;

/** Fills in `${NAME}`, `${NAME-default}` and `${NAME:-default}`, as Yarn does. */
function fillVariables(line: string): string {
  return line.replace(/\$\{(\w+)(:?)(?:-([^}]*))?\}/g, (_, name, colon, fallback = '') =>
    colon ? process.env[name] || fallback : (process.env[name] ?? fallback),
  );
}

async function translateYarnSettings(folder: string): Promise<string[]> {
  const project = await readYaml(join(folder, '.yarnrc.yml'));
  if (project === undefined) return [];
  const all = Object.fromEntries([await readYaml(join(homedir(), '.yarnrc.yml')), project].flatMap(listEntries));
  const scopes = listEntries(all.npmScopes).map(([scope, settings]) => ({ key: `@${scope}:registry`, settings }));
  const lines: string[] = [];
  const addToken = (url: string, token: unknown): void => {
    const place = fillVariables(url).replace(/^https?:|\/$/g, '');
    const value = fillVariables(String(token ?? ''));
    if (value) lines.push(`${place}/:_authToken=${value}`);
  };
  for (const { key, settings } of [{ key: 'registry', settings: all }, ...scopes]) {
    const url = own(settings, 'npmRegistryServer');
    if (typeof url !== 'string') continue;
    lines.push(`${key}=${fillVariables(url)}`);
    addToken(url, own(settings, 'npmAuthToken'));
  }
  for (const [url, settings] of listEntries(all.npmRegistries)) addToken(url, own(settings, 'npmAuthToken'));
  return lines;
}

export async function readRegistrySettings(folder: string): Promise<string[]> {
  const lines = (await readIfPresent(join(folder, '.npmrc')))?.split(/\r?\n/) ?? [];
  const kept = lines.filter((line) => REGISTRY_LINE.test(line) || CREDENTIAL_LINE.test(line));
  return [...(await translateYarnSettings(folder)), ...kept];
}
