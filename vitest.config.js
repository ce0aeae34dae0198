import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { NODE_FLAGS } from './test/support/flags.ts';

/** In CI a skipped test is a failure. */
const refuseSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) console.error(`Skipped: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

/** The long files first, so that no core waits at the end for another to finish one. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => Number(/\/test\/(?:integration|cluster|e2e\/(?:limits|backup))/.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => rank(other) - rank(one));
  }
}

const { TEST_REDIS_URL, TEST_SERVERS_BIN } = process.env;

/** By `--mode`. The usual tests run in the test's own process. The others start the command, Chromium or servers. */
const SUITES = {
  // Several processes need a PostgreSQL and a Redis to share.
  test: { include: [`test/{unit,reference,integration${TEST_REDIS_URL ? ',cluster' : ''}}/**/*.test.ts`] },
  e2e: { include: ['test/e2e/*.test.ts'] },
  console: { include: ['test/console/*.test.ts'] },
  package: { include: ['test/package/*.test.ts'], testTimeout: 900_000 },
  faults: {
    include: ['test/faults/*.test.ts', `test/faults/${TEST_SERVERS_BIN ? 'servers' : 'embedded'}/*.test.ts`],
    // TEST_FAULT_ROUNDS may ask for any number of rounds. Each wait has its own limit.
    testTimeout: 3_600_000,
  },
};

export default defineConfig(({ mode }) => ({
  test: {
    reporters: process.env.CI ? ['default', refuseSkips] : ['default'],
    globalSetup: ['test/support/scratch.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Some tests load ONNX Runtime themselves.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    // Vitest would leave one core to itself, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    // A worker keeps its loaded and optimised code from file to file. So a test must undo what it does to globals.
    isolate: false,
    restoreMocks: true,
    sequence: { sequencer: LongestFirst },
    execArgv: NODE_FLAGS,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node itself loads the built code, as it does for users and for worker threads.
    server: { deps: { external: [/\/dist\//] } },
    ...SUITES[mode],
  },
}));
