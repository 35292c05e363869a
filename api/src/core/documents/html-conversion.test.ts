import { readHtml } from '@slipway/shared-types/editor';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanHtml, documentFromHtml } from './html-conversion';

test('plain paragraphs, which skip the editor’s schema, come out as it would give them', () => {
  const words = ['Fix', 'a_b', '1.', '-', '(x)', 'http://a.example/b?c', '/', ':;!', '---'];
  const oddities = ['', '&amp;', '<b>', '\n', '\u00a0', '<script>'];
  const word = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words) },
    fc.constantFrom(...oddities),
  );
  const paragraph = fc.array(word, { maxLength: 5 }).map((some) => `<p>${some.join(' ')}</p>`);
  fc.assert(
    fc.property(fc.array(paragraph, { minLength: 1, maxLength: 3 }), (paragraphs) => {
      const html = paragraphs.join('');
      expect(cleanHtml(html)).toBe(readHtml(documentFromHtml(html)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
