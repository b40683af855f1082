import * as z from 'zod/mini';
import { type Manifest, SECTION_NAMES, say } from '../../model/index.js';
import type { PolicyRule } from './rule.js';

const isEmpty = (manifest: Manifest): boolean => SECTION_NAMES.every((section) => manifest[section].length === 0);

export const emptyServer: PolicyRule = {
  id: 'empty-server',
  severity: 'low',
  summary: 'A server lists no tool, and nothing else that a snapshot holds.',
  risk: 'Some servers list nothing until they get a credential or a flag. The check then passes, and watches none of what users get.',
  fix: 'Start the server as its users do, with their `env` and `args`. If it offers only resources, name them in `resources`.',
  example: { text: 'A server that registers its tools only if `API_KEY` is set, and is booted without it.', tools: [] },
  facts: z.object({}),
  sentence: () => say`lists no tools and nothing else to compare; it may need a credential or a flag`,
  // If the baseline had items, their removal is reported.
  check: ({ manifest, baseline = manifest, shutOff }) =>
    isEmpty(manifest) && isEmpty(baseline) && !shutOff ? [{ kind: 'server', item: manifest.server, facts: {} }] : [],
};
