import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig((environment) => ({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: {
    ...usual(environment).test,
    include: [
      'test/faults/*.test.ts',
      `test/faults/${process.env.TEST_SERVERS_BIN ? 'servers' : 'embedded'}/*.test.ts`,
    ],
    // Some tests have rounds, and TEST_FAULT_ROUNDS may ask for any number. Each wait has its own limit.
    testTimeout: 3_600_000,
  },
}));
