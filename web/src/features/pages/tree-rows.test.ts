import type { Page } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { arrangePages, validatePagesSearch } from './page-search';
import { placeAt, placeBeside, treeRows } from './tree-rows';

function page(id: string, fields: Partial<Page> = {}): Page {
  const times = { created_at: '2026-03-01T12:00:00Z', updated_at: '2026-03-01T12:00:00Z' };
  const usual = { parent_id: null, archived_at: null, access: 0, label_ids: [], sort_order: 0 };
  return { id, name: id, ...times, ...usual, ...fields } as Page;
}

const tree = [
  page('a'),
  page('a1', { parent_id: 'a' }),
  page('b'),
  page('c'),
  page('x', { parent_id: 'hidden' }),
];

test('sub-pages show under open parents, and at the top when their parent is not shown', () => {
  const lines = (isOpen: boolean) =>
    treeRows(tree, () => isOpen).map((row) => [...row.path, row.page.id].join('/'));
  expect(lines(false)).toEqual(['a', 'b', 'c', 'x']);
  expect(lines(true)).toEqual(['a', 'a/a1', 'b', 'c', 'x']);
});

test('drops and steps land among true siblings', () => {
  const rows = treeRows(tree, () => true);
  expect(rows.map((row) => placeAt(row, 'after', 'new').before_id)).toEqual([
    'a1',
    undefined,
    'c',
    undefined,
    undefined,
  ]);
  expect(rows.map((row) => placeBeside(row, 'up')?.before_id)).toEqual([
    undefined,
    undefined,
    'a',
    'b',
    undefined,
  ]);
  expect(rows.map((row) => placeBeside(row, 'down'))).toEqual([
    { parent_id: null, before_id: 'c' },
    undefined,
    { parent_id: null },
    undefined,
    undefined,
  ]);
});

test('the address sorts and narrows the list, and what it garbles is dropped', () => {
  const pages = [
    page('Plan 10', { updated_at: '2026-03-03T12:00:00Z' }),
    page('Plan 9', { access: 1, updated_at: '2026-03-02T12:00:00Z' }),
    page('Notes', { created_at: '2026-01-01T12:00:00Z', updated_at: '2026-03-04T12:00:00Z' }),
    page('Old', { archived_at: '2026-03-01T12:00:00Z' }),
  ];
  const found = (search: Record<string, unknown>) =>
    arrangePages(pages, validatePagesSearch(search), new Set(['Notes']), '2026-03-05').map(
      ({ id }) => id,
    );
  expect(found({ order_by: 'size', owner: 'x' })).toEqual(['Notes', 'Plan 10', 'Plan 9']);
  expect(found({ order_by: 'name' })).toEqual(['Notes', 'Plan 9', 'Plan 10']);
  expect(found({ q: 'PLAN' })).toEqual(['Plan 10', 'Plan 9', 'Notes']);
  expect(found({ tab: 'private' })).toEqual(['Plan 9']);
  expect(found({ tab: 'archived' })).toEqual(['Old']);
  expect(found({ created_at: '2026-02-01;lt' })).toEqual(['Notes']);
});
