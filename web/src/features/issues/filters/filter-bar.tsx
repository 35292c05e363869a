import { bothFilters, isEmptyFilter } from '@slipway/shared-types';
import { FilterX, ListFilter, Split, TextCursorInput } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { useCommands } from '../../../ui/commands';
import { deferred } from '../../../ui/deferred';
import { IconButton } from '../../../ui/icon-button';
import { Popover } from '../../../ui/popover';
import type { ViewOptions } from '../use-view-options';
import { useFilterWords } from './use-filter-words';

const QueryInput = deferred(async () => (await import('./query-input')).QueryInput);
const NewCondition = deferred(async () => (await import('./new-condition')).NewCondition);
const FilterChips = deferred(async () => (await import('./filter-chips')).FilterChips);

const TYPE_A_QUERY = 'Type a filter query';

interface FilterOptions extends Pick<ViewOptions, 'filter' | 'setFilter'> {
  query: Pick<ViewOptions['query'], 'project_ids'>;
}

export function FilterBar({ options }: { options: FilterOptions }): ReactElement {
  const { filter, setFilter, query } = options;
  const words = useFilterWords(query.project_ids);
  const [mode, setMode] = useState<'picking' | 'typing'>();
  const [newGroupAt, setNewGroupAt] = useState<number>();
  const isFiltered = !isEmptyFilter(filter);
  const type = (): void => setMode('typing');
  const close = (): void => setMode(undefined);
  const clear = (): void => setFilter({});

  function beginGroup(): void {
    close();
    setNewGroupAt(filter.any_of?.length ?? 0);
  }

  useCommands([
    { label: 'Filter issues…', icon: ListFilter, shortcuts: ['F'], run: () => setMode('picking') },
    { label: `${TYPE_A_QUERY}…`, icon: TextCursorInput, shortcuts: ['Shift F'], run: type },
    ...(isFiltered ? [{ label: 'Clear all filters', icon: FilterX, run: clear }] : []),
  ]);

  const otherWays = [
    { label: 'Any of several…', icon: <Split />, run: beginGroup },
    { label: `${TYPE_A_QUERY}…`, icon: <TextCursorInput />, run: type },
  ];
  return (
    <div
      role="search"
      aria-label="Filters"
      className="flex min-w-0 flex-1 flex-wrap items-center gap-2"
    >
      <Popover
        label="Filter"
        open={mode === 'picking'}
        onOpenChange={(open) => setMode(open ? 'picking' : undefined)}
        className="w-64"
        trigger={
          <Button size="sm" icon={<ListFilter size={14} />}>
            Filter
          </Button>
        }
      >
        <NewCondition
          words={words}
          begin={() => (added) => setFilter(bothFilters(filter, added))}
          otherWays={otherWays}
          onDone={close}
        />
      </Popover>
      {mode === 'typing' ? (
        <QueryInput
          filter={filter}
          words={words}
          onApply={setFilter}
          onClose={() => setMode((current) => (current === 'typing' ? undefined : current))}
        />
      ) : (
        <>
          <FilterChips
            filter={filter}
            words={words}
            onChange={setFilter}
            newGroup={
              newGroupAt === undefined
                ? undefined
                : { index: newGroupAt, onEnd: () => setNewGroupAt(undefined) }
            }
          />
          <IconButton label="Type a query" shortcut="Shift F" onClick={type}>
            <TextCursorInput />
          </IconButton>
          {isFiltered && (
            <Button size="sm" variant="ghost" onClick={clear}>
              Clear
            </Button>
          )}
        </>
      )}
    </div>
  );
}
