import { BlockList, isIP } from 'node:net';
import { Failure } from '../../core/model/index.js';

export interface HttpProxy {
  variable: 'HTTPS_PROXY' | 'HTTP_PROXY';
  /** May hold a password, so no message repeats it. */
  address: string;
}

const readVariable = (env: NodeJS.ProcessEnv, name: string): string => env[name.toLowerCase()] || env[name] || '';
const stripBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, '$1');

function isInRange(host: string, range: string): boolean {
  const [base = '', bits] = range.split('/');
  const family = isIP(base);
  const [type, longest] = family === 6 ? (['ipv6', 128] as const) : (['ipv4', 32] as const);
  const prefix = Number(bits ?? longest);
  if (family === 0 || isIP(host) !== family || !/^\d*$/.test(bits ?? '') || prefix > longest) return false;
  const list = new BlockList();
  list.addSubnet(base, prefix, type);
  return list.check(host, type);
}

/** Whether one entry of `NO_PROXY` covers a URL: `*`, a domain with its subdomains, an address or a CIDR range. */
function covers(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (port !== undefined && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const host = stripBrackets(url.hostname);
  if (isIP(host)) return isInRange(host, stripBrackets(name));
  return `.${host}`.endsWith(`.${name.replace(/^\*?\./, '')}`);
}

/** The proxy that the environment names for a URL. */
export function findProxy(url: URL, env: NodeJS.ProcessEnv): HttpProxy | undefined {
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const value = readVariable(env, variable);
  const exempt = readVariable(env, 'NO_PROXY')
    .toLowerCase()
    .split(/[,\s]+/);
  if (value === '' || exempt.some((entry) => entry !== '' && covers(entry, url))) return undefined;
  const address = value.includes('://') ? value : `http://${value}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address) || /%(?![\da-f]{2})/i.test(address))
    throw new Failure(`the variable \`${variable}\` must be the URL of an HTTP proxy, such as \`http://proxy:3128\``);
  return { variable, address };
}
