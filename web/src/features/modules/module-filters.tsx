import { NONE } from '@slipway/shared-types';
import { ListFilter, Star, UserRound, UsersRound } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ChoiceFilter, DayFilter, FILTER_BAR, OrderPicker } from '../planning/plan-filters';
import { FILTER_KEYS, NO_FILTERS, ORDER_LABELS, ORDERS, type ModuleSearch } from './module-search';
import { STATUS_CHOICES } from './module-status';
import type { Choose } from './use-module-search';
import { usePeopleChoices } from './use-people-choices';

const ORDER_CHOICES = ORDERS.map((value) => ({ value, label: ORDER_LABELS[value] }));
const NOBODY = { value: NONE, label: 'Nobody', icon: <UserRound /> };

export function ModuleFilters(props: {
  projectId: string;
  search: ModuleSearch;
  choose: Choose;
}): ReactElement {
  const { projectId, search, choose } = props;
  const people = [...usePeopleChoices(projectId), NOBODY];
  const bound = (
    key: (typeof FILTER_KEYS)[number],
  ): Pick<ComponentProps<typeof DayFilter>, 'value' | 'onChange'> => ({
    value: search[key],
    onChange: (value) => choose({ [key]: value }),
  });
  return (
    <div role="group" aria-label="Filters" className={FILTER_BAR}>
      <ChoiceFilter
        label="Status"
        icon={<ListFilter />}
        options={STATUS_CHOICES}
        {...bound('status')}
      />
      <ChoiceFilter label="Lead" icon={<UserRound />} options={people} {...bound('lead')} />
      <ChoiceFilter label="Members" icon={<UsersRound />} options={people} {...bound('members')} />
      <DayFilter label="Start date" field="start_date" {...bound('start_date')} />
      <DayFilter label="Due date" field="target_date" {...bound('target_date')} />
      <Button
        size="sm"
        variant={search.favorites ? 'secondary' : 'ghost'}
        icon={<Star />}
        aria-pressed={Boolean(search.favorites)}
        onClick={() => choose({ favorites: search.favorites ? undefined : true })}
      >
        Favourites
      </Button>
      {FILTER_KEYS.some((key) => search[key]) && (
        <Button size="sm" variant="ghost" onClick={() => choose(NO_FILTERS)}>
          Clear
        </Button>
      )}
      <OrderPicker
        options={ORDER_CHOICES}
        value={search.order_by ?? 'name'}
        onChange={(order_by) => choose({ order_by })}
      />
    </div>
  );
}
