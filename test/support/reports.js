import { buildManifest } from '../../src/core/model/index.ts';
import { measureManifests, withVerdict } from '../../src/core/report/index.ts';
import { compareManifests } from '../../src/core/rules/index.ts';

/** A manifest from a list of tools, or from any part of a listing. */
export function toManifest(listing) {
  const parts = Array.isArray(listing) ? { tools: listing } : listing;
  return buildManifest({ tools: [], prompts: [], resourceTemplates: [], ...JSON.parse(JSON.stringify(parts)) }, 'test');
}

/** The report on how each named server went from its first listing to its second, made with no process. */
export function compareServers(servers, more = {}) {
  const compared = Object.entries(servers).map(([name, listings]) => {
    const [before, after] = listings.map(toManifest);
    const drift = compareManifests(name, before, after);
    return { server: { name, stale: false, ...measureManifests(before, after, drift.findings) }, ...drift };
  });
  return withVerdict({
    failOn: 'high',
    servers: compared.map(({ server }) => server),
    findings: compared.flatMap(({ findings }) => findings),
    diffs: compared.flatMap(({ diffs }) => diffs),
    ...more,
  });
}

export const compare = (before, after, more) => compareServers({ server: [before, after] }, more);

/** What a reader sees of a comment without unfolding anything. */
export function withoutFolds(markdown) {
  const shorter = markdown.replace(/<details>(?:(?!<details>)[\s\S])*?<\/details>/g, '');
  return shorter === markdown ? markdown : withoutFolds(shorter);
}

/** The rows of its tables. */
export const listRows = (markdown) => markdown.match(/^\| \S+&nbsp;.*/gm) ?? [];
