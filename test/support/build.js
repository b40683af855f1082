import { execFileSync } from 'node:child_process';
import { ROOT } from './run.js';

/** Most tests run dist/, so it is built first. */
export default function build() {
  execFileSync(process.execPath, ['scripts/bundle.js'], { cwd: ROOT, stdio: 'inherit' });
}
