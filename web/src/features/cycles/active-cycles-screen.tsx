import { Cycle, statusOfCycle, todayIn } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useNow } from '../../data/use-now';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { FieldEditor } from '../issues/properties/field-editor';
import { ProjectIcon } from '../projects/project-icon';
import { useActiveProjects } from '../projects/use-projects';
import { ScreenHeader } from '../workspaces/screen-header';
import { ActiveCycle } from './active-cycle';
import { cyclesLink } from './cycle-links';

/** Each cycle loads its project's issues and draws a chart. */
const PAGE = 10;

/** The running cycle of each of the user's projects. */
export function ActiveCyclesScreen(): ReactElement {
  const { slug } = useSession();
  const now = useNow();
  const cycles = useRows(Cycle, { archived_at: null, ended_at: null });
  const projects = useActiveProjects().filter((project) => project.cycle_view);
  const [count, setCount] = useState(PAGE);
  const running = projects.flatMap((project) => {
    const today = todayIn(project.timezone, now);
    return cycles
      .filter(
        (cycle) => cycle.project_id === project.id && statusOfCycle(cycle, today) === 'current',
      )
      .map((cycle) => ({ project, cycle }));
  });
  const [first] = projects;

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={['Active cycles']} count={running.length} />
      {running.length === 0 ? (
        <EmptyState
          icon={<RefreshCw />}
          title="No cycle is running"
          text="The running cycle of each of your projects shows here."
          action={
            first && (
              <Button asChild>
                <Link {...cyclesLink(slug, first.id)}>Go to a project’s cycles</Link>
              </Button>
            )
          }
        />
      ) : (
        <div className="flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4">
          {running.slice(0, count).map(({ project, cycle }) => (
            <ActiveCycle
              key={cycle.id}
              cycle={cycle}
              lead={
                <Link
                  {...cyclesLink(slug, project.id)}
                  className="flex min-w-0 items-center gap-2 py-0.5 text-second hover:text-main"
                >
                  <ProjectIcon project={project} />
                  <bdi className="truncate">{project.name}</bdi>
                </Link>
              }
            />
          ))}
          {running.length > count && (
            <Button onClick={() => setCount(count + PAGE)}>Show more</Button>
          )}
        </div>
      )}
      <FieldEditor />
    </div>
  );
}
