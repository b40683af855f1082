import { logIn } from '../../src/mcp/index.ts';
import { createServerEntry } from './channel.js';

export async function findLink(page, label) {
  return new RegExp(`href="([^"]+)">${label}`).exec(await (await fetch(page)).text())?.[1];
}

/** A person who follows that link on the issuer's page. An issuer that refuses at once shows no page. */
export const click = (label) => async (page) => {
  const link = await findLink(page, label);
  if (link) await fetch(link);
};

/** The browser flow, in this process. */
export function signIn({ url }, entry, options) {
  const defaults = { scopes: [], port: 0, timeout: 30, visit: click('Allow'), warn() {} };
  return logIn(createServerEntry(url, entry), new URL(url), { ...defaults, ...options });
}
