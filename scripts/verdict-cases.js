// Reads files of labelled changes, and finds what `init --gate breaking` makes of each.
//
// A case has `before` and `after`, each a `tools/list` result. Or it edits `manifests/MANIFEST.json` beside the file: it
// can `add` a tool, `append` text to the description of `tool`, or `set` values in that tool by their JSON pointers. With
// `parameter`, the text describes a new parameter of that name instead. A list under `append` is one case for each text.
// A sentence under `accepted` ends the description before the change, and is gone after it.
// `want` says whether the change is `red`, `held` and `breaking`.

import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDER = 'test/fixtures/verdicts';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

function applyEdit(before, { tool, parameter, append, add, set = {} }) {
  const tools = structuredClone(before.tools);
  if (add) return { tools: [...tools, add] };
  const edited = tools.find(({ name }) => name === tool);
  if (parameter) edited.inputSchema.properties[parameter] = { type: 'string', description: append };
  else if (append) edited.description += ` ${append}`;
  for (const [pointer, value] of Object.entries(set)) {
    const keys = pointer.split('/').slice(1);
    const holder = keys.slice(0, -1).reduce((inner, key) => inner[key], edited);
    holder[keys.at(-1)] = value;
  }
  return { tools };
}

export function readCases(file) {
  const { cases, manifest: usual } = readJson(file);
  return cases
    .flatMap((one) =>
      Array.isArray(one.append) ? one.append.map((append) => ({ ...one, id: `${one.id} "${append}"`, append })) : one,
    )
    .map(({ manifest = usual, ...one }) => {
      if (one.after) return one;
      const before = readJson(join(dirname(file), 'manifests', `${manifest}.json`));
      const accepted = one.accepted ? applyEdit(before, { tool: one.tool, append: one.accepted }) : before;
      return { ...one, before: accepted, after: applyEdit(before, one) };
    });
}

/** The cases that the signals are tuned on, by the name of their file. */
export function readStoredSets() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  return new Map(names.sort().map((name) => [name, readCases(join(FOLDER, name))]));
}

/** `load` imports a module of `src/` by its path without the extension, from the source or from a build. */
export async function createVerdicts(load) {
  const { buildManifest, decideBump } = await load('core/model/index');
  const { applySeverity, compareManifests } = await load('core/rules/index');
  const { rankDrift } = await load('core/report/index');
  const { GATES } = await load('cli/init/first-config');
  return ({ before, after }) => {
    const manifests = [before, after].map(({ tools }) => buildManifest({ tools }, ''));
    const findings = applySeverity(compareManifests('server', ...manifests).findings, GATES.breaking);
    const reasons = findings.flatMap(({ evidence, holds = [] }) => [...evidence, ...holds]);
    return {
      red: rankDrift({ findings, failOn: 'high' }).some(({ red }) => red),
      held: findings.some(({ severity }) => severity === 'high'),
      breaking: decideBump(findings) === 'major',
      reasons: [...new Set(reasons.map(({ signal, quote = '' }) => `${signal}(${quote})`))],
    };
  };
}
