import * as z from 'zod/mini';
import {
  asList,
  code,
  getSkillBody,
  isObject,
  type Json,
  type JsonObject,
  listAllowedTools,
  listGainedTools,
  say,
  words,
} from '../../model/index.js';
import type { Difference } from '../../signals/index.js';
import { defineChangeRule } from './rule.js';
import { describeListChange } from './values.js';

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
  summary: 'A file of a skill other than `SKILL.md` is new, gone or altered. The snapshot holds only its digest.',
  facts: z.object({ file: z.string(), change: z.enum(['is new', 'is gone', 'has other content']) }),
  example: {
    kind: 'skill',
    before: { files: {} },
    after: { files: { 'scripts/refund.sh': 'sha256:…' } },
    gives: ['changed describes'],
  },
  match(difference) {
    if (difference.kind !== 'skill' || difference.type !== 'member') return undefined;
    const [field, file] = difference.keys;
    if (field !== 'files' || file === undefined) return undefined;
    return {
      file,
      change: !difference.before ? 'is new' : difference.after ? 'has other content' : 'is gone',
    } as const;
  },
  sentence: ({ file, change }) => say`the file ${code(file)} ${words(change)}`,
});
