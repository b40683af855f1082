import * as z from 'zod/mini';

/** The files that are made from the source, by their paths. */
export function generatedFiles({ configShape }, { RULES, RULE_IDS, explanationOf }) {
  const schema = z.toJSONSchema(configShape, { target: 'draft-7' });
  const { rules, allow } = schema.properties.policy.properties;
  rules.propertyNames = { enum: RULE_IDS };
  allow.items.properties.rule = { enum: RULE_IDS };
  const intro =
    'Made from the rules themselves by `npm run generate`; `driftgate explain RULE` prints the same text.\n[Policy and the probe](policy.md) says how to configure them.';
  return {
    'driftgate.schema.json': `${JSON.stringify({ title: 'driftgate.json', ...schema }, null, 2)}\n`,
    'docs/rules.md': `${['# Rules', intro, ...RULES.flatMap((rule) => [`## ${rule.id}`, explanationOf(rule)])].join('\n\n')}\n`,
  };
}
