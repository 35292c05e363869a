import {
  CLOSED_STATUSES,
  INTAKE_FILTERS,
  intakeOrder,
  OPEN_STATUSES,
  type IntakeFilter,
  type IntakeOrder,
} from '@slipway/shared-types';
import { searchText } from '../auth/auth-search';

/** Each filter is its values, joined by commas. */
export type IntakeSearch = Partial<Record<(typeof INTAKE_FILTERS)[number] | 'open', string>> & {
  tab?: 'closed';
  order?: IntakeOrder;
};

export function validateIntakeSearch(search: Record<string, unknown>): IntakeSearch {
  return {
    ...Object.fromEntries([...INTAKE_FILTERS, 'open'].map((key) => [key, searchText(search[key])])),
    tab: search['tab'] === 'closed' ? 'closed' : undefined,
    order: intakeOrder.safeParse(search['order']).data,
  };
}

export function statusesOf({ tab }: IntakeSearch): string[] {
  return (tab ? CLOSED_STATUSES : OPEN_STATUSES).map(String);
}

export function filterOf(search: IntakeSearch): IntakeFilter {
  const given = Object.fromEntries(INTAKE_FILTERS.map((key) => [key, search[key]?.split(',')]));
  return { ...given, status: given['status'] ?? statusesOf(search) };
}

export function isFiltered(search: IntakeSearch): boolean {
  return INTAKE_FILTERS.some((key) => search[key]);
}
