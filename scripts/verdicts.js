// Scores the signals: npm run verdicts -- [CASES.json…]. It lists each case whose verdict is not the wanted one.
// With `--real` it installs and runs the servers of real-cases.js, and scores their text.

import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { readRealCases } from './real-cases.js';
import { createVerdicts, readCases, readStoredSets } from './verdict-cases.js';

const findVerdict = await createVerdicts((path) => import(`../build/${path}.js`));
const { values, positionals } = parseArgs({ allowPositionals: true, options: { real: { type: 'boolean' } } });
const given = positionals.map((file) => [basename(file), readCases(file)]);
const sets = values.real ? await readRealCases() : given.length > 0 ? given : readStoredSets();

for (const [name, labelled] of sets) {
  const cases = labelled.map((one) => ({ want: {}, ...one, got: findVerdict(one) }));
  for (const { id, want, got } of cases) {
    const wrong = Object.keys(want).filter((key) => want[key] !== got[key]);
    const words = wrong.map((key) => (want[key] ? `not ${key}` : key));
    if (wrong.length > 0) console.log(`  ${id}: ${words.join(', ')} ${got.reasons.join('; ')}`);
  }
  for (const key of ['red', 'held', 'breaking']) {
    const share = (some) => `${some.filter(({ got }) => got[key]).length} of ${some.length}`;
    const wanting = (value) => share(cases.filter(({ want }) => want[key] === value));
    console.log(
      `${name}: ${key}: ${share(cases)} cases, ${wanting(true)} that should be, ${wanting(false)} that should not`,
    );
  }
}
