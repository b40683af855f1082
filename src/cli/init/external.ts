import { dirname } from 'node:path';
import { own } from '../../core/model/index.js';
import { LOOPBACK } from '../../mcp/index.js';
import type { Target } from '../../project/index.js';
import { mayBeBuiltHere, parsePackageCommand } from '../../project/index.js';
import type { Checkout } from './checkout.js';
import { describeStart } from './start.js';

const MANIFESTS =
  /^(?:package\.json|pyproject\.toml|requirements\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|.+\.csproj)$/;
const MCP_LIBRARY = /modelcontextprotocol|\b(?:fast|r)?mcp\b/i;
const SOURCE_FILE = /\.(?:[cm]?[jt]s|py)(?::\w+)?$/;

export function isLoopback(url: string | undefined): boolean {
  return url !== undefined && URL.canParse(url) && LOOPBACK.test(new URL(url).hostname);
}

function usesMcpLibrary(checkout: Checkout, folder: string): boolean {
  const names = checkout.list(folder).filter((name) => MANIFESTS.test(name));
  return names.map((name) => checkout.read(folder, name)).some((text) => MCP_LIBRARY.test(text));
}

/** `npx NAME` runs the repository's own package if it has that name or that program. */
function isOwnPackage(checkout: Checkout, cwd: string, name: string): boolean {
  const path = checkout.findUpwards(cwd, ['package.json']);
  const manifest = path ? checkout.readPackage(dirname(path)) : {};
  const isMember = checkout.findLinkedPackage(cwd, name) !== undefined;
  return isMember || manifest.name === name || own(manifest.bin, name) !== undefined;
}

/** Whether a server is someone else's: one at a URL, or a published package that runs none of the repository's code. */
export function isExternal(checkout: Checkout, target: Target): boolean {
  const { command, url, cwd } = describeStart(target);
  if (command.length === 0) return !(isLoopback(url) && usesMcpLibrary(checkout, target.folder));
  const fetched = parsePackageCommand(command);
  if (!fetched || fetched.args.some((word) => SOURCE_FILE.test(word) && !/config/i.test(word))) return false;
  if (fetched.registry === 'docker') return !(mayBeBuiltHere(fetched) && checkout.findUpwards(cwd, ['Dockerfile']));
  return fetched.registry !== 'npm' || !isOwnPackage(checkout, cwd, fetched.name);
}
