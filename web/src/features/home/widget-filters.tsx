import type { WidgetFilters, WidgetKey } from '@slipway/shared-types';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Picker } from '../../ui/picker';
import { useJoinedProjects } from '../projects/use-projects';
import { WIDGETS } from './widget-kinds';

const CHOICES = {
  tab: {
    name: 'Which issues',
    labels: { pending: 'Open', upcoming: 'Upcoming', overdue: 'Overdue', completed: 'Completed' },
  },
  duration: {
    name: 'When due',
    labels: {
      none: 'Any time',
      today: 'Due today',
      this_week: 'Due this week',
      this_month: 'Due this month',
      this_year: 'Due this year',
    },
  },
  whose: {
    name: 'Whose activity',
    labels: { subscribed: 'Subscribed', mine: 'By you', all: 'Everyone’s' },
  },
} satisfies {
  [Key in keyof WidgetFilters]?: {
    name: string;
    labels: Record<WidgetFilters[Key] & string, string>;
  };
};

function trigger(name: string, text: string | undefined): ReactElement {
  return (
    <Button size="sm" variant="ghost" aria-label={`${name}: ${text}`} className="gap-0.5 px-1.5">
      <bdi className="max-w-28 truncate">{text}</bdi>
      <ChevronDown size={12} />
    </Button>
  );
}

interface WidgetFiltersProps {
  widget: WidgetKey;
  filters: WidgetFilters;
  onChange(change: Partial<WidgetFilters>): void;
}

export function WidgetFilterPickers({
  widget,
  filters,
  onChange,
}: WidgetFiltersProps): ReactElement {
  const projects = useJoinedProjects().map(({ id, name }) => ({ value: id, label: name }));
  const chosen = projects.filter(({ value }) => filters.project_ids.includes(value));
  const count = filters.project_ids.length;
  const where =
    count === 0
      ? 'All projects'
      : count === 1 && chosen[0]
        ? chosen[0].label
        : countOf(count, 'project');
  return (
    <>
      {WIDGETS[widget].filters.map((key) => {
        const { name, labels } = CHOICES[key];
        const options = Object.entries(labels).map(([value, label]) => ({ value, label }));
        return (
          <Picker<string>
            key={key}
            label={name}
            align="end"
            options={options}
            value={filters[key]}
            onChange={(value) => onChange({ [key]: value })}
            trigger={trigger(name, options.find(({ value }) => value === filters[key])?.label)}
          />
        );
      })}
      {(projects.length > 1 || count > 0) && (
        <Picker
          multiple
          label="Projects"
          align="end"
          options={projects}
          value={chosen.map(({ value }) => value)}
          onChange={(project_ids) => onChange({ project_ids })}
          trigger={trigger('Projects', where)}
        />
      )}
    </>
  );
}
