import { expect, test } from 'vitest';
import { searchItems } from './text-search';

const items = [
  { label: 'Debug' },
  { label: 'Bugfix' },
  { label: 'Bug', keywords: ['defect'] },
  { label: 'Café Łódź', hint: 'office' },
  { label: '設計 (v2)' },
];
const labelsFor = (query: string) => searchItems(items, query).map((item) => item.label);

test('an exact label comes before a prefix, and a prefix before the rest', () => {
  expect(labelsFor('bug')).toEqual(['Bug', 'Bugfix', 'Debug']);
});

test('case, accents and word order do not matter', () => {
  expect(labelsFor('LODZ cafe')).toEqual(['Café Łódź']);
});

test('hints, keywords, CJK and punctuation are searched as plain text', () => {
  expect(labelsFor('defect')).toEqual(['Bug']);
  expect(labelsFor('office')).toEqual(['Café Łódź']);
  expect(labelsFor('計 (')).toEqual(['設計 (v2)']);
  expect(labelsFor('.*')).toEqual([]);
});
