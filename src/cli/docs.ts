import { count, Failure, type Manifest } from '../core/model/index.js';
import { renderLog } from '../core/report/index.js';
import { findLineEnding, readText, saveEdited } from '../files/index.js';
import {
  type Config,
  captureTargets,
  concealKnown,
  hasSnapshot,
  listMainTargets,
  type OptionValues,
  readConfig,
  readSnapshots,
} from '../project/index.js';
import { printLine } from './print.js';

const [OPENING, CLOSING] = ['<!-- driftgate:tools -->', '<!-- /driftgate:tools -->'];
/** A marker, or code: a page may show the markers as an example. A fence may be indented, quoted or start an item. */
const MARKER_OR_CODE =
  /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?![^\n]*`)|~{3,}).*?(?:^[ \t>]*\1|(?!.))|`[^`\n]*`|<!-- *(?<slash>\/?)driftgate:tools *-->/gms;

/** Where the text between the markers starts and ends. */
function findSection(text: string, file: string): [start: number, end: number] {
  const markers = [...text.matchAll(MARKER_OR_CODE)].filter(({ groups }) => groups?.slash !== undefined);
  const [opening, closing, extra] = markers;
  if (!opening)
    throw new Failure(`${file} has no place for the tools; add the lines \`${OPENING}\` and \`${CLOSING}\``);
  const misplaced = opening.groups?.slash || !closing ? opening : closing.groups?.slash ? extra : closing;
  if (closing && !misplaced) return [opening.index + opening[0].length, closing.index];
  const line = text.slice(0, misplaced?.index).split('\n').length;
  throw new Failure(`${file}:${line}: the file must hold one \`${OPENING}\`, and after it one \`${CLOSING}\``);
}

/** A formatter such as Prettier pads a table's cells, which changes nothing that a reader sees. */
function dropPadding(markdown: string): string {
  return markdown
    .replace(/\s+/g, ' ')
    .replace(/ ?\| ?(?:-{3,})?/g, '|')
    .trim();
}

async function captureServers(config: Config): Promise<{ name: string; manifest: Manifest }[]> {
  return (await captureTargets(config)).map((server) => {
    const { name } = server.target;
    if ('live' in server) return { name, manifest: server.live };
    process.stderr.write(renderLog(name, server.log));
    throw new Failure(`${name}: ${server.error}`);
  });
}

/** Writes the reference of the tools into a Markdown file, from the snapshots or else the servers. With `check`, only says whether it is current. */
export async function docs(file: string, options: OptionValues<'config' | 'servers' | 'check'>): Promise<number> {
  const text = await readText(file);
  const [start, end] = findSection(text, file);
  const config = await readConfig(options);
  // Beside a project's own servers, other people's are not what its page is about.
  const all = listMainTargets(config);
  const own = all.filter(({ external }) => !external);
  const targets = own.length > 0 && options.servers.length === 0 ? own : all;
  const stored = targets.every((target) => hasSnapshot(config, target));
  const listed = await (stored ? readSnapshots : captureServers)({ ...config, targets });
  const conceal = concealKnown(config);
  const servers = listed.map((server) => ({ ...server, manifest: conceal(server.manifest) }));
  const reference = (await import('../core/report/tool-reference.js')).renderToolReference(servers);
  const tools = count(
    servers.reduce((sum, { manifest }) => sum + manifest.tools.length, 0),
    'tool',
  );
  if (dropPadding(text.slice(start, end)) === dropPadding(reference)) {
    printLine(`unchanged ${file} (${tools})`);
    return 0;
  }
  if (options.check) {
    printLine(
      `✖ The tools in ${file} are out of date. Run \`driftgate docs\` on it without \`--check\`, and commit the result.`,
    );
    return 1;
  }
  const section = `\n\n${reference}\n\n`.replaceAll('\n', findLineEnding(text));
  saveEdited(file, text.slice(0, start) + section + text.slice(end));
  printLine(`wrote ${file} (${tools})`);
  return 0;
}
