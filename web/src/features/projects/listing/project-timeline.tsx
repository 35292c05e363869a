import type { Project } from '@slipway/shared-types';
import type { KeyboardEvent, ReactElement } from 'react';
import { useToday } from '../../../data/use-today';
import { adjust, lengthText, type DateRange } from '../../../ui/timeline/date-range';
import { nudged } from '../../../ui/timeline/nudge';
import { Timeline } from '../../../ui/timeline/timeline';
import type { TimelineRow } from '../../../ui/timeline/timeline-row';
import { ProjectIcon } from '../project-icon';
import { MembersOrJoin, ProjectLink } from './project-parts';
import type { ProjectListing } from './use-project-listing';

interface ProjectBar extends TimelineRow {
  project: Project;
}

export function ProjectTimeline({ listing }: { listing: ProjectListing }): ReactElement {
  const today = useToday();
  const rows = listing.projects.map((project): ProjectBar => {
    const { id, name, start_date: start, end_date: end } = project;
    const group = listing.states.find((state) => state.id === project.state_id)?.group;
    // Without states nothing tells a late project from a finished one.
    const openTone = group && end && end < today ? 'late' : undefined;
    const tone = group === 'completed' || group === 'cancelled' ? 'done' : openTone;
    return { project, id, name, start, end, tone, isEditable: Boolean(listing.editOf(project)) };
  });

  function setDates(id: string, datesOf: (range: DateRange) => DateRange): void {
    const row = rows.find((other) => other.id === id);
    if (!row) return;
    const { start, end } = datesOf(row);
    listing.editOf(row.project)?.({ start_date: start, end_date: end }, 'Dates');
  }

  function nudge(event: KeyboardEvent, row: ProjectBar): void {
    const range = nudged(event, row, today);
    if (!range) return;
    event.preventDefault();
    setDates(row.id, () => range);
  }

  return (
    <Timeline
      label="Projects"
      count={rows.length}
      rowAt={(index) => rows[index]}
      today={today}
      zoom={listing.choices.zoom}
      onZoom={(zoom) => listing.choose({ zoom })}
      onChange={(change) => setDates(change.id, (range) => adjust(range, change))}
      onSchedule={(id, range) => setDates(id, () => range)}
      rowAttributes={(row) => ({ onKeyDown: (event) => nudge(event, row) })}
      renderLabel={(row) => (
        <div className="flex h-full items-center gap-2 ps-4 pe-3">
          <span className="flex text-second">
            <ProjectIcon project={row.project} />
          </span>
          <ProjectLink project={row.project} className="me-auto hover:underline" />
          <span className="shrink-0 text-sm text-second @max-3xs:sr-only">
            {row.tone === 'late' ? <span className="text-danger">Overdue</span> : lengthText(row)}
          </span>
          {!listing.members.has(row.id) && (
            <MembersOrJoin listing={listing} project={row.project} />
          )}
        </div>
      )}
      renderBar={({ name }) => <bdi aria-hidden>{name}</bdi>}
    />
  );
}
