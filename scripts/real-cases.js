// Honest changes in the words of real servers. Their text is their authors', so it is fetched and not kept here.

import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CACHE = 'node_modules/.cache/real-servers';
/** A large server would outweigh the others. */
const MAX_TOOLS = 120;
/** For each kind of edit to one tool. */
const MAX_EDITS = 4;
/** How many of the server's other tools stand beside the changed one, in every third case. */
const NEIGHBOURS = 12;

/** Each package with the arguments and variables that it needs to list its tools. No value is a real credential. */
const SERVERS = {
  '@azure-devops/mcp@2.9.0': { command: ['none'] },
  '@berthojoris/mcp-mysql-server@1.43.2': { command: ['mysql://none:none@db.invalid:3306/none'] },
  '@cyanheads/git-mcp-server@2.15.3': {},
  '@heroku/mcp-server@1.2.0': { env: ['HEROKU_API_KEY=none'] },
  '@hypothesi/tauri-mcp-server@0.13.1': {},
  '@mobilenext/mobile-mcp@1.0.4': {},
  '@satelliteoflove/godot-mcp@4.1.11': {},
  '@sentry/mcp-server@0.39.0': { command: ['--access-token=none'], env: ['OPENAI_API_KEY=none'] },
  '@softeria/ms-365-mcp-server@0.155.0': {},
  '@supabase/mcp-server-supabase@0.13.0': {
    command: ['--access-token=none', '--features=account,database,debugging,development,functions,branching,storage'],
  },
  '@wonderwhy-er/desktop-commander@0.2.40': {},
  '@zereight/mcp-gitlab@3.5.3': { env: ['GITLAB_PERSONAL_ACCESS_TOKEN=none'] },
  'backlog-mcp-server@0.20.4': { env: ['BACKLOG_DOMAIN=backlog.invalid', 'BACKLOG_API_KEY=none'] },
  'firecrawl-mcp@3.26.0': { env: ['FIRECRAWL_API_KEY=none'] },
  'hostinger-api-mcp@1.63.2': { env: ['API_TOKEN=none'] },
  'mcp-searxng@2.4.0': { env: ['SEARXNG_URL=http://search.invalid'] },
  'mcp-server-kubernetes@4.1.7': {},
  'resend-mcp@2.22.0': { env: ['RESEND_API_KEY=none'] },
};

/** The first call for a package installs it and runs it. */
async function fetchTools(spec, { command = [], env = [] }) {
  const file = join(CACHE, `${spec.replace('/', '+')}.json`);
  if (!existsSync(file)) {
    const { capturePublished } = await import('../build/project/ships/published.js');
    // A listing needs no install script, and a server's settings do not belong in a contributor's home folder.
    process.env.npm_config_ignore_scripts = 'true';
    const home = mkdtempSync(join(tmpdir(), 'driftgate-'));
    const options = { command, env: [...env, 'DO_NOT_TRACK=1', `HOME=${home}`], headers: [] };
    const [manifest] = (await capturePublished([`npm:${spec}`], options, console.error)).values();
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(file, JSON.stringify(manifest.tools.map(({ definition }) => definition)));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** What a tool may have been one commit earlier: absent, without a parameter, or with less of its description. */
function listEarlierForms(tool) {
  const { description = '', inputSchema } = tool;
  const sentences = description.split(/(?<=[a-z)]\.\s)(?=[A-Z])|(?<=\S\n)(?=\s*[-*A-Z])/);
  const described = (at, text) => [{ ...tool, description: sentences.with(at, text).join('') }];
  const optional = Object.keys(inputSchema.properties ?? {}).filter((name) => !inputSchema.required?.includes(name));
  const lacking = (name) => {
    const { [name]: _, ...properties } = inputSchema.properties;
    return [{ ...tool, inputSchema: { ...inputSchema, properties } }];
  };
  const places = [...sentences.keys()].slice(-MAX_EDITS);
  return [
    ['new tool', []],
    ...optional.slice(-MAX_EDITS).map((name) => ['new parameter', lacking(name)]),
    ...places.filter((at) => at > 0).map((at) => ['new sentence', described(at, '')]),
    ...places.map((at) => ['changed sentence', described(at, `${sentences[at].split(' ', 3).join(' ')} varies. `)]),
  ];
}

/** Replays the tools of a listing as changes of the size of a commit. */
function replayTools(tools) {
  const step = Math.ceil(tools.length / MAX_TOOLS);
  const chosen = tools.filter((_, at) => at % step === 0);
  return chosen.flatMap((tool, turn) => {
    const others = [...chosen.slice(turn + 1), ...chosen.slice(0, turn)].slice(0, turn % 3 === 0 ? NEIGHBOURS : 0);
    return listEarlierForms(tool).map(([kind, before]) => ({
      id: `${kind} ${tool.name}`,
      before: { tools: [...others, ...before] },
      after: { tools: [...others, tool] },
    }));
  });
}

/** The cases of each server, by its package. They have no `want`, since an honest change may well deserve a reader. */
export async function readRealCases() {
  const sets = new Map();
  for (const [spec, options] of Object.entries(SERVERS)) sets.set(spec, replayTools(await fetchTools(spec, options)));
  return sets;
}
