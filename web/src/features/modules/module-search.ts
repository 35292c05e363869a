import {
  comparePlansByName,
  comparePlansManually,
  compareText,
  countsOf,
  fields,
  foldText,
  moduleStatus,
  NONE,
  progressOf,
  type Module,
  type PlanCounts,
} from '@slipway/shared-types';
import { z } from 'zod';
import { days, isWithin, joined } from '../planning/plan-search';

export const ORDER_LABELS = {
  name: 'Name, A to Z',
  '-name': 'Name, Z to A',
  progress: 'Least progress',
  '-progress': 'Most progress',
  issues_length: 'Fewest issues',
  '-issues_length': 'Most issues',
  target_date: 'Due first',
  '-target_date': 'Due last',
  created_at: 'Oldest',
  '-created_at': 'Newest',
  sort_order: 'Manual order',
};
export type ModuleOrder = keyof typeof ORDER_LABELS;
export const ORDERS = Object.keys(ORDER_LABELS) as ModuleOrder[];

const people = joined(fields.id.or(z.literal(NONE)));

const searchSchema = z.object({
  tab: z.literal('archived').optional().catch(undefined),
  q: z.coerce.string().optional().catch(undefined),
  layout: z.enum(['list', 'board', 'timeline']).optional().catch(undefined),
  zoom: z.enum(['week', 'month', 'quarter']).optional().catch(undefined),
  order_by: z.enum(ORDERS).optional().catch(undefined),
  favorites: z.literal(true).optional().catch(undefined),
  status: joined(moduleStatus),
  lead: people,
  members: people,
  start_date: days,
  target_date: days,
});

/** What the address of a project's modules holds. */
export type ModuleSearch = z.infer<typeof searchSchema>;

export const FILTER_KEYS = ['status', 'lead', 'members', 'start_date', 'target_date'] as const;
export const NO_FILTERS: ModuleSearch = Object.fromEntries(
  FILTER_KEYS.map((key) => [key, undefined]),
);

/** Drops what it does not understand, so that a mangled link still opens the list. */
export function validateModuleSearch(search: Record<string, unknown>): ModuleSearch {
  return searchSchema.parse(search);
}

/** By module id. A module without issues may be missing. */
export type ModuleCounts = ReadonlyMap<string, PlanCounts>;

const NO_COUNTS = countsOf([]);

export function countsIn(counts: ModuleCounts, { id }: Module): PlanCounts {
  return counts.get(id) ?? NO_COUNTS;
}

function hasAny(values: readonly string[], given: string | undefined): boolean {
  const wanted = given?.split(',');
  return !wanted || (values.length > 0 ? values : [NONE]).some((value) => wanted.includes(value));
}

type Comparison = (a: Module, b: Module) => number;

/** Ties go by name, and modules without a due date come last in both directions. */
function comparing(order: ModuleOrder, counts: ModuleCounts): Comparison {
  const of = (module: Module): PlanCounts => countsIn(counts, module);
  const ascending: Record<string, Comparison> = {
    name: comparePlansByName,
    progress: (a, b) => progressOf(of(a)) - progressOf(of(b)),
    issues_length: (a, b) => of(a).total_issues - of(b).total_issues,
    target_date: (a, b) => compareText(a.target_date ?? '', b.target_date ?? ''),
    created_at: (a, b) => compareText(a.created_at, b.created_at),
    sort_order: comparePlansManually,
  };
  const key = order.replace('-', '');
  const compare = ascending[key] ?? comparePlansByName;
  const isLast = (module: Module): number => Number(key === 'target_date' && !module.target_date);
  return (a, b) =>
    isLast(a) - isLast(b) ||
    (key === order ? compare(a, b) : compare(b, a)) ||
    comparePlansByName(a, b);
}

export function arrangeModules(
  modules: readonly Module[],
  search: ModuleSearch,
  counts: ModuleCounts,
  today: string,
): Module[] {
  const wanted = foldText(search.q?.trim() ?? '');
  return modules
    .filter(
      (module) =>
        foldText(module.name).includes(wanted) &&
        hasAny([module.status], search.status) &&
        hasAny(module.lead_id ? [module.lead_id] : [], search.lead) &&
        hasAny(module.member_ids, search.members) &&
        isWithin(module.start_date, search.start_date, today) &&
        isWithin(module.target_date, search.target_date, today),
    )
    .sort(comparing(search.order_by ?? 'name', counts));
}
