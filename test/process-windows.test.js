import { chmodSync, existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, scratch, start } from './support/run.js';

test.skipIf(process.platform === 'win32')('on Windows, a server that has exited is not killed by its id', async () => {
  const cwd = scratch({
    taskkill: '#!/bin/sh\ntouch killed\n',
    // The platform changes once the server runs, so that it is started as on this machine.
    'windows.cjs': `require('node:diagnostics_channel').subscribe('child_process', ({ process: child }) =>
      child.once('spawn', () => Object.defineProperty(process, 'platform', { value: 'win32' })));`,
  });
  chmodSync(join(cwd, 'taskkill'), 0o755);
  const command = ['--require', './windows.cjs', CLI, 'snapshot', '--', 'node', '-e', 'process.exit(3)'];
  const { stderr } = await start(command, { cwd, env: { PATH: cwd + delimiter + process.env.PATH } }).done;
  expect([stderr, existsSync(join(cwd, 'killed'))]).toEqual([expect.stringContaining('exited with code 3'), false]);
});
