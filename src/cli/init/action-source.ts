// Where the action comes from, and which GitHub it will run on.

import { existsSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { own, VERSION } from '../../core/model/index.js';
import { git } from '../../project/index.js';
import type { Checkout } from './checkout.js';

const MAJOR_TAG = `v${VERSION.split('.')[0]}`;
/** The placeholder for `uses:` when the repository that hosts driftgate cannot be determined. */
export const UNKNOWN_SOURCE = `OWNER/driftgate@${MAJOR_TAG}`;

/** `OWNER/REPOSITORY` as npm and git write it, perhaps with `#REF`. */
const GITHUB_REPOSITORY =
  /^(?:github:|(?:git\+)?(?:\w+:\/\/)?(?:[^@/]+@)?github\.[\w.-]+[:/])?(\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?(?:#(.*))?$/;

function parseSource(spec: string | undefined): string | undefined {
  const [, repository, ref = ''] = GITHUB_REPOSITORY.exec(spec?.trim() ?? '') ?? [];
  return repository && `${repository}@${/^[\w./-]+$/.test(ref) ? ref : MAJOR_TAG}`;
}

/** npx and the package managers note what was asked for in the `package.json` beside `node_modules`. */
function findInDependencies(checkout: Checkout, installed: string): string | undefined {
  const parts = installed.split(sep);
  if (!parts.includes('node_modules')) return undefined;
  const holder = parts.slice(0, parts.indexOf('node_modules')).join(sep);
  const { dependencies, devDependencies } = checkout.readPackage(holder);
  const spec = own(dependencies, basename(installed)) ?? own(devDependencies, basename(installed));
  return typeof spec === 'string' ? parseSource(spec) : undefined;
}

async function findInClone(installed: string): Promise<string | undefined> {
  if (!existsSync(join(installed, '.git'))) return undefined;
  const remote = await git(installed, ['config', 'remote.origin.url']);
  // Without a host, this would be a relative path.
  return remote?.includes(':') ? parseSource(remote) : undefined;
}

function findInWorkflows(checkout: Checkout): string | undefined {
  const folder = join(checkout.root, '.github', 'workflows');
  const names = checkout.list(folder).filter((name) => /\.ya?ml$/.test(name));
  const texts = names.map((name) => checkout.read(folder, name));
  return /\buses: *["']?(?!OWNER\/)([\w-]+\/driftgate@[\w./-]+)/.exec(texts.join('\n'))?.[1];
}

/** The action to use, as `OWNER/REPOSITORY@REF`. `script` is the real path of the running `dist/cli/index.js`. */
export async function findSource(checkout: Checkout, script: string): Promise<string> {
  const installed = dirname(dirname(dirname(script)));
  return (
    findInWorkflows(checkout) ??
    findInDependencies(checkout, installed) ??
    (await findInClone(installed)) ??
    UNKNOWN_SOURCE
  );
}

/** GitHub's own hosts, the aliases that people give them for SSH, and other forges. */
const NOT_ENTERPRISE_SERVER = /github\.com|\.ghe\.com$|^[^.]+$|gitlab|bitbucket|codeberg/i;

/** The host of the repository's remote, if that is a GitHub Enterprise Server. */
export async function findEnterpriseHost({ root }: Checkout): Promise<string | undefined> {
  const remote = (await git(root, ['config', 'remote.origin.url']))?.trim() ?? '';
  const host = (remote.includes('://') ? /:\/\/(?:[^/]*@)?([\w.-]+)/ : /^(?:[^/]*@)?([\w.-]+):/).exec(remote)?.[1];
  return host && !NOT_ENTERPRISE_SERVER.test(host) ? host : undefined;
}
