import { expect, test } from 'vitest';
import { groupingOf, settleDisplay, settleProperties } from './display';

const board = { layout: 'kanban', group_by: 'priority', sub_group_by: 'labels' };

test.each([
  ['a project’s list starts with the newest', {}, 'project', { order_by: '-created_at' }],
  ['a board keeps its sub-groups', board, 'project', { sub_group_by: 'label_ids' }],
  ['only a board has sub-groups', { ...board, layout: 'list' }, 'project', { sub_group_by: null }],
  [
    'a sub-group that is the group is cleared',
    { ...board, group_by: 'label_ids' },
    'project',
    { sub_group_by: null },
  ],
  [
    'a board without groups goes by state, with no sub-groups',
    { ...board, group_by: null },
    'project',
    { group_by: 'state_id', sub_group_by: null },
  ],
  ['a profile’s board goes by priority', { layout: 'kanban' }, 'profile', { group_by: 'priority' }],
  ['a board of drafts goes by priority', { layout: 'kanban' }, 'drafts', { group_by: 'priority' }],
  [
    'a global view is a table, and has no manual order',
    { order_by: 'sort_order' },
    'workspace',
    { layout: 'spreadsheet', order_by: '-created_at' },
  ],
])('%s', (_name, chosen, scope, expected) => {
  expect(settleDisplay(chosen, scope)).toMatchObject(expected);
});

test('a calendar is grouped by day, and shows only the key and the type', () => {
  expect(groupingOf(settleDisplay({ ...board, layout: 'calendar' }, 'project')).group_by).toBe(
    'target_date',
  );
  const shown = Object.entries(settleProperties({ labels: true }, 'calendar')).filter(
    ([, is]) => is,
  );
  expect(shown.map(([name]) => name)).toEqual(['key', 'issue_type']);
});
