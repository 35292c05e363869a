import { expect, test } from 'vitest';
import { displayOfPreference } from './view-preference';

test.each([
  ['an older one stays in manual order', {}, 'sort_order'],
  ['a chosen order stays', { display_filters: { order_by: 'priority' } }, 'priority'],
  ['a new one leaves the order to the list', { has_usual_order: true }, undefined],
  ['one for a view leaves the order to the view', { scope: 'view:1' }, undefined],
])('of stored preferences, %s', (_name, fields, order) => {
  const stored = { project_id: 'p', scope: 'issues', display_filters: {}, ...fields };
  expect(displayOfPreference(stored).order_by).toBe(order);
});
