// What the directories of ChatGPT and Claude demand of a tool before they list its server.

import { asList, type Client, code, codes, type Json, own, say } from '../../model/index.js';
import type { Rejection } from './rejections.js';
import type { Policy } from './shape.js';

const DIRECTORIES: Client[] = ['chatgpt-directory', 'claude-directory'];
export const CLAUDE_REVIEW_CRITERIA = 'https://claude.com/docs/connectors/building/review-criteria';

export function requiresDirectory({ clients = [] }: Policy): boolean {
  return clients.some((client) => DIRECTORIES.includes(client));
}

const readAnnotation = (tool: Json, name: string): Json | undefined => own(own(tool, 'annotations'), name);
const setsHint = (tool: Json, hint: string): boolean => typeof readAnnotation(tool, hint) === 'boolean';

function mixesHttpMethods(values: Json[]): boolean {
  const methods = values.map((value) => String(value).toUpperCase());
  // An `action` of `get` or `delete` is no HTTP method, so every value must be one.
  const areMethods = methods.every((method) => /^(?:GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)$/.test(method));
  const writes = methods.filter((method) => /^(?:P|DELETE)/.test(method));
  return areMethods && writes.length < methods.length && writes.some((method) => method !== 'DELETE');
}

export const DIRECTORY_REJECTIONS: readonly Rejection[] = [
  {
    id: 'hint-not-set',
    what: say`a tool that does not set each of ${codes(['readOnlyHint', 'destructiveHint', 'openWorldHint'])}`,
    fix: say`set it to ${codes([true, false], 'or')}, even where that is the default`,
    reports: { 'chatgpt-directory': 'Teamwork/mcp#420' },
    common: true,
    in: 'annotations',
    find: (tool) => ['readOnlyHint', 'destructiveHint', 'openWorldHint'].filter((hint) => !setsHint(tool, hint)),
  },
  {
    id: 'no-title',
    what: say`a tool without a title`,
    fix: say`set ${code('annotations.title')}`,
    reports: { 'claude-directory': CLAUDE_REVIEW_CRITERIA },
    common: true,
    in: 'annotations',
    find: (tool) => (own(tool, 'title') || readAnnotation(tool, 'title') ? [] : ['title']),
  },
  {
    id: 'no-safety-hint',
    what: say`a tool that is not marked read-only and does not say whether it is destructive`,
    fix: say`set ${code('readOnlyHint')} to ${code(true)} if it only reads, and otherwise set ${code('destructiveHint')}`,
    reports: { 'claude-directory': CLAUDE_REVIEW_CRITERIA },
    common: true,
    in: 'annotations',
    find: (tool) =>
      readAnnotation(tool, 'readOnlyHint') === true || setsHint(tool, 'destructiveHint') ? [] : ['destructiveHint'],
  },
  {
    id: 'mixed-http-methods',
    what: say`a tool that takes both reading and writing HTTP methods`,
    fix: say`split it into a tool that reads and tools that write`,
    reports: { 'claude-directory': CLAUDE_REVIEW_CRITERIA },
    common: true,
    in: 'input-subschemas',
    test: (node) => mixesHttpMethods(asList(node.enum)),
  },
];
