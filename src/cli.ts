import { runCommandLine } from './cli/index.js';
import { exitWith } from './mcp/index.js';

runCommandLine(process.argv).then(exitWith);
