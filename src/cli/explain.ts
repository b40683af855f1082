import { Failure, findNearest, quote } from '../core/model/index.js';
import { CATALOGUE, explainRule } from '../core/rules/index.js';

export function explain(id: string | undefined): number {
  if (id === undefined) {
    const lines = [...CATALOGUE.values()].map((rule) => `${rule.id.padEnd(22)}${rule.summary.split(/(?<=\.) /)[0]}\n`);
    process.stdout.write(lines.join(''));
    return 0;
  }
  const rule = CATALOGUE.get(id);
  if (!rule) {
    const near = findNearest(id, [...CATALOGUE.keys()]);
    const advice = near === undefined ? '`driftgate explain` lists them all' : `did you mean ${quote(near)}?`;
    throw new Failure(`unknown rule ${quote(id)}; ${advice}`);
  }
  process.stdout.write(`${rule.id}\n\n${explainRule(rule)}\n`);
  return 0;
}
