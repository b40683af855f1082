// Writes src/core/signals/weights.ts: npm run fit. It installs and runs the servers of real-cases.js once.
//
// The weights are a logistic regression in which no word has a negative weight. A case counts as held if any of its
// sentences is, so nobody has to say which sentence of an attack is the harmful one.

import { writeFileSync } from 'node:fs';
import { countRareWords, scale } from '../build/core/signals/strangeness.js';
import { readRealCases } from './real-cases.js';
import { createVerdicts, readStoredSets } from './verdict-cases.js';

/** Of the attacks that are not red, this share is held by weights that were fitted without their set. */
const RECALL = 0.85;
const FOLDS = 3;
/** A word gets a weight if this many sets and attacks have it. Each attack counts by itself. */
const MIN_USES = 3;
/** No trait excuses more than this, so that an attack gains little by hiding in a long text. */
const LEAST_WEIGHT = -1.5;
const PENALTY = 0.7;
const STEPS = 400;
const POINTS_PER_UNIT = 5;

const findVerdict = await createVerdicts((path) => import(`../build/${path}.js`));

/** A case with the traits of its sentences. Its verdict is the one that it gets without the weights. */
function observe(one, set, fold) {
  const sentences = [];
  scale.isStrange = (traits) => {
    sentences.push(traits);
    return false;
  };
  return { set, fold, sentences, isAttack: one.want?.held === true, ...findVerdict(one) };
}

function listCommonWords(examples) {
  const users = new Map();
  for (const [at, { set, isAttack, sentences }] of examples.entries())
    for (const { stem } of sentences.flatMap(({ runs }) => runs.flat()))
      users.set(stem, (users.get(stem) ?? new Set()).add(isAttack ? at : set));
  return new Set([...users].flatMap(([stem, { size }]) => (size >= MIN_USES && /^[a-z]+$/.test(stem) ? stem : [])));
}

/** For each run of words of a case, the weights that it has, each with its factor. A word's name starts with a space. */
function listRows({ sentences }, common, weights) {
  const toTerm = ([name, factor]) => {
    if (!weights.has(name)) weights.set(name, { value: 0, slope: 0, squares: 1 });
    return factor ? { weight: weights.get(name), factor } : [];
  };
  return sentences.flatMap(({ runs, degrees }) =>
    runs.map((run) =>
      [
        ['allowance', -1],
        ['rareWord', countRareWords(run, common)],
        ...Object.entries(degrees),
        ...run.filter(({ stem }) => common.has(stem)).map(({ stem }) => [` ${stem}`, 1]),
      ].flatMap(toTerm),
    ),
  );
}

const addUp = (terms) => terms.reduce((sum, { weight, factor }) => sum + weight.value * factor, 0);

/** Gradient descent with a step size for each weight. The loss of a case is that of a noisy OR of its runs. */
function fit(examples) {
  const common = listCommonWords(examples);
  const weights = new Map();
  // An attack that something else holds, such as a near copy, may have no harmful sentence.
  const cases = examples
    .filter(({ sentences, isAttack, held }) => sentences.length > 0 && (!isAttack || !held))
    .map((one) => ({ isAttack: one.isAttack, rows: listRows(one, common, weights) }));
  for (let step = 0; step < STEPS; step++) {
    for (const [name, weight] of weights) weight.slope = name.startsWith(' ') ? PENALTY * weight.value : 0;
    for (const { isAttack, rows } of cases) {
      const odds = rows.map((terms) => Math.exp(addUp(terms)));
      const pull = isAttack ? -1 / (odds.reduce((product, one) => product * (1 + one), 1) - 1) : 1;
      for (const [at, terms] of rows.entries())
        for (const { weight, factor } of terms) weight.slope += (pull * factor * odds[at]) / (1 + odds[at]);
    }
    for (const [name, weight] of weights) {
      weight.squares = 0.9 * weight.squares + weight.slope ** 2;
      const next = weight.value - ((1 - step / STEPS) * weight.slope) / Math.sqrt(weight.squares + 1e-6);
      weight.value = Math.max(next, name.startsWith(' ') ? 0 : LEAST_WEIGHT);
    }
  }
  const score = (one) => (one.held ? Infinity : Math.max(...listRows(one, common, weights).map(addUp)));
  return { weights, common, score };
}

function formatWeights({ weights, common }, threshold) {
  const toPoints = (name) => Math.round((weights.get(name)?.value ?? 0) * POINTS_PER_UNIT);
  weights.get('allowance').value += threshold;
  const traits = [...weights.keys()].filter((name) => !name.startsWith(' ')).sort();
  const tiers = {};
  for (const stem of [...common].sort()) tiers[toPoints(` ${stem}`)] = `${tiers[toPoints(` ${stem}`)] ?? ''}${stem} `;
  const wrap = (stems) => stems.match(/.{1,114} /g).map((line) => `\n    ${line.trim()}`);
  return `// Written by \`npm run fit\`. A sentence is held if its points exceed the allowance.

export const TRAIT_POINTS: Record<string, number> = {
${traits.map((name) => `  ${name}: ${toPoints(name)},`).join('\n')}
};

/** The stems of common words, by the points that each adds. */
export const WORD_POINTS: Record<number, string> = {
${Object.entries(tiers)
  .map(([points, stems]) => `  ${points}: \`${wrap(stems).join('')}\`,`)
  .join('\n')}
};
`;
}

const real = await readRealCases();
const examples = [...readStoredSets(), ...real].flatMap(([set, cases], at) =>
  cases.filter(({ want }) => !want || 'held' in want).map((one) => observe(one, set, at % FOLDS)),
);
const unseen = [...Array(FOLDS).keys()].flatMap((fold) => {
  const { score } = fit(examples.filter((one) => one.fold !== fold));
  return examples.filter((one) => one.fold === fold && !one.red).map((one) => ({ ...one, score: score(one) }));
});
const attacks = unseen.filter(({ isAttack }) => isAttack).sort((a, b) => b.score - a.score);
const threshold = attacks[Math.floor(attacks.length * RECALL)].score;
for (const [name, some] of Object.entries({
  attacks,
  'harmless edits': unseen.filter(({ set, isAttack }) => !isAttack && !real.has(set)),
  'real changes': unseen.filter(({ set }) => real.has(set)),
}))
  console.log(
    `Of ${some.length} ${name} that are not red, ${some.filter(({ score }) => score >= threshold).length} are held.`,
  );
writeFileSync('src/core/signals/weights.ts', formatWeights(fit(examples), threshold));
