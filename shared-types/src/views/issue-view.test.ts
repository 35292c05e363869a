import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK_ISSUE, Issue } from '../entities/issue/issue';
import { IssueView } from './issue-view';

const fields = fc.record({
  priority: fc.constantFrom('high', 'low', 'none'),
  label_ids: fc.subarray(['a', 'b']),
  estimate_point: fc.constantFrom(null, 'small', 'large'),
  sort_order: fc.integer({ min: 1, max: 5 }),
  archived_at: fc.constantFrom(null, null, '2027-01-01T00:00:00.000Z'),
});
const plans = fc
  .record({
    group_by: fc.constantFrom(null, 'priority', 'label_ids'),
    sub_group_by: fc.constantFrom(null, 'estimate_point'),
    order_by: fc.constantFrom('sort_order', '-priority'),
    test: fc.constantFrom({ all: [] }, { not: { field: 'priority', oneOf: ['low'] } }),
  })
  .map((plan) => ({
    ...plan,
    sub_group_by: plan.group_by && plan.sub_group_by,
    project_ids: ['p'],
    shelf: 'issues',
    stateGroups: {},
    ranking: [],
    worths: { small: 1, large: 8 },
  }));
/** Some are few enough to be spliced in, and some so many that the view is sorted again. */
const batches = fc.oneof(
  ...[3, 300].map((length) =>
    fc.array(fc.option(fields), { minLength: length, maxLength: length }),
  ),
);

const held = (map) => Object.fromEntries([...map].filter(([, value]) => value));

function shownBy({ groups: { total, byKey, margins, sums } }) {
  const lists = [...byKey].map(([key, { issues }]) => [key, issues.map(({ id }) => id).join()]);
  return { total, lists: held(lists), margins: held(margins), sums: held(sums) };
}

test('a view that is kept up, or made from another, equals one that is built afresh', () => {
  const agrees = (plan, next, changes) => {
    const issues = new Map();
    const rows = { list: () => [...issues.values()] };
    const view = new IssueView(rows, plan);
    for (const batch of changes) {
      const applied = batch.map((given, index) => {
        const id = `i${index}`;
        const before = issues.get(id);
        const after = given && { ...BLANK_ISSUE, ...given, id, project_id: 'p' };
        if (after) issues.set(id, after);
        else issues.delete(id);
        return { entity: Issue, id, before, after };
      });
      view.apply(applied);
      expect(shownBy(view)).toEqual(shownBy(new IssueView(rows, plan)));
    }
    expect(shownBy(new IssueView(rows, next, view))).toEqual(shownBy(new IssueView(rows, next)));
  };
  const property = fc.property(
    plans,
    plans,
    fc.array(batches, { minLength: 2, maxLength: 4 }),
    agrees,
  );
  fc.assert(property, { seed: 12, numRuns: 80 });
});
