import { existsSync } from 'node:fs';
import { escapeRegExp, namesCredential } from '../../core/model/index.js';
import {
  findBareTokens,
  findSecrets,
  resolveOptions,
  type Secret,
  type ServerOptions,
  splitHeader,
  splitVariable,
} from '../../mcp/index.js';
import { nameInputVariable, SYSTEM_VARIABLE } from '../../project/index.js';
import { isDummy } from './dummy-values.js';

/** What flags say of a server, with a variable in the place of each real credential. */
export interface Hidden {
  command: string[];
  url?: string;
  env: Record<string, string>;
  headers: Record<string, string>;
  /** The values of those variables. */
  variables: Record<string, string>;
}

function isReal({ name, value }: Secret): boolean {
  const namesFile = /(?:file|path|dir|credentials)$/i.test(name) && existsSync(value);
  const isSetting = /[_-](?:limit|ttl|timeout|mode|type|enabled|header)$/i.test(name) && /^[\w-]{1,15}$/.test(value);
  return !namesFile && !isSetting && !value.includes('${') && !isDummy(value, name);
}

/** The real credentials in one part of a server's description. */
function findReal(part: Partial<ServerOptions>): Secret[] {
  return findSecrets(resolveOptions('', { env: [], headers: [], ...part })).filter((one) => !one.bare && isReal(one));
}

function findRealTokens(text: string, name: string): Secret[] {
  return existsSync(text) ? [] : findBareTokens(name, text).filter(isReal);
}

export function hideCredentials(options: ServerOptions, server: string): Hidden {
  const variables: Record<string, string> = {};
  const refer = ({ name, value }: Secret): string => {
    // The shell has already expanded `$TOKEN`, so recover the variable's name by searching for its value.
    const exported = Object.keys(process.env).find(
      (one) => process.env[one] === value && namesCredential(one) && !SYSTEM_VARIABLE.test(one),
    );
    const stem = exported ?? nameInputVariable(name);
    let variable = stem;
    for (let number = 2; (variables[variable] ?? value) !== value; number++) variable = `${stem}_${number}`;
    variables[variable] = value;
    return `\${${variable}}`;
  };
  const hide = (text: string, secrets: Secret[]): string =>
    secrets.reduce(
      (rest, secret) =>
        rest.replace(new RegExp(`(?<![\\w{.-])${escapeRegExp(secret.value)}(?![\\w.-])`, 'g'), () => refer(secret)),
      text,
    );

  const env = options.env.map(splitVariable).map(([name, value]) => {
    if (value === undefined) return [name, `\${${name}}`];
    const isSecret = [...findReal({ env: [`${name}=${value}`] }), ...findRealTokens(value, name)].length > 0;
    return [name, isSecret && !isDummy(value, name) ? refer({ name, value }) : value];
  });
  const headers = options.headers.map((line) => {
    const [name, value] = splitHeader(line);
    const variable = /^authorization$/i.test(name) ? `${server}-token` : name;
    const secrets = findReal({ headers: [line] }).map((secret) => ({ ...secret, name: variable }));
    return [name, hide(value, secrets)];
  });
  const inCommand = findReal({ command: options.command });
  const command = (options.command ?? []).map((word) =>
    hide(word, [...inCommand, ...findRealTokens(word, `${server}-token`)]),
  );
  const { url } = options;
  const isUrlSecret = url !== undefined && [...findReal({ url }), ...findRealTokens(url, '')].length > 0;
  return {
    command,
    url: isUrlSecret ? refer({ name: `${server}-url`, value: url }) : url,
    env: Object.fromEntries(env),
    headers: Object.fromEntries(headers),
    variables,
  };
}
