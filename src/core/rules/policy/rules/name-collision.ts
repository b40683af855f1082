import * as z from 'zod/mini';
import { codes, groupBy, say } from '../../../model/index.js';
import { exampleTool } from '../example-tool.js';
import type { PolicyRule } from '../rule.js';

export const nameCollision: PolicyRule<{ servers: string[] }> = {
  id: 'name-collision',
  severity: 'low',
  summary: 'Two `external` servers list a tool of the same name.',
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
    const listed = servers
      .filter(({ external }) => external)
      .flatMap(({ server, manifest }) => manifest.tools.map((item) => ({ server, item })));
    return [...groupBy(listed, ({ item }) => item.name).values()].flatMap((namesakes) => {
      const owners = new Map(namesakes.map(({ server, item }) => [server, item]));
      if (owners.size < 2) return [];
      return [...owners].map(([server, item]) => {
        const others = [...owners.keys()].filter((other) => other !== server).sort();
        return { server, item, part: 'name', facts: { servers: others } };
      });
    });
  },
};
