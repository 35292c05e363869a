import { LIMITS } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { copyTitle } from './copy-title';

test('the title of a copy stays within the limit, and keeps its characters whole', () => {
  expect(copyTitle('Oil leak 🛢')).toBe('Oil leak 🛢 (copy)');
  expect(copyTitle('a'.repeat(LIMITS.name))).toHaveLength(LIMITS.name);
  const start = 'a'.repeat(LIMITS.name - 8);
  expect(copyTitle(`${start}🛢🛢`)).toBe(`${start} (copy)`);
});
