import * as z from 'zod/mini';
import { amount, code, codes, groupBy, type Item, KINDS, say } from '../../model/index.js';
import { exampleTool, type PolicyRule, readName, type Violation } from './rule.js';

const MAX_LENGTH = 128;

const nameFaultShape = z.union([
  z.object({ fault: z.enum(['missing', 'too-long']) }),
  z.object({ fault: z.literal('characters'), characters: z.array(z.string()) }),
]);
type NameFault = z.infer<typeof nameFaultShape>;

function findFault(name: string | undefined): NameFault | undefined {
  if (!name) return { fault: 'missing' };
  if (name.length > MAX_LENGTH) return { fault: 'too-long' };
  const characters = [...new Set(name.match(/[^\w.-]/gu))];
  return characters.length > 0 ? { fault: 'characters', characters } : undefined;
}

export const invalidName: PolicyRule<NameFault> = {
  id: 'invalid-name',
  severity: 'high',
  summary: "A tool's name is not 1 to 128 of `A-Za-z0-9_.-`.",
  risk: 'Clients drop such a tool, or the whole list. Letters from other alphabets can pose as a trusted name.',
  fix: 'Rename the tool. A name for people goes into `title`.',
  example: { text: '`get report`, with a space.', tools: [exampleTool('get report')] },
  facts: nameFaultShape,
  sentence(facts) {
    if (facts.fault === 'characters')
      return say`has ${codes(facts.characters)} in its name, which the protocol does not allow`;
    return facts.fault === 'missing' ? say`has no name` : say`has a name of more than ${MAX_LENGTH} characters`;
  },
  check: ({ manifest }) =>
    manifest.tools.flatMap((item) => {
      const facts = findFault(readName(item));
      return facts ? [{ item, part: 'name', facts }] : [];
    }),
};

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

const duplicateShape = z.union([z.object({ times: z.number() }), z.object({ twin: z.string() })]);
type Duplicate = z.infer<typeof duplicateShape>;

export const duplicateName: PolicyRule<Duplicate> = {
  id: 'duplicate-name',
  severity: 'high',
  summary: 'Two tools or two prompts have the same name, or names that look alike.',
  risk: 'Which of the two is called depends on the client, and a reviewer takes one for the other.',
  fix: 'Remove one, or give it a name that tells them apart.',
  example: {
    text: '`get_report` beside `getReport`, or beside `get_rep0rt`.',
    tools: ['get_report', 'getReport', 'get_rep0rt'].map((name) => exampleTool(name)),
  },
  facts: duplicateShape,
  sentence: (facts) =>
    'twin' in facts
      ? say`has a name that looks like ${code(facts.twin)}`
      : say`is listed ${amount(facts.times, 'time')}`,
  check: ({ manifest }) =>
    (['tools', 'prompts'] as const).flatMap((list): Violation<Duplicate>[] => {
      const about = { kind: KINDS[list].kind, part: 'name' };
      const named = [...groupBy(manifest[list], ({ name }) => name).values()];
      const repeated = named.filter(({ length }) => length > 1);
      const lookAlikes = findLookAlikes(named.map(([item]) => item));
      return [
        ...repeated.map((items) => ({ ...about, item: items[0], facts: { times: items.length } })),
        ...[...lookAlikes].map(([item, twin]) => ({ ...about, item, facts: { twin: twin.name } })),
      ];
    }),
};

export const nameCollision: PolicyRule<{ servers: string[] }> = {
  id: 'name-collision',
  severity: 'low',
  summary: 'Two `external` servers of one client list a tool of the same name.',
  risk: "A client that does not prefix names sends the call to either one, so one vendor can take over another's calls.",
  fix: 'Shut one of the two off with `policy.deny`, or do not give one client both servers.',
  example: {
    text: 'A wiki server and a mail server both list `search`.',
    tools: [exampleTool('search')],
    otherTools: [exampleTool('search')],
  },
  facts: z.object({ servers: z.array(z.string()) }),
  sentence: ({ servers }) => say`has the same name as a tool of ${codes(servers)}`,
  checkAcross(servers) {
    const files = new Map(servers.map(({ server, clientFiles = [] }) => [server, clientFiles]));
    const mayShareClient = (one: string[] = [], other: string[] = []): boolean =>
      one.length === 0 || other.length === 0 || one.some((file) => other.includes(file));
    const listed = servers
      .filter(({ external }) => external)
      // A client starts a server in only one way.
      .filter(({ variantOf }) => variantOf === undefined)
      .flatMap(({ server, manifest }) => manifest.tools.map((item) => ({ server, item })));
    return [...groupBy(listed, ({ item }) => item.name).values()].flatMap((namesakes) => {
      const owners = new Map(namesakes.map(({ server, item }) => [server, item]));
      return [...owners].flatMap(([server, item]) => {
        const others = [...owners.keys()]
          .filter((other) => other !== server && mayShareClient(files.get(server), files.get(other)))
          .sort();
        return others.length > 0 ? [{ server, item, part: 'name', facts: { servers: others } }] : [];
      });
    });
  },
};
