import { ChevronDown, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/input';
import { Picker } from '../../../ui/picker';
import { valuesOf } from './arrange-issues';
import { FILTERS, type Choices, type FilterKey } from './board-choices';
import { ValueIcon, type LayoutProps } from './issue-parts';

const NAMES: Record<FilterKey, string> = {
  state: 'State',
  priority: 'Priority',
  labels: 'Labels',
  assignees: 'Assignees',
};

function ClearFilters({ choices }: { choices: Choices }): ReactElement | null {
  const keys = [...FILTERS, 'q'] as const;
  if (!keys.some((key) => choices.get(key))) return null;
  return (
    <Button size="sm" onClick={() => choices.set(Object.fromEntries(keys.map((key) => [key, ''])))}>
      Clear filters
    </Button>
  );
}

export function BoardFilters({ board, choices }: Omit<LayoutProps, 'issues'>): ReactElement {
  function picker(key: FilterKey): ReactElement | null {
    const [values, chosen] = [valuesOf(board, key), choices.list(key)];
    if (values.length < 2 && chosen.length === 0) return null;
    return (
      <Picker
        key={key}
        multiple
        label={NAMES[key]}
        value={chosen}
        onChange={(ids) => choices.set({ [key]: ids.join() })}
        options={values.map((value) => ({
          value: value.id,
          label: value.name,
          icon: <ValueIcon board={board} value={value} />,
        }))}
        trigger={
          <Button size="sm" variant={chosen.length > 0 ? 'secondary' : 'ghost'}>
            {NAMES[key]}
            {chosen.length > 0 && ` · ${chosen.length}`}
            <ChevronDown size={13} />
          </Button>
        }
      />
    );
  }
  return (
    <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-1 border-b px-4 py-1.5">
      <label className="flex min-w-40 flex-1 items-center gap-2.5 text-third focus-within:text-accent">
        <Search />
        <Input
          bare
          role="searchbox"
          aria-label="Search issues"
          placeholder="Search by title or key"
          value={choices.get('q')}
          onChange={({ target }) => choices.set({ q: target.value })}
          className="text-main"
        />
      </label>
      <div className="flex flex-wrap items-center gap-1">
        {FILTERS.map(picker)}
        <ClearFilters choices={choices} />
      </div>
    </div>
  );
}
