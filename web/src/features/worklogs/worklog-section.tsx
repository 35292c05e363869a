import {
  callOf,
  can,
  deleteWorklog,
  durationText,
  Issue,
  levelsUnder,
  oldestFirst,
  TimeTotal,
  timeTotalSet,
  Worklog,
} from '@slipway/shared-types';
import { Clock, Pencil, Play, Square, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useChangesOf, useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { dayOf, formatDate } from '../../ui/calendar-date';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { WIDGET_ACTIONS, WIDGET_ROW, WidgetSection } from '../../ui/widget-section';
import { MemberAvatar } from '../members/member-avatar';
import { Elapsed } from './running-timers';
import { useTimers } from './use-timer';
import { WorklogDialog } from './worklog-dialog';

/** The minutes logged on all the issues under one. */
function useMinutesBelow(issue: Issue): number {
  const { replica, sets } = useSession().client;
  const set = issue.sub_issues_count > 0 ? timeTotalSet(issue.project_id) : undefined;
  useEffect(() => {
    if (set) sets.want(set);
  }, [sets, set]);
  useChangesOf(TimeTotal);
  useChangesOf(Issue);
  return levelsUnder(replica, [issue])
    .flat()
    .reduce((sum, { id }) => sum + (replica.get(TimeTotal, id)?.minutes ?? 0), 0);
}

function WorklogRow({ worklog, onEdit }: { worklog: Worklog; onEdit(): void }): ReactElement {
  const { id, logged_by, duration, description, created_at } = worklog;
  const { perform } = usePerform();
  const time = durationText(duration);
  const remove = (): boolean =>
    perform(callOf(deleteWorklog, { id }), { label: `${time} deleted`, announce: true });
  return (
    <li className={WIDGET_ROW}>
      <MemberAvatar userId={logged_by} />
      <span className="shrink-0 font-medium">{time}</span>
      <bdi title={description} className="min-w-0 flex-1 truncate text-start text-second">
        {description}
      </bdi>
      {can.editWorklog(useRights(), worklog) && (
        <span className={WIDGET_ACTIONS}>
          <IconButton label={`Edit ${time}`} onClick={onEdit}>
            <Pencil />
          </IconButton>
          <IconButton label={`Delete ${time}`} onClick={remove}>
            <Trash2 />
          </IconButton>
        </span>
      )}
      <span className="shrink-0 pe-1.5 text-sm text-second">{formatDate(dayOf(created_at))}</span>
    </li>
  );
}

/** For members of a project that tracks time. */
export function WorklogSection({ issue }: { issue: Issue }): ReactElement {
  const worklogs = useRows(Worklog, { issue_id: issue.id }).toSorted(oldestFirst);
  const own = worklogs.reduce((sum, worklog) => sum + worklog.duration, 0);
  const below = useMinutesBelow(issue);
  const timers = useTimers();
  const timer = timers.running.find((one) => one.issue_id === issue.id);
  const [editing, setEditing] = useState<{ worklog?: Worklog }>();
  const switchTimer = (): void => (timer ? timers.stop(timer) : timers.start(issue.id));
  const timerLabel = timer ? 'Stop timer' : 'Start timer';
  useCommands([
    { label: 'Log time…', icon: Clock, run: () => setEditing({}) },
    { label: timerLabel, icon: timer ? Square : Play, run: switchTimer },
  ]);

  const actions = (
    <>
      <Button
        size="sm"
        variant="ghost"
        aria-label={timerLabel}
        icon={timer ? <Square /> : <Play />}
        onClick={switchTimer}
      >
        {timer ? <Elapsed timer={timer} /> : <span className="@max-sm:hidden">{timerLabel}</span>}
      </Button>
      <Button size="sm" variant="ghost" icon={<Clock />} onClick={() => setEditing({})}>
        Log time
      </Button>
    </>
  );
  return (
    <>
      <WidgetSection title="Time" summary={durationText(own + below)} actions={actions}>
        {worklogs.map((worklog) => (
          <WorklogRow key={worklog.id} worklog={worklog} onEdit={() => setEditing({ worklog })} />
        ))}
        {below > 0 && (
          <li className="flex h-row items-center px-3 text-second">
            {durationText(below)} on sub-issues
          </li>
        )}
        {own + below === 0 && (
          <li className="flex h-row items-center px-3 text-third">No time logged yet</li>
        )}
      </WidgetSection>
      {editing && (
        <WorklogDialog issueId={issue.id} {...editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
