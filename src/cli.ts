#!/usr/bin/env node
import { runCommandLine } from './commands/program.js';
import { exitWith } from './exit.js';

runCommandLine(process.argv).then(exitWith);
