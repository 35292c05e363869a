import type { InboxType } from '@slipway/shared-types';
import { ListFilter } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { Picker } from '../../ui/picker';
import { SegmentedControl } from '../../ui/segmented-control';
import type { InboxSearch } from './inbox-search';
import { badgeText, useUnreadCounts } from './unread-badge';

type Choice = InboxType | 'unread' | 'snoozed' | 'archived';

const TYPES: InboxType[] = ['assigned', 'created', 'subscribed'];
const CHOICES: { value: Choice; label: string }[] = [
  { value: 'assigned', label: 'Assigned to me' },
  { value: 'created', label: 'Created by me' },
  { value: 'subscribed', label: 'Subscribed by me' },
  { value: 'unread', label: 'Unread' },
  { value: 'snoozed', label: 'Snoozed' },
  { value: 'archived', label: 'Archived' },
];

const counted = (label: string, count: number): string =>
  count > 0 ? `${label} ${badgeText(count)}` : label;

interface InboxToolbarProps {
  search: InboxSearch;
  choose(changes: InboxSearch): void;
}

export function InboxToolbar({ search, choose }: InboxToolbarProps): ReactElement {
  const { total, mentions } = useUnreadCounts();
  const [isFiltering, setFiltering] = useState(false);
  const chosen = CHOICES.filter(
    ({ value }) =>
      value === search.shelf ||
      (value === 'unread' ? search.unread : search.type?.some((type) => type === value)),
  );

  function filterBy(values: Choice[]): void {
    const type = TYPES.filter((one) => values.includes(one));
    const shelves = (['snoozed', 'archived'] as const).filter((one) => values.includes(one));
    choose({
      type: type.length > 0 ? type : undefined,
      unread: values.includes('unread') || undefined,
      // An entry is on one shelf only, so choosing the other replaces it.
      shelf: shelves.find((one) => one !== search.shelf) ?? shelves[0],
      open: undefined,
    });
  }

  const showTab = (tab: string): void =>
    choose({ tab: tab === 'mentions' ? tab : undefined, open: undefined });
  useCommands([
    {
      label: 'Filter the inbox',
      icon: ListFilter,
      shortcuts: ['F'],
      run: () => setFiltering(true),
    },
    {
      label: search.tab ? 'Show all notifications' : 'Show only mentions',
      shortcuts: ['T'],
      run: () => showTab(search.tab ? 'all' : 'mentions'),
    },
  ]);

  return (
    <div className="flex h-11 shrink-0 items-center justify-between gap-2 border-b px-3">
      <SegmentedControl
        label="Which notifications"
        value={search.tab ?? 'all'}
        onChange={showTab}
        options={[
          { value: 'all', label: counted('All', total) },
          { value: 'mentions', label: counted('Mentions', mentions) },
        ]}
      />
      <Picker
        multiple
        label="Filter"
        align="end"
        options={CHOICES}
        value={chosen.map(({ value }) => value)}
        onChange={filterBy}
        open={isFiltering}
        onOpenChange={setFiltering}
        trigger={
          <Button
            size="sm"
            variant={chosen.length > 0 ? undefined : 'ghost'}
            className="min-w-0 shrink"
          >
            <ListFilter />
            <span className="truncate">
              {chosen.map(({ label }) => label).join(', ') || 'Filter'}
            </span>
          </Button>
        }
      />
    </div>
  );
}
