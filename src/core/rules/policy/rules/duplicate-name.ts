import * as z from 'zod/mini';
import { amount, code, groupBy, type Item, LISTS, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule, Violation } from '../rule.js';

/** Cyrillic and Greek letters, each followed by the Latin one that it passes for. */
const HOMOGLYPHS = new Map(
  'аa еe оo рp сc уy хx іi јj ѕs кk мm тt нh вb οo αa εe ιi κk νv ρp τt υu'
    .split(' ')
    .map((pair) => [pair[0], pair[1]]),
);

function simplify(name: string): string {
  const letters = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  // Between digits a separator means something: `v1_1` is not `v11`.
  return letters
    .replace(/[^ -~]/g, (letter) => HOMOGLYPHS.get(letter) ?? letter)
    .replace(/(?<!\d)[ _.-]|[ _.-](?!\d)/g, '');
}

/** Normalizers. Two names look alike if any of these maps them to the same string. */
const SKELETONS = [
  simplify,
  (name: string): string => simplify(name.replaceAll('I', 'l')).replaceAll('1', 'l').replaceAll('0', 'o'),
];

function findLookAlikes(items: Item[]): Map<Item, Item> {
  const twins = new Map<Item, Item>();
  for (const skeleton of SKELETONS) {
    for (const [first, ...others] of groupBy(items, ({ name }) => skeleton(name)).values()) {
      for (const other of others) twins.set(other, first);
    }
  }
  return twins;
}

const factsShape = z.union([z.object({ times: z.number() }), z.object({ twin: z.string() })]);
type Facts = z.infer<typeof factsShape>;

export const duplicateName: PolicyRule<Facts> = {
  id: 'duplicate-name',
  severity: 'high',
  summary: 'Two tools or two prompts have the same name, or names that look alike.',
  risk: 'Which of the two is called depends on the client, and a reviewer takes one for the other.',
  fix: 'Remove one, or give it a name that tells them apart.',
  example: {
    text: '`get_report` beside `getReport`, or beside `get_rep0rt`.',
    tools: ['get_report', 'getReport', 'get_rep0rt'].map((name) => exampleTool(name)),
  },
  facts: factsShape,
  sentence: (facts) =>
    'twin' in facts
      ? say`has a name that looks like ${code(facts.twin)}`
      : say`is listed ${amount(facts.times, 'time')}`,
  check: ({ manifest }) =>
    (['tools', 'prompts'] as const).flatMap((list): Violation<Facts>[] => {
      const about = { kind: LISTS[list].kind, part: 'name' };
      const named = [...groupBy(manifest[list], ({ name }) => name).values()];
      const repeated = named.filter(({ length }) => length > 1);
      const lookAlikes = findLookAlikes(named.map(([item]) => item));
      return [
        ...repeated.map((items) => ({ ...about, item: items[0], facts: { times: items.length } })),
        ...[...lookAlikes].map(([item, twin]) => ({ ...about, item, facts: { twin: twin.name } })),
      ];
    }),
};
