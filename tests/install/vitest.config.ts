import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: join(import.meta.dirname, '../..'),
  test: { include: ['tests/install/*.test.ts'], testTimeout: 900_000, hookTimeout: 120_000 },
});
