import { countsOf, newId } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { arrangeModules, validateModuleSearch } from './module-search';

const [ada, ben] = [newId(), newId()];

const modules = [
  ['Mast', 'planned', ada, [ada, ben], '2027-05-01', '2027-06-01', 2],
  ['Hull 10', 'paused', null, [], null, null, 0],
  ['Éngine', 'completed', ben, [ben], '2027-01-01', '2027-03-01', 3],
  ['Hull 9', 'planned', ada, [], null, '2027-04-12', 1],
].map(([name, status, lead_id, member_ids, start_date, target_date, sort_order], index) => ({
  id: name,
  name,
  status,
  lead_id,
  member_ids,
  start_date,
  target_date,
  sort_order,
  created_at: `2027-01-0${index + 1}`,
}));

const holding = (...groups) => countsOf(groups.map((group) => ({ group, worth: 0 })));
const counts = new Map([
  ['Mast', holding('completed', 'started', 'backlog')],
  ['Éngine', holding('completed', 'cancelled')],
  ['Hull 9', holding('started')],
]);

const shown = (search) =>
  arrangeModules(modules, validateModuleSearch(search), counts, '2027-04-10')
    .map(({ name }) => name)
    .join(', ');

test.each([
  [undefined, 'Éngine, Hull 9, Hull 10, Mast'],
  ['-name', 'Mast, Hull 10, Hull 9, Éngine'],
  ['progress', 'Hull 9, Hull 10, Mast, Éngine'],
  ['-progress', 'Éngine, Mast, Hull 9, Hull 10'],
  ['issues_length', 'Hull 10, Hull 9, Éngine, Mast'],
  ['-issues_length', 'Mast, Éngine, Hull 9, Hull 10'],
  ['target_date', 'Éngine, Hull 9, Mast, Hull 10'],
  ['-target_date', 'Mast, Hull 9, Éngine, Hull 10'],
  ['created_at', 'Mast, Hull 10, Éngine, Hull 9'],
  ['-created_at', 'Hull 9, Éngine, Hull 10, Mast'],
  ['sort_order', 'Hull 10, Hull 9, Mast, Éngine'],
])('modules ordered by %s are %s', (order_by, names) => {
  expect(shown({ order_by })).toBe(names);
});

test('modules are narrowed by name, status, people and dates', () => {
  expect(shown({ q: ' ENG' })).toBe('Éngine');
  expect(shown({ q: 10 })).toBe('Hull 10');
  expect(shown({ status: 'paused,completed' })).toBe('Éngine, Hull 10');
  expect(shown({ lead: `${ben},None` })).toBe('Éngine, Hull 10');
  expect(shown({ members: ben })).toBe('Éngine, Mast');
  expect(shown({ members: 'None', lead: ada })).toBe('Hull 9');
  expect(shown({ start_date: 'today;lt' })).toBe('Éngine');
  expect(shown({ target_date: '2027-04-01;after,2027-04-30;before' })).toBe('Hull 9');
});

test('a mangled address shows all modules', () => {
  expect(shown({ status: 'soon', lead: 'ada', start_date: 7, order_by: '-' })).toBe(shown({}));
});
