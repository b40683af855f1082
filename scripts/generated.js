import { readFileSync } from 'node:fs';
import { parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { formatProtocolSchemas } from './protocol-schemas.js';

const INTRO = `Made from the rules themselves by \`npm run generate\`. \`driftgate explain RULE\` prints a rule with its example.`;
const CHANGES = `Each change is named by the first of these that fits. [Labels and impact](labels.md) explains the columns, and
[the policy](policy.md) how \`policy.severity\` picks changes by rule.`;
const POLICY = '[Policy and the probe](policy.md) says how to configure these.';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

/** action.yml with the inputs of the table of options. */
function describeAction({ OPTIONS, INPUT_OPTIONS }) {
  const action = parseDocument(read('action.yml'));
  const inputs = INPUT_OPTIONS.map((key) => {
    const { input, about, type, implied, default: fallback } = OPTIONS[key];
    const notes = [type?.choices && `One of ${type.choices.join(', ')}.`, implied && `The default is ${implied}.`];
    const description = [about, ...notes].filter(Boolean).join(' ');
    // Only the runner can fill in the job's token.
    return [input, { description, default: key === 'token' ? `\${{ github.token }}` : fallback }];
  });
  action.set('inputs', action.createNode(Object.fromEntries(inputs)));
  return action.toString({ lineWidth: 0 });
}

/** The reference, with its table of options and the commands that take each. */
function describeOptions({ OPTIONS }, { createProgram }) {
  const commands = createProgram(() => {}).commands.flatMap((command) => [command, ...command.commands]);
  const code = (text) => (text ? `\`${text}\`` : '');
  const rows = Object.values(OPTIONS).map(({ flag, input, about, type, implied, default: fallback = implied }) => {
    const takers = commands
      .filter(({ options }) => options.some(({ description }) => description.startsWith(about)))
      .map((command) => (command.parent.parent ? `${command.parent.name()} ${command.name()}` : command.name()));
    const values = type?.choices?.map((one) => (one === fallback ? `**${code(one)}**` : code(one))).join(', ');
    const shown = values ?? (fallback && (input || flag.includes('<')) && `Default: ${fallback}`);
    const meaning = [about, shown && `${shown}.`.replace(/\.\.$/, '`.`.')].filter(Boolean).join(' ');
    return `| ${code(flag?.split(' ')[0])} | ${takers.length > 4 ? 'most' : takers.join(', ')} | ${code(input)} | ${meaning} |`;
  });
  const table = ['| Flag | Of | Input | Meaning |', '|---|---|---|---|', ...rows].join('\n');
  return read('docs/reference.md').replace(/^\| Flag \|.*(?:\n\|.*)*/m, () => table);
}

/** The files that are made from the source, by their paths. `load` imports a module by its path under src/. */
export async function generateFiles(load) {
  const { configShape } = await load('project/config/shape');
  const { CHANGE_RULES, POLICY_RULES, describeImpact, describeLabel, explainRule } = await load('core/rules/index');
  const schema = z.toJSONSchema(configShape, { target: 'draft-7' });
  const { rules, allow, severity } = schema.properties.policy.properties;
  const amongIds = (known) => ({ enum: known.map(({ id }) => id) });
  rules.propertyNames = amongIds(POLICY_RULES);
  allow.items.properties.rule = amongIds(POLICY_RULES);
  severity.items.properties.rule = amongIds(CHANGE_RULES);

  const table = [
    '| Rule | Label | Impact | Reports |\n|---|---|---|---|',
    ...CHANGE_RULES.map(
      (rule) => `| \`${rule.id}\` | ${describeLabel(rule)} | ${describeImpact(rule)} | ${rule.summary} |`,
    ),
  ];
  const page = [
    ...['# Rules', INTRO, '## Changes', CHANGES, table.join('\n'), '## Violations', POLICY],
    ...POLICY_RULES.flatMap((rule) => [`### ${rule.id}`, explainRule(rule)]),
  ];
  return {
    'docs/reference.md': describeOptions(await load('project/options'), await load('cli/index')),
    'action.yml': describeAction(await load('project/options')),
    'driftgate.schema.json': `${JSON.stringify({ title: 'driftgate.json', ...schema }, null, 2)}\n`,
    'src/mcp/protocol-schemas.json': formatProtocolSchemas(),
    'docs/rules.md': `${page.join('\n\n')}\n`,
  };
}
