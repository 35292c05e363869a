import { expect, test } from 'vitest';
import { truncateQuoted, truncateText } from './truncate-text';

test.each(['a', '👩‍👩‍👧', 'e\u0301'])('55 of %s stay whole, and more are cut there', (letter) => {
  const longest = letter.repeat(55);
  expect(truncateText(longest)).toBe(longest);
  expect(truncateText(longest + letter)).toBe(`${longest}…`);
  expect(truncateText(`${longest}…`)).toBe(`${longest}…`);
});

test('a sentence keeps its own words around a long name', () => {
  expect(truncateQuoted(`View “${'x'.repeat(200)}” moved to “Done”`)).toBe(
    `View “${'x'.repeat(55)}…” moved to “Done”`,
  );
});
