import type { Project } from '@slipway/shared-types';
import type { KeyboardEvent, ReactElement } from 'react';
import { useToday } from '../../../data/use-today';
import { shortcutOf } from '../../../ui/commands';
import {
  adjust,
  lengthText,
  type Adjustment,
  type DateRange,
} from '../../../ui/timeline/date-range';
import { Timeline } from '../../../ui/timeline/timeline';
import type { TimelineRow } from '../../../ui/timeline/timeline-row';
import { ProjectIcon } from '../project-icon';
import { MembersOrJoin, ProjectLink } from './project-parts';
import type { ProjectListing } from './use-project-listing';

interface ProjectBar extends TimelineRow {
  project: Project;
}

/** The keys of the issue timeline. They act on the row that has the focus. */
const NUDGES: Record<string, Adjustment> = {
  'Shift ArrowLeft': { grip: 'move', days: -1 },
  'Shift ArrowRight': { grip: 'move', days: 1 },
  'Mod Shift ArrowLeft': { grip: 'start', days: -1 },
  'Mod Shift ArrowRight': { grip: 'start', days: 1 },
  'Alt Shift ArrowLeft': { grip: 'end', days: -1 },
  'Alt Shift ArrowRight': { grip: 'end', days: 1 },
};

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

  function nudge(event: KeyboardEvent, id: string): void {
    const change = NUDGES[shortcutOf(event.nativeEvent)];
    if (!change) return;
    event.preventDefault();
    setDates(id, (range) =>
      range.start || range.end ? adjust(range, change) : { start: today, end: today },
    );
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
      rowAttributes={({ id }) => ({ onKeyDown: (event) => nudge(event, id) })}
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
