import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node itself loads the built code, as it does for users and for worker threads.
    server: { deps: { external: [/\/dist\//] } },
  },
});
