import { runDemo } from './demo-run.js';

console.log(`A pull request changes examples/reports/server.js: one tool added, one removed, an enum opened, a description
reworded. The built action runs on it against a stand-in for GitHub's API, and posts this comment:\n`);
const { status, comment } = await runDemo();
console.log(
  `${comment}\nThe step exited with ${status}, so as a required check it ${status === 0 ? 'allows' : 'blocks'} the merge.`,
);
