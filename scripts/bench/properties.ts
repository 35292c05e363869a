import {
  fieldOfProperty,
  IssueView,
  newId,
  planQuery,
  type Issue,
  type IssueFilter,
  type RowSource,
} from '@slipway/shared-types';
import type { Collection } from 'mongodb';
import { ROW_FIELDS } from '../../api/src/core/database/tables';
import { medians, print, timed } from './figures';
import { call } from './http-client';
import type { Seeded } from './seed';

const ROUNDS = { warmUp: 3, measured: 15 };

/** Each call also rules out a label that no issue has, so that none finds its counts already kept. */
function firstPage({ api, token }: Seeded, filter: IssueFilter): Promise<number> {
  const filters = encodeURIComponent(JSON.stringify({ ...filter, not: { labels: [newId()] } }));
  const url = `${api}/issues/?group_by=state_id&per_page=50&filters=${filters}`;
  return timed(() => call('GET', url, { 'X-API-Key': token }));
}

function viewOf(issues: Issue[], { projectId }: Seeded, filter: IssueFilter): Promise<number> {
  const rows = { get: () => undefined, list: () => issues } as RowSource;
  const viewer = { user_id: '', now: new Date().toISOString(), time_zone: 'UTC' };
  const plan = planQuery(
    {
      project_ids: [projectId],
      shelf: 'issues',
      filter,
      group_by: 'state_id',
      order_by: 'sort_order',
    },
    { ...viewer, projects: [], cycles: [], states: [], properties: [] },
  );
  return timed(async () => new IssueView(rows, plan));
}

/** Either filter passes a fifth of the issues. */
export async function propertyFilters(stored: Collection, large: Seeded): Promise<void> {
  const { severity } = large;
  const custom = { [fieldOfProperty(severity)]: severity.options.slice(0, 1).map(({ id }) => id) };
  const builtIn = { priority: ['high'] };
  const issues = await stored
    .find<Issue>({ project_id: large.projectId }, { projection: ROW_FIELDS })
    .toArray();
  const ways = {
    'by REST': (filter: IssueFilter) => firstPage(large, filter),
    'by the browser’s view code, in Node': (filter: IssueFilter) => viewOf(issues, large, filter),
  };
  for (const [way, measure] of Object.entries(ways)) {
    const [value, plain] = await medians(
      ROUNDS,
      () => measure(custom),
      () => measure(builtIn),
    );
    const name = `Filter by a custom property ${way}, 100,000 issues`;
    print({ name, value, unit: 'ms', baseline: { name: 'by priority', value: plain }, atMost: 2 });
  }
}
