import type { PublicIssue } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { today } from '../../../ui/calendar-date';
import { Timeline } from '../../../ui/timeline/timeline';
import type { TimelineRow } from '../../../ui/timeline/timeline-row';
import { IssueKey, IssueLink, IssueState, type LayoutProps } from './issue-parts';

/** No row is editable, so the chart never asks for a change. */
const unchanged = (): void => undefined;

export function PublicTimeline({ issues, ...rest }: LayoutProps): ReactElement {
  const [zoom, setZoom] = useState(rest.board.display_filters.zoom ?? 'week');
  function rowAt(index: number): (TimelineRow & { issue: PublicIssue }) | undefined {
    const issue = issues[index];
    if (!issue) return undefined;
    const { id, name, start_date: start, target_date: end, completed_at } = issue;
    return {
      issue,
      id,
      name,
      start,
      end,
      isEditable: false,
      tone: completed_at ? 'done' : undefined,
    };
  }
  return (
    <Timeline
      label="Issues"
      count={issues.length}
      rowAt={rowAt}
      today={today()}
      zoom={zoom}
      onZoom={setZoom}
      onChange={unchanged}
      onSchedule={unchanged}
      renderLabel={({ issue }) => (
        <div className="relative flex h-full items-center gap-2 ps-4 pe-3">
          <IssueState issue={issue} {...rest} />
          <span className="flex shrink-0 @max-3xs:hidden">
            <IssueKey issue={issue} {...rest} />
          </span>
          <IssueLink issue={issue} {...rest} className="truncate" />
        </div>
      )}
      renderBar={({ name }) => <bdi aria-hidden>{name}</bdi>}
    />
  );
}
