import { fileURLToPath } from 'node:url';

export default {
  test: {
    include: ['test/**/*.test.js'],
    globalSetup: ['test/support/build.js'],
    setupFiles: ['test/support/setup.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    maxConcurrency: 2,
    // Loading src/ again for each file would cost more than most files' tests.
    isolate: false,
    env: {
      // Where it is set, it triples the start-up time of every Node process, and no test needs it.
      NODE_EXTRA_CA_CERTS: '',
      // Guards keep their signed pins there.
      XDG_STATE_HOME: fileURLToPath(new URL('node_modules/.cache/state', import.meta.url)),
    },
  },
};
