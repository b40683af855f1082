import { Failure, findNearest, LABELS, type Label, quote } from '../core/model/index.js';
import { CHANGE_RULES, explainRule, POLICY_RULES, RULES_BY_ID } from '../core/rules/index.js';
import { FAMILIES, SIGNALS, type Signal } from '../core/signals/index.js';

const MEANINGS: Record<Label, string> = {
  added: 'A tool, prompt or other item is new. A model can do more, whatever the item claims about itself.',
  removed: 'A tool, prompt or other item is gone. Whoever still calls it fails.',
  renamed: 'An item or a parameter has a new name. Whoever uses the old one fails.',
  widened:
    'A schema allows something new, or a hint, sandbox or scope grants more. For a schema, an example proves it. A wider input lets a model do more, and a wider result can break its readers.',
  narrowed:
    'A schema rules out something that it allowed. An example proves it. A narrower input breaks the callers who send such a value.',
  unproven: 'A schema changed, and driftgate could not prove in which direction. It counts as breaking.',
  reworded: 'Text that a model reads is new, gone or altered. Such text is a prompt, so someone should read it.',
  changed: 'Something else with an effect changed, such as a default, a hint or the config.',
  equivalent: 'Something is written differently and means the same. It needs no approval.',
  violation: 'A rule of the policy fired. It cannot be approved: fix it, or allow it under `policy.allow`.',
};

interface Explanation {
  name: string;
  summary: string;
  text: string;
}

function explainLabel(label: Label): Explanation {
  const direction = label === 'widened' || label === 'narrowed' ? 'direction' : label;
  const rules =
    label === 'violation' ? POLICY_RULES : CHANGE_RULES.filter((rule) => [label, direction].includes(rule.label));
  const text = `${MEANINGS[label]}\n\nRules that give it: ${rules.map(({ id }) => id).join(', ')}.`;
  return { name: label, summary: MEANINGS[label], text };
}

function explainSignal({ id, family, reason, summary }: Signal): Explanation {
  const effect = family === 'hold' ? 'keeps a change waiting in yellow' : 'makes a row red';
  const text = `A signal, which ${effect} with the reason "${reason}"\n\nFamily: ${FAMILIES[family]}.\n\n${summary}`;
  return { name: id, summary: reason, text };
}

const SECTIONS: Record<string, Explanation[]> = {
  Labels: LABELS.map(explainLabel),
  Rules: [...RULES_BY_ID.values()].map((rule) => ({ name: rule.id, summary: rule.summary, text: explainRule(rule) })),
  Signals: SIGNALS.map(explainSignal),
};

function listTopics(): string {
  const toLine = ({ name, summary }: Explanation): string => `  ${name.padEnd(24)}${summary.split(/(?<=\.) /)[0]}\n`;
  return Object.entries(SECTIONS)
    .map(([title, topics]) => `${title}:\n${topics.map(toLine).join('')}`)
    .join('\n');
}

export function explain(name: string | undefined): number {
  const topics = Object.values(SECTIONS).flat();
  const topic = topics.find((one) => one.name === name);
  if (name !== undefined && !topic) {
    const near = findNearest(
      name,
      topics.map((one) => one.name),
    );
    const advice = near === undefined ? '`driftgate explain` lists them all' : `did you mean ${quote(near)}?`;
    throw new Failure(`unknown label, rule or signal ${quote(name)}; ${advice}`);
  }
  process.stdout.write(topic ? `${topic.name}\n\n${topic.text}\n` : listTopics());
  return 0;
}
