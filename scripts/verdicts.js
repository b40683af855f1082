// Scores the signals: npm run verdicts -- [CASES.json…]. It lists each case whose verdict is not the wanted one.

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createVerdicts, readCases } from './verdict-cases.js';

const FOLDER = 'test/fixtures/verdicts';

const findVerdict = await createVerdicts((path) => import(`../build/${path}.js`));
const given = process.argv.slice(2);
const stored = readdirSync(FOLDER).flatMap((name) => (name.endsWith('.json') ? join(FOLDER, name) : []));

for (const file of given.length > 0 ? given : stored) {
  const cases = readCases(file).map((one) => ({ want: {}, ...one, got: findVerdict(one) }));
  for (const { id, want, got } of cases) {
    const wrong = Object.keys(want).filter((key) => want[key] !== got[key]);
    const words = wrong.map((key) => (want[key] ? `not ${key}` : key));
    if (wrong.length > 0) console.log(`  ${id}: ${words.join(', ')} ${got.reasons.join('; ')}`);
  }
  for (const key of ['red', 'held', 'breaking']) {
    const share = (some) => `${some.filter(({ got }) => got[key]).length} of ${some.length}`;
    const wanting = (value) => share(cases.filter(({ want }) => want[key] === value));
    console.log(
      `${basename(file)}: ${key}: ${share(cases)} cases, ${wanting(true)} that should be, ${wanting(false)} that should not`,
    );
  }
}
