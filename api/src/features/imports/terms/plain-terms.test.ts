import { expect, test } from 'vitest';
import { lettersOf } from './plain-terms';

test('a status is taken for a state that is only spelled differently', () => {
  expect(lettersOf('To Do')).toBe(lettersOf('Todo'));
  expect(lettersOf('Canceled')).toBe(lettersOf('Cancelled'));
  expect(lettersOf('In Review')).not.toBe(lettersOf('In Progress'));
});
