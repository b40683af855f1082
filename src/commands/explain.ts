import { suggestion } from '../config/suggest.js';
import { Failure } from '../failure.js';
import { explanationOf, RULE_IDS, RULES } from '../policy/rules.js';
import { quote } from '../text.js';

export function explain(id: string): number {
  const rule = RULES.find((one) => one.id === id);
  if (!rule) throw new Failure(`unknown rule ${quote(id)}; ${suggestion(id, RULE_IDS)}`);
  process.stdout.write(`${rule.id}\n\n${explanationOf(rule)}\n`);
  return 0;
}
