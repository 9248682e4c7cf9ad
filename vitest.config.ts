import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    // Generous, so that a busy machine never fails a test: speed is measured in bench/.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    globalSetup: 'test/support/global-setup.ts',
    isolate: false,
    maxWorkers: 2,
  },
});
