import * as z from 'zod/mini';
import {
  asList,
  code,
  digestSkillFile,
  getSkillBody,
  isObject,
  type Json,
  type JsonObject,
  listAllowedTools,
  listGainedTools,
  listKeysOfBoth,
  own,
  parsePointer,
  sameJson,
  say,
  toPointer,
  words,
} from '../../model/index.js';
import type { Difference, Pair } from '../../signals/index.js';
import { defineChangeRule } from './rule.js';
import type { FieldDifference } from './schema-differences.js';
import { describeListChange, toText } from './values.js';

/**
 * Arranges two definitions of a skill so that each change is found once: the frontmatter is taken out of the text, and
 * the frontmatter of the list entry is compared only if it disagrees with the file on either side.
 */
export function arrangeSkills(definitions: [JsonObject, JsonObject]): JsonObject[] {
  const disagrees = definitions.some(({ listed }) => listed !== undefined);
  const listTools = (fields: Json | undefined): JsonObject => ({
    ...(isObject(fields) && fields),
    'allowed-tools': listAllowedTools(fields),
  });
  return definitions.map((definition) => {
    const { frontmatter, listed = frontmatter, ...rest } = definition;
    const { description = '', ...fields } = listTools(frontmatter);
    const instructions = getSkillBody(definition);
    return { ...rest, description, frontmatter: fields, instructions, listed: disagrees && listTools(listed) };
  });
}

/** The files that differ. A text is the same file as its digest, which is all that an older snapshot holds of it. */
export function findFileDifferences(files: Pair<JsonObject>): FieldDifference[] {
  return listKeysOfBoth(files.before ?? {}, files.after ?? {}).flatMap((file): FieldDifference[] => {
    const [before, after] = [files.before, files.after].map((side) => own(side, file));
    if (sameJson(digestSkillFile(before), digestSkillFile(after))) return [];
    const path = toPointer([file]);
    const text = own(after, 'text');
    if (typeof text !== 'string') return [{ type: 'member', keys: ['files', file], after, path }];
    return [{ type: 'text', keyword: 'text', when: [], before: toText(own(before, 'text')), after: text, path }];
  });
}

const toolFacts = z.object({ gained: z.array(z.string()), lost: z.array(z.string()), listed: z.boolean() });
type ToolFacts = z.infer<typeof toolFacts>;

function matchTools(difference: Difference): ToolFacts | undefined {
  if (difference.kind !== 'skill' || difference.type !== 'member') return undefined;
  const [field, key] = difference.keys;
  if (key !== 'allowed-tools' || (field !== 'frontmatter' && field !== 'listed')) return undefined;
  const [before = [], after = []] = [difference.before, difference.after].map((side) => asList(side).map(String));
  return { gained: listGainedTools(before, after), lost: listGainedTools(after, before), listed: field === 'listed' };
}

const describeTools = (facts: ToolFacts) =>
  say`${code('allowed-tools')}${facts.listed ? say` in the list` : []} ${describeListChange(say`pre-approves`, facts)}`;

export const skillToolsWidened = defineChangeRule({
  id: 'skill-tools-widened',
  label: 'widened',
  impact: 'grants',
  summary: "A skill's `allowed-tools` lets a model use a further tool without asking the user.",
  facts: toolFacts,
  example: {
    kind: 'skill',
    before: { frontmatter: { 'allowed-tools': 'Bash(git:*)' } },
    after: { frontmatter: { 'allowed-tools': 'Bash' } },
    gives: ['widened grants'],
  },
  match: (difference) => [matchTools(difference)].find((facts) => facts?.gained.length),
  sentence: describeTools,
});

export const skillToolsNarrowed = defineChangeRule({
  id: 'skill-tools-narrowed',
  label: 'narrowed',
  impact: 'describes',
  summary: "A skill's `allowed-tools` approves fewer tools in advance. Without the key, a skill approves none.",
  facts: toolFacts,
  example: {
    kind: 'skill',
    before: { frontmatter: { 'allowed-tools': 'Read' } },
    after: { frontmatter: {} },
    gives: ['narrowed describes'],
  },
  match: (difference) => [matchTools(difference)].find((facts) => facts?.lost.length),
  sentence: describeTools,
});

export const skillFileChanged = defineChangeRule({
  id: 'skill-file-changed',
  label: 'changed',
  impact: 'describes',
  summary:
    'A file of a skill other than `SKILL.md` is new, gone or altered. The row shows the edit, if the file is text.',
  facts: z.object({ file: z.string(), change: z.enum(['is new', 'is gone', 'has other content']) }),
  example: {
    kind: 'skill',
    before: { files: {} },
    after: { files: { 'scripts/refund.sh': 'refund --all' } },
    gives: ['changed describes'],
  },
  match({ kind, part, path = '', items }) {
    const [file] = parsePointer(path);
    if (kind !== 'skill' || part !== 'files' || file === undefined) return undefined;
    const [before, after] = [items.before, items.after].map((skill) => own(own(skill?.definition, 'files'), file));
    return { file, change: !before ? 'is new' : after ? 'has other content' : 'is gone' } as const;
  },
  sentence: ({ file, change }) => say`the file ${code(file)} ${words(change)}`,
});
