import { expect, test } from 'vitest';
import { suggestSlug } from './suggest-slug';

test.each([
  ['Café Ødegård & Co.', 'cafe-odegard-co'],
  ['(R&D)', 'r-d'],
  ['修复', ''],
  [`${'a'.repeat(47)} b`, 'a'.repeat(47)],
])('a workspace named %s is offered the address %j', (name, slug) => {
  expect(suggestSlug(name)).toBe(slug);
});
