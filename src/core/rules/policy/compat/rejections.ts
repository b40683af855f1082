import type { Item } from '../../../model/index.js';
import { own, toPlainText } from '../../../model/index.js';
import { findSchema, listSubschemasInUse } from '../places.js';
import type { Inspected } from '../rule.js';
import { CLIENT_NAMES, listClients, type Place, type Rejection } from './rejection.js';
import { ROOT_REJECTIONS } from './root-rejections.js';
import { SUBSCHEMA_REJECTIONS } from './subschema-rejections.js';
import { TOOL_REJECTIONS } from './tool-rejections.js';

export const REJECTIONS: readonly Rejection[] = [...TOOL_REJECTIONS, ...ROOT_REJECTIONS, ...SUBSCHEMA_REJECTIONS];

/** Only what is found in a schema has a `place`. */
export interface Rejected {
  rejection: Rejection;
  part: 'name' | 'description' | 'input' | 'output';
  place?: Place;
}

export function findToolRejections(tool: Item, inspected: Inspected): Rejected[] {
  const subschemas = {
    input: listSubschemasInUse(findSchema(tool, 'input')),
    output: listSubschemasInUse(findSchema(tool, 'output')),
  };
  return REJECTIONS.flatMap((rejection): Rejected[] => {
    switch (rejection.in) {
      case 'name': {
        const name = own(tool.definition, 'name');
        return typeof name === 'string' && rejection.test(name, inspected) ? [{ rejection, part: 'name' }] : [];
      }
      case 'description': {
        const description = own(tool.definition, 'description');
        return description !== undefined && rejection.test(description) ? [{ rejection, part: 'description' }] : [];
      }
      case 'input':
      case 'output': {
        const schema = findSchema(tool, rejection.in);
        const places = schema === undefined ? [] : rejection.find(schema, inspected);
        return places.map((place) => ({ rejection, part: rejection.in, place }));
      }
      case 'input-subschemas':
      case 'output-subschemas': {
        const part = rejection.in === 'input-subschemas' ? 'input' : 'output';
        const rejected: Rejected[] = [];
        for (const { node, pointer } of subschemas[part]) {
          const result = rejection.test(node);
          if (!result) continue;
          for (const subject of result === true ? [undefined] : result)
            rejected.push({ rejection, part, place: { pointer, subject } });
        }
        return rejected;
      }
      default:
        return [];
    }
  });
}

function toUrl(report: string): string {
  return report.startsWith('https:') ? report : `https://github.com/${report.replace('#', '/issues/')}`;
}

/** The whole table as Markdown, with each client's name linked to its report. */
export function tabulateRejections(): string {
  const rows = REJECTIONS.map((rejection) => {
    const links = listClients(rejection).map(
      (client) => `[${CLIENT_NAMES[client]}](${toUrl(rejection.reports[client] ?? '')})`,
    );
    return `| ${toPlainText(rejection.what)}${rejection.common ? ' (common)' : ''} | ${links.join(', ')} | ${toPlainText(rejection.fix)} |`;
  });
  return ['| What | Rejected by | Fix |', '|---|---|---|', ...rows].join('\n');
}
