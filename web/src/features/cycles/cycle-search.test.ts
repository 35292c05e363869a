import { expect, test } from 'vitest';
import { arrangeCycles, validateCycleSearch } from './cycle-search';

const cycles = [
  ['Spring', '2027-03-01', '2027-03-14'],
  ['Ideas', null, null],
  ['Summer', '2027-06-01', '2027-06-14'],
  ['Éaster', '2027-04-01', '2027-04-14'],
].map(([name, start_date, end_date], sort_order) => ({
  id: name,
  name,
  start_date,
  end_date,
  sort_order,
}));

const shown = (search, query = '') =>
  arrangeCycles(cycles, validateCycleSearch(search), query, '2027-04-10').map(({ name }) => name);

test('cycles go by status unless the order is manual', () => {
  expect(shown({})).toEqual(['Éaster', 'Summer', 'Ideas', 'Spring']);
  expect(shown({ order: 'manual' })).toEqual(['Spring', 'Ideas', 'Summer', 'Éaster']);
});

test('cycles are narrowed by name, status and dates', () => {
  expect(shown({}, 'EAST')).toEqual(['Éaster']);
  expect(shown({ status: 'draft,completed' })).toEqual(['Ideas', 'Spring']);
  expect(shown({ start_date: 'today;lt' })).toEqual(['Éaster', 'Spring']);
  expect(shown({ end_date: '2027-03-14;after,2027-04-13;before' })).toEqual(['Spring']);
  expect(shown({ end_date: 'None' })).toEqual(['Ideas']);
});

test('a mangled address shows all cycles', () => {
  expect(shown({ status: 'soon', start_date: 7, order: [] })).toHaveLength(4);
});
