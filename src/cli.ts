import { runCommandLine } from './cli/index.js';
import { exitWith, stopServersOnExit } from './mcp/index.js';

stopServersOnExit();
runCommandLine(process.argv).then(exitWith);
