import { expect, test } from 'vitest';
import { callsToPlaceLabel, labelTree } from './label-tree';

const label = (id, sort_order, parent = null) => ({ id, sort_order, parent });
const labels = [label('b', 3000), label('a', 1000), label('inner', 5, 'a'), label('c', 9000)];
const patches = (...place) => callsToPlaceLabel(...place).map(({ args }) => args.patch);

test('each label is followed by those inside it', () => {
  const names = labelTree(labels).map((node) =>
    [...node.ancestors, node.label].map(({ id }) => id).join('/'),
  );
  expect(names).toEqual(['a', 'a/inner', 'b', 'c']);
});

test.each([
  ['first, it gets half of the next', null, 0, 500],
  ['between two, their midpoint', null, 1, 2000],
  ['last, 10,000 more than the previous', 'a', undefined, 10_005],
  ['alone, 65,535', 'b', undefined, 65_535],
])('placed %s', (_name, parent, index, sort_order) => {
  expect(patches(labels, labels[3], parent, index)).toEqual([{ parent, sort_order }]);
});

test('a move to the same parent without a place does nothing', () => {
  expect(patches(labels, labels[0], null)).toEqual([]);
});

test('neighbours that tie are numbered afresh', () => {
  const tied = [label('a', 7), label('b', 7), label('c', 9)];
  expect(
    callsToPlaceLabel(tied, tied[2], null, 1).map(({ args }) => [args.id, args.patch.sort_order]),
  ).toEqual([
    ['a', 65_535],
    ['c', 75_535],
    ['b', 85_535],
  ]);
});
