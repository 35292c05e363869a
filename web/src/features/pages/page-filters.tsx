import { Member, NONE, type Page } from '@slipway/shared-types';
import { Tag, UserRound } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { SegmentedControl } from '../../ui/segmented-control';
import { memberChoices } from '../members/member-choices';
import { ChoiceFilter, DayFilter, FILTER_BAR, OrderPicker } from '../planning/plan-filters';
import {
  FILTER_KEYS,
  NO_FILTERS,
  ORDER_LABELS,
  ORDERS,
  USUAL_ORDER,
  type PagesSearch,
} from './page-search';
import { useLabelChoices } from './use-label-choices';
import type { Choose } from './use-pages-search';

const TABS = [
  { value: 'all', label: 'All' },
  { value: 'public', label: 'Public' },
  { value: 'private', label: 'Private' },
  { value: 'archived', label: 'Archived' },
] as const;
const ORDER_CHOICES = ORDERS.map((value) => ({ value, label: ORDER_LABELS[value] }));
const NO_LABEL = { value: NONE, label: 'No label', icon: <Tag /> };

interface PageFiltersProps {
  projectId: string | null;
  pages: readonly Page[];
  search: PagesSearch;
  choose: Choose;
}

export function PageFilters({ projectId, pages, search, choose }: PageFiltersProps): ReactElement {
  const ownerIds = new Set([
    ...pages.map((page) => page.owned_by),
    ...(search.owner?.split(',') ?? []),
  ]);
  const owners = memberChoices(useRows(Member).filter(({ id }) => ownerIds.has(id)));
  const labels = [...useLabelChoices(projectId), NO_LABEL];
  const bound = (
    key: (typeof FILTER_KEYS)[number],
  ): Pick<ComponentProps<typeof DayFilter>, 'value' | 'onChange'> => ({
    value: search[key],
    onChange: (value) => choose({ [key]: value }),
  });
  return (
    <div role="group" aria-label="Filters" className={FILTER_BAR}>
      <SegmentedControl
        label="Pages to show"
        options={TABS}
        value={search.tab ?? 'all'}
        onChange={(tab) => choose({ tab: tab === 'all' ? undefined : tab })}
        className="me-2"
      />
      <ChoiceFilter label="Owner" icon={<UserRound />} options={owners} {...bound('owner')} />
      <ChoiceFilter label="Label" icon={<Tag />} options={labels} {...bound('labels')} />
      <DayFilter label="Created" field="created_at" {...bound('created_at')} />
      {FILTER_KEYS.some((key) => search[key]) && (
        <Button size="sm" variant="ghost" onClick={() => choose(NO_FILTERS)}>
          Clear
        </Button>
      )}
      <OrderPicker
        options={ORDER_CHOICES}
        value={search.order_by ?? USUAL_ORDER}
        onChange={(order_by) => choose({ order_by })}
      />
    </div>
  );
}
