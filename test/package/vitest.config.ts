import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because installing needs the network and takes a while.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], setupFiles: 'test/support/setup.ts', testTimeout: 600_000 },
});
