import { startStep } from './github/index.js';
import { exitWith, stopServersOnExit } from './mcp/index.js';

stopServersOnExit();
// The servers are spawned first, and everything else loads while they boot.
startStep()
  .then(async (step) => {
    // undici parses HTTP in WebAssembly, which takes V8 longer to optimize than all of a step's requests take to parse.
    (await import('node:v8')).setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    return (await import('./github/run.js')).runStep(step);
  })
  .then(exitWith);
