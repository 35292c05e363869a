import { Member, type Project } from '@slipway/shared-types';
import { useMemo, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { dayOf, formatLongDate } from '../../ui/calendar-date';
import { FactList } from '../../ui/fact-list';
import { ProjectProgress, tallyByProject } from '../projects/project-progress';
import { useCurrentWorkspace } from '../workspaces/use-current-workspace';
import type { Analysis } from './use-analysis';

interface AnalyticsOverviewProps {
  projects: readonly Project[];
  analysis: Analysis;
}

/** What the workspace's charts draw on. Each project leads to its own, with the same choices. */
export function AnalyticsOverview({ projects, analysis }: AnalyticsOverviewProps): ReactElement {
  const { slug } = useSession();
  const { issues, groupOf } = analysis;
  const tallies = useMemo(() => tallyByProject(issues, groupOf), [issues, groupOf]);
  const people = useRows(Member).filter(({ is_active, is_bot }) => is_active && !is_bot);
  const facts = {
    Issues: issues.length.toLocaleString('en'),
    Projects: projects.length.toLocaleString('en'),
    People: people.length.toLocaleString('en'),
    Created: formatLongDate(dayOf(useCurrentWorkspace().created_at)),
  };
  return (
    <>
      <FactList facts={facts} />
      <section className="flex flex-col gap-1">
        <h3 className="font-medium">By project</h3>
        <p className="text-sm text-second">The issues that pass the filter, of any age.</p>
        <ul>
          {projects.map((project) => (
            <ProjectProgress
              key={project.id}
              project={project}
              tally={tallies.get(project.id)}
              link={{
                to: '/$slug/projects/$projectId/analytics',
                params: { slug, projectId: project.id },
                search: true,
              }}
            />
          ))}
        </ul>
      </section>
    </>
  );
}
