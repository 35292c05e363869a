import { ISSUE_ORDERS, parseOrder, type IssueOrder } from '@slipway/shared-types';
import type { Collection } from 'mongodb';
import {
  IS_ARCHIVED,
  isIndexedOrder,
  orderIndexOf,
  sortPathOf,
} from '../../api/src/features/issues/issue-table';
import { medians, print, timed, type Figure } from './figures';
import { call } from './http-client';
import type { Seeded } from './seed';

const PER_GROUP = 50;
const ORDERS = ISSUE_ORDERS.filter((order) => isIndexedOrder(parseOrder(order).field));
const ROUNDS = { warmUp: 3, measured: 15 };

function firstPage({ api, token }: Seeded, order: IssueOrder): Promise<number> {
  const url = `${api}/issues/?group_by=state_id&order_by=${order}&per_page=${PER_GROUP}`;
  return timed(() => call('GET', url, { 'X-API-Key': token }));
}

/** One find and one count for each state, on the same indexes. */
function bareFirstPage(issues: Collection, seeded: Seeded, order: IssueOrder): Promise<number> {
  const { field, direction } = parseOrder(order);
  const hint = orderIndexOf(field);
  const sort = { [sortPathOf(field)]: direction, sequence_id: direction };
  const read = (state_id: string): Promise<unknown>[] => {
    const filter = {
      workspace_id: seeded.workspaceId,
      project_id: seeded.projectId,
      [IS_ARCHIVED]: false,
      state_id,
    };
    return [
      issues.find(filter, { sort, hint, limit: PER_GROUP }).toArray(),
      issues.countDocuments(filter, { hint }),
    ];
  };
  return timed(() => Promise.all(seeded.stateIds.flatMap(read)));
}

export async function groupedPages(
  issues: Collection,
  middle: Seeded,
  large: Seeded,
): Promise<void> {
  const name = 'Grouped first page by REST, 100,000 issues';
  await firstPage(middle, '-created_at');
  const cold = await firstPage(large, '-created_at');
  const [value, smaller] = await medians(
    { warmUp: 20, measured: 50 },
    () => firstPage(large, '-created_at'),
    () => firstPage(middle, '-created_at'),
  );
  print({ name, value, unit: 'ms', baseline: { name: 'at 10,000', value: smaller }, atMost: 3 });

  const figures: Required<Pick<Figure, 'name' | 'value' | 'baseline'>>[] = [];
  for (const order of ORDERS) {
    const [ours, bare] = await medians(
      ROUNDS,
      () => firstPage(large, order),
      () => bareFirstPage(issues, large, order),
    );
    figures.push({
      name: `${name}, worst of ${ORDERS.length} orders (${order})`,
      value: ours,
      baseline: { name: 'bare finds and counts', value: bare },
    });
  }
  const worst = figures.reduce((a, b) =>
    a.value / a.baseline.value > b.value / b.baseline.value ? a : b,
  );
  print({ ...worst, unit: 'ms', atMost: 2 });
  print({
    name: `${name}, first call, before its counts are kept`,
    value: cold,
    unit: 'ms',
    baseline: worst.baseline,
  });
}
