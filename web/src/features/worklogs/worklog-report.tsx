import { can, durationText, Member, type WorklogAnswer } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Clock, Folder, UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useRights, useRows } from '../../data/use-rows';
import { dayOf, formatLongDate } from '../../ui/calendar-date';
import { countOf } from '../../ui/count-of';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { userTimeZone } from '../../ui/locale';
import { Pager } from '../../ui/pager';
import { SettingsSection } from '../../ui/settings-section';
import { PersonName } from '../activity/names';
import { ISSUE_ROUTE } from '../issues/use-issue-actions';
import { ChoiceFilter, DayFilter } from '../planning/plan-filters';
import { useJoinedProjects } from '../projects/use-projects';
import { WorklogDownloads } from './worklog-downloads';

const PER_PAGE = 10;

interface Report {
  results: WorklogAnswer[];
  total_count: number;
  total_pages: number;
  total_duration: number;
}

type Filter = 'project' | 'logged_by' | 'created_at';

function ReportLine({ worklog }: { worklog: WorklogAnswer }): ReactElement {
  const { slug } = useSession();
  const { project_id: projectId, issue_detail: issue, description } = worklog;
  return (
    <li className="flex items-center gap-3 px-4 py-2">
      <div className="min-w-0 flex-1 *:truncate">
        {issue ? (
          <Link
            to={ISSUE_ROUTE}
            params={{ slug, projectId, issueId: issue.id }}
            className="block hover:underline"
          >
            <span className="text-second">{issue.key}</span> <bdi>{issue.name}</bdi>
          </Link>
        ) : (
          <p className="text-second">Deleted issue</p>
        )}
        <p className="text-sm text-second">
          <PersonName id={worklog.logged_by} /> · {formatLongDate(dayOf(worklog.created_at))}
          {description && <bdi> · {description}</bdi>}
        </p>
      </div>
      <span className="shrink-0 font-medium">{durationText(worklog.duration)}</span>
    </li>
  );
}

export function WorklogReport(): ReactElement {
  const rights = useRights();
  const projects = useJoinedProjects().filter(({ id }) => can.editProjectWork(rights, id));
  const people = useRows(Member).filter((member) => !member.is_bot);
  const [chosen, setChosen] = useState<Partial<Record<Filter, string>>>({});
  const [page, setPage] = useState(0);
  const given = Object.entries(chosen).filter(([, value]) => value);
  const filters = { ...Object.fromEntries(given), time_zone: userTimeZone() };
  const query = new URLSearchParams({ ...filters, cursor: `${PER_PAGE}:${page}:0` });
  const report = useAnswer<Report>(`${workspacePath(useSession().slug)}/worklogs/?${query}`);
  const filter = (name: Filter): { value: string | undefined; onChange(value?: string): void } => ({
    value: chosen[name],
    onChange(value) {
      setChosen({ ...chosen, [name]: value });
      setPage(0);
    },
  });

  function content({ results, total_count, total_pages, total_duration }: Report): ReactElement {
    if (total_count === 0) {
      const text =
        'Switch time tracking on under a project’s Features, then log time on its issues.';
      return (
        <EmptyState
          icon={<Clock />}
          {...(given.length > 0
            ? { title: 'No worklog matches' }
            : { title: 'No time logged yet', text })}
        />
      );
    }
    return (
      <>
        <p role="status" className="flex justify-between px-4 py-2 font-medium">
          {countOf(total_count, 'worklog')} <span>{durationText(total_duration)}</span>
        </p>
        <ul aria-label="Worklogs" className="divide-y">
          {results.map((worklog) => (
            <ReportLine key={worklog.id} worklog={worklog} />
          ))}
        </ul>
        <Pager label="Pages of worklogs" page={page} pages={total_pages} onPage={setPage} />
      </>
    );
  }

  return (
    <>
      <SettingsSection
        title="Worklogs"
        description="The time logged in the projects that you have joined."
      >
        <div role="group" aria-label="Filters" className="flex flex-wrap gap-1 p-2">
          <ChoiceFilter
            label="Project"
            icon={<Folder />}
            options={projects.map(({ id, name }) => ({ value: id, label: name }))}
            {...filter('project')}
          />
          <ChoiceFilter
            label="Person"
            icon={<UserRound />}
            options={people.map(({ id, display_name }) => ({ value: id, label: display_name }))}
            {...filter('logged_by')}
          />
          <DayFilter label="Date" field="created_at" {...filter('created_at')} />
        </div>
        <Loaded query={report}>{content}</Loaded>
      </SettingsSection>
      <WorklogDownloads filters={filters} />
    </>
  );
}
