import {
  type AppListing,
  asList,
  enforce,
  Failure,
  findAppUris,
  findSkillSettings,
  fitsGlob,
  groupBy,
  type Json,
  KINDS,
  LIST_NAMES,
  type Listing,
  type ListName,
  own,
} from '../../core/model/index.js';
import { SessionExpired } from '../channel.js';
import { listAll, runSetup, type Tally } from '../lists.js';
import { METHOD_NOT_FOUND, type Requests, RpcError } from '../requests.js';
import type { Connection, Session } from '../session.js';

const MAX_SESSIONS = 3;

interface SizedListing {
  listing: Listing;
  /** The size of the server's answers. */
  bytes: number;
}

function declares({ result }: Connection, capability: string): boolean {
  return Boolean(own(result.capabilities, capability));
}

/** The `_meta` of each of a resource's contents. The HTML is not kept, since it is code and not a definition. */
async function readContents({ requests, params }: Connection, uri: string, tally: Tally): Promise<Json[] | undefined> {
  try {
    const { result, bytes } = await requests.ask('resources/read', { ...params, uri });
    tally.bytes += bytes;
    return asList(result.contents).map((content) => ({ _meta: own(content, '_meta') ?? null }));
  } catch (error) {
    if (error instanceof RpcError) return undefined;
    throw error;
  }
}

async function readApps(connection: Connection, tools: Json[], tally: Tally): Promise<AppListing[]> {
  const uris = findAppUris(tools);
  if (uris.length === 0) return [];
  enforce('items', tally.items + uris.length, 'the manifest');
  const { requests, params } = connection;
  const resources = await listAll(requests, 'resources', params, tally, declares(connection, 'resources'));
  const entries = groupBy(resources, (resource) => own(resource, 'uri'));
  const apps: AppListing[] = [];
  for (const uri of uris)
    apps.push({ uri, entries: entries.get(uri) ?? [], contents: await readContents(connection, uri, tally) });
  return apps;
}

/** Notes each method that the server does not know in `unknown`. */
function watchMethods(requests: Requests, unknown: Set<string>): Pick<Requests, 'ask'> {
  return {
    ask: (method, params) =>
      requests.ask(method, params).catch((error) => {
        if (error instanceof RpcError && error.code === METHOD_NOT_FOUND) unknown.add(method);
        throw error;
      }),
  };
}

async function readListing(connection: Connection, session: Session): Promise<SizedListing> {
  const { requests, params, protocolVersion, result } = connection;
  const tally = { bytes: 0, items: 0 };
  const lists: Pick<Listing, ListName> = { tools: [] };
  const unknown = new Set<string>();
  const watched = watchMethods(requests, unknown);
  for (const list of LIST_NAMES) {
    const { capability, nameField, selectedBy } = KINDS[list];
    const declared = declares(connection, capability);
    const patterns = selectedBy && session.server[selectedBy];
    // Some servers have tools and do not declare them.
    if ((!declared && list !== 'tools') || patterns?.length === 0) continue;
    const entries = await listAll(watched, list, params, tally, declared);
    const isSelected = (entry: Json): boolean =>
      patterns?.some((pattern) => fitsGlob(pattern, String(own(entry, nameField)))) ?? true;
    lists[list] = entries.filter(isSelected);
    if (patterns && lists[list].length === 0) session.note('Nothing is pinned', `no listed URI fits \`${selectedBy}\``);
  }
  // Many servers have resources and no templates, so only the list of resources tells whether there is a handler.
  if (unknown.has(KINDS.resourceTemplates.method) && !lists.resources)
    await watched.ask(KINDS.resources.method, params).catch((error) => {
      if (!(error instanceof RpcError)) throw error;
    });
  const unhandled = ['prompts', 'resources'].filter((capability) => unknown.has(`${capability}/list`));
  const apps = await readApps(connection, lists.tools, tally);
  const { capabilities, instructions } = result;
  const source = { requests, params, tally, redact: (text: string) => requests.prepareForLog(text) };
  const skills = findSkillSettings(capabilities) ? await (await import('../skills.js')).readSkills(source, result) : [];
  return {
    listing: {
      protocolVersion,
      capabilities,
      instructions: instructions ?? undefined,
      ...lists,
      apps,
      skills,
      unhandled,
    },
    bytes: tally.bytes,
  };
}

/** Returns a function that asks the server for all that it offers. In each new session it makes the `setup` calls first. */
export function createLister(session: Session, connection: Connection): () => Promise<SizedListing> {
  const { server } = session;
  let setUpIn: number | undefined;
  return async () => {
    for (let tries = 0; tries < MAX_SESSIONS; tries++) {
      const current = session.reopenings;
      try {
        if (setUpIn !== current) await runSetup(connection.requests, server, connection.params);
        setUpIn = current;
        const listed = await readListing(connection, session);
        if (session.reopenings === current || server.setup.length === 0) return listed;
      } catch (error) {
        if (!(error instanceof SessionExpired)) throw error;
      }
    }
    throw new Failure(`the server's session expired ${MAX_SESSIONS} times before \`setup\` and the listing were done`);
  };
}
