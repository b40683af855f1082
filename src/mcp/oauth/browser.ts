import { existsSync } from 'node:fs';
import spawn from 'cross-spawn';
import { split } from 'shlex';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function findBrowser(): string[] {
  const { BROWSER } = process.env;
  if (!BROWSER) return OPENERS[process.platform] ?? ['xdg-open'];
  return existsSync(BROWSER) ? [BROWSER] : split(BROWSER);
}

/** Tries to open a page, with no shell in between. The caller has printed the address, so a failure is no error. */
export function openBrowser(url: URL): void {
  const [program = '', ...words] = findBrowser();
  const filled = words.map((word) => word.replace('%s', () => url.href));
  const args = words.some((word) => word.includes('%s')) ? filled : [...words, url.href];
  spawn(program, args, { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
