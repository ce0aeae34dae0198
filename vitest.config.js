import { defineConfig } from 'vitest/config';

/** In CI a skipped test is a failure. */
const refuseSkips = {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) console.error(`Skipped: ${test.fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  },
};

// Several processes need a PostgreSQL and a Redis to share.
const NODE_TESTS = `test/{unit,reference,integration,e2e${process.env.TEST_REDIS_URL ? ',cluster' : ''}}/**/*.test.ts`;

export default defineConfig(({ mode }) => ({
  test: {
    // The console's tests need Chromium, so they run apart.
    include: [mode === 'console' ? 'test/console/**/*.test.ts' : NODE_TESTS],
    reporters: process.env.CI ? ['default', refuseSkips] : ['default'],
    globalSetup: ['test/support/scratch.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Some tests load ONNX Runtime themselves.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node itself loads the built code, as it does for users and for worker threads.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
