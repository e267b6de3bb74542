import { defineConfig } from 'vitest/config';

// `claude plugin test` claims every *.test.ts, so vitest's files end in .spec.ts.
export default defineConfig({
  test: { include: ['tests/**/*.spec.ts'], testTimeout: 120_000, hookTimeout: 60_000, maxConcurrency: 2 },
});
