import type { PublicIssue } from '@slipway/shared-types';
import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { formatLongDate, formatShortDate, today } from '../../../ui/calendar-date';
import { countOf } from '../../../ui/count-of';
import { dateOf, dayNumber, weekdayName } from '../../../ui/day-number';
import { Dialog } from '../../../ui/dialog';
import { IconButton } from '../../../ui/icon-button';
import { periodAround } from '../../issues/layouts/calendar/period';
import type { Choices } from './board-choices';
import { IssueLink, IssueState, type LayoutProps } from './issue-parts';
import { PublicRow } from './public-list';
import { WindowList } from './window-list';

const MOST_IN_A_DAY = 4;

/** By due date. A narrow screen lists the days that have issues. */
export function PublicCalendar({ issues, board, choices }: LayoutProps): ReactElement {
  const [around, setAround] = useState(() => dayNumber(today()));
  const month = periodAround(around, { layout: 'month', show_weekends: true });
  const [listed, setListed] = useState<string>();
  const byDay = new Map<string, PublicIssue[]>();
  for (const issue of issues) {
    const day = issue.target_date ?? '';
    if (!byDay.get(day)?.push(issue)) byDay.set(day, [issue]);
  }
  const undated = byDay.get('')?.length ?? 0;
  const fromList: Choices = {
    ...choices,
    set(changes) {
      setListed(undefined);
      choices.set(changes);
    },
  };

  function cell(number: number): ReactElement {
    const day = dateOf(number);
    const due = byDay.get(day) ?? [];
    return (
      <section
        key={day}
        aria-label={formatLongDate(day)}
        className={clsx(
          'flex min-w-0 flex-col gap-0.5 border-e border-b p-1.5 sm:min-h-28',
          (number < month.first || number > month.last) && 'bg-app',
          due.length === 0 && 'max-sm:hidden',
        )}
      >
        <span
          className={clsx(
            'w-fit rounded-full px-1.5 text-sm',
            day === today() ? 'bg-accent text-on-accent' : 'text-second',
          )}
        >
          <span className="max-sm:hidden">{Number(day.slice(8))}</span>
          <span className="sm:hidden">{formatShortDate(day)}</span>
        </span>
        {due.slice(0, MOST_IN_A_DAY).map((issue) => (
          <div
            key={issue.id}
            className="relative flex h-6 items-center gap-1.5 rounded-md border bg-raised px-1.5 text-sm hover:border-line-strong"
          >
            <IssueState board={board} issue={issue} />
            <IssueLink board={board} choices={choices} issue={issue} className="truncate" />
          </div>
        ))}
        {due.length > MOST_IN_A_DAY && (
          <Button size="sm" variant="ghost" onClick={() => setListed(day)}>
            {due.length - MOST_IN_A_DAY} more
          </Button>
        )}
      </section>
    );
  }

  return (
    <div className="flex min-h-0 flex-1 flex-col">
      <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-1 border-b px-4 py-1">
        <h2 className="me-auto font-semibold">{month.title}</h2>
        {undated > 0 && (
          <Button
            size="sm"
            variant="ghost"
            className="max-sm:order-last max-sm:-ms-2"
            onClick={() => setListed('')}
          >
            {countOf(undated, 'issue')} without a due date
          </Button>
        )}
        <div className="flex items-center gap-1">
          <IconButton label="Previous month" onClick={() => setAround(month.previous)}>
            <ChevronLeft />
          </IconButton>
          <Button size="sm" onClick={() => setAround(dayNumber(today()))}>
            Today
          </Button>
          <IconButton label="Next month" onClick={() => setAround(month.next)}>
            <ChevronRight />
          </IconButton>
        </div>
      </div>
      <div
        aria-hidden
        className="grid shrink-0 grid-cols-7 border-b text-sm text-second max-sm:hidden"
      >
        {month.days.slice(0, 7).map((day) => (
          <span key={day} className="px-3 py-1">
            {weekdayName(day).slice(0, 3)}
          </span>
        ))}
      </div>
      <div className="grid min-h-0 flex-1 overflow-y-auto max-sm:content-start sm:auto-rows-[minmax(max-content,1fr)] sm:grid-cols-7">
        {month.days.map(cell)}
      </div>
      {listed !== undefined && (
        <Dialog
          open
          size="lg"
          title={listed ? formatLongDate(listed) : 'No due date'}
          onOpenChange={() => setListed(undefined)}
        >
          <WindowList
            label="Issues"
            items={byDay.get(listed) ?? []}
            height={36}
            className="-mx-4 max-h-[50vh] flex-auto"
            render={(issue) => (
              <PublicRow key={issue.id} board={board} choices={fromList} issue={issue} />
            )}
          />
        </Dialog>
      )}
    </div>
  );
}
