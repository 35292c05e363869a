import type { Module } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { KeyboardEvent, ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useToday } from '../../data/use-today';
import { adjust, type DateRange } from '../../ui/timeline/date-range';
import { nudged } from '../../ui/timeline/nudge';
import { Timeline } from '../../ui/timeline/timeline';
import type { TimelineRow } from '../../ui/timeline/timeline-row';
import { percentOf } from '../planning/plan-progress';
import { MODULES } from './module-kit';
import type { ModuleListing } from './module-listing';
import { ModuleProperty } from './module-property';
import { countsIn } from './module-search';
import { isClosed, isOverdue } from './module-status';

type ModuleBar = TimelineRow & { module: Module };

export function ModuleTimeline({ listing }: { listing: ModuleListing }): ReactElement {
  const { modules, counts, actions, search, choose } = listing;
  const { slug } = useSession();
  const today = useToday();
  const rows = modules.map((module): ModuleBar => {
    const { id, name, start_date: start, target_date: end } = module;
    const openTone = isOverdue(module, today) ? 'late' : undefined;
    const tone = isClosed(module) ? 'done' : openTone;
    return { module, id, name, start, end, tone, isEditable: actions !== undefined };
  });

  function reschedule(id: string, datesOf: (range: DateRange) => DateRange | undefined): boolean {
    const row = rows.find((other) => other.id === id);
    const dates = row && datesOf(row);
    if (!dates || !actions) return false;
    actions.editOf(row.module)({ start_date: dates.start, target_date: dates.end });
    return true;
  }

  function nudge(event: KeyboardEvent, id: string): void {
    // Keys that are typed into a row's picker bubble here too.
    if (!event.currentTarget.contains(event.target as Node)) return;
    if (reschedule(id, (range) => nudged(event, range, today))) event.preventDefault();
  }

  return (
    <Timeline
      label="Modules"
      count={rows.length}
      rowAt={(index) => rows[index]}
      today={today}
      zoom={search.zoom ?? 'week'}
      onZoom={(zoom) => choose({ zoom })}
      onChange={(change) => reschedule(change.id, (range) => adjust(range, change))}
      onSchedule={(id, range) => reschedule(id, () => range)}
      rowAttributes={({ id }) => ({ onKeyDown: (event) => nudge(event, id) })}
      renderLabel={({ module, tone }) => (
        <div className="flex h-full items-center gap-1 px-3">
          <ModuleProperty
            name="status"
            module={module}
            onEdit={actions?.editOf(module)}
            look="icon"
          />
          <Link
            {...MODULES.link(slug, module)}
            className="me-auto truncate font-medium hover:underline"
          >
            <bdi>{module.name}</bdi>
          </Link>
          <span className="shrink-0 text-sm text-second @max-3xs:sr-only">
            {tone === 'late' && <span className="text-danger">Overdue </span>}
            {counts && `${percentOf(countsIn(counts, module))}%`}
          </span>
        </div>
      )}
      renderBar={({ name }) => <bdi aria-hidden>{name}</bdi>}
    />
  );
}
