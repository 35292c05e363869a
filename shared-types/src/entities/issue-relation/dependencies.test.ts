import { expect, test } from 'vitest';
import { Issue } from '../issue/issue';
import { matches } from '../../sync/row-source';
import { shiftsAfter } from './dependencies';

const march = (day) => (day ? `2027-03-${String(day).padStart(2, '0')}` : null);
const datesOf = ([start, end]) => ({ start_date: march(start), target_date: march(end) });

/** Issues and moves are days of March by name. Links read 'A blocking B'. */
function shifted(issues, links, moves, mayShift = (_issue) => true) {
  const relations = links.map((link) => {
    const [issue_id, relation_type, related_issue_id] = link.split(' ');
    return { issue_id, relation_type, related_issue_id };
  });
  const rows = {
    get: (entity, id) => entity === Issue && issues[id] && { id, ...datesOf(issues[id]) },
    list: (_entity, query) => relations.filter((relation) => matches(relation, query)),
  };
  const moved = new Map(Object.entries(moves).map(([id, days]) => [id, datesOf(days)]));
  return Object.fromEntries(
    [...shiftsAfter(rows, moved, mayShift)].map(([id, { start_date, target_date }]) => [
      id,
      [start_date, target_date].map((date) => date && Number(date.slice(-2))),
    ]),
  );
}

test('a whole chain keeps its distances, later and earlier', () => {
  const issues = { A: [5, 6], B: [9, 10], C: [11, null], D: [1, 2] };
  const links = ['B blocking C', 'A blocking B', 'A relates_to D'];
  expect(shifted(issues, links, { A: [7, 8] })).toEqual({ B: [11, 12], C: [13, null] });
  expect(shifted(issues, links, { A: [2, 3] })).toEqual({ B: [6, 7], C: [8, null] });
});

test('each kind follows its own edge', () => {
  const issues = { A: [5, 8], FS: [9, 10], SS: [5, 6], FF: [7, 8] };
  const links = ['A blocking FS', 'A start_before SS', 'A finish_before FF'];
  expect(shifted(issues, links, { A: [5, 9] })).toEqual({ FS: [10, 11], FF: [8, 9] });
  expect(shifted(issues, links, { A: [6, 8] })).toEqual({ SS: [6, 7] });
});

test('an issue at the end of two paths moves once', () => {
  const issues = { A: [1, 2], B: [3, 4], C: [5, 6], D: [7, 8] };
  const links = ['A blocking D', 'A blocking B', 'B blocking C', 'C blocking D'];
  expect(shifted(issues, links, { A: [2, 3] })).toEqual({ B: [4, 5], C: [6, 7], D: [8, 9] });
});

test('an issue comes earlier only as far as its other dependency allows', () => {
  const issues = { A: [10, 14], B: [5, 12], C: [15, 16] };
  expect(shifted(issues, ['A blocking C', 'B blocking C'], { A: [1, 5] })).toEqual({ C: [13, 14] });
});

test('moving the first issue earlier mends a violation instead of taking it along', () => {
  const issues = { A: [10, 14], B: [12, 16] };
  expect(shifted(issues, ['A blocking B'], { A: [7, 11] })).toEqual({});
  expect(shifted(issues, ['A blocking B'], { A: [5, 9] })).toEqual({ B: [10, 14] });
});

test('what was moved by hand, has no dates or may not move stays, and so does all behind it', () => {
  const issues = { A: [1, 2], B: [3, 4], C: [5, 6], U: [null, null] };
  const links = ['A blocking B', 'B blocking C', 'A blocking U', 'A blocking gone'];
  expect(shifted(issues, links, { A: [2, 3], B: [8, 9] })).toEqual({ C: [10, 11] });
  expect(shifted(issues, links, { A: [2, 3] }, ({ id }) => id !== 'B')).toEqual({});
});

test('a loop that nobody could see whole is walked once', () => {
  const issues = { A: [1, 2], B: [3, 4], C: [5, 6] };
  const links = ['A blocking B', 'B blocking C', 'C blocking B', 'C blocking A'];
  expect(shifted(issues, links, { A: [2, 3] })).toEqual({ B: [4, 5], C: [6, 7] });
});
