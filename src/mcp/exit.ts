import { stopAll } from './process.js';

/** Ends the servers, waits until all output is out, and exits without waiting for idle connections. */
export async function exitWith(status: number): Promise<never> {
  await stopAll();
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
  process.exit(status);
}
