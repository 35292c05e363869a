import { can, switchedOff, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { ScreenHeader } from '../workspaces/screen-header';

export function CyclesOff({ project }: { project: Project }): ReactElement {
  const params = { slug: useSession().slug, projectId: project.id, section: 'features' };
  const settings = can.manageProject(useRights(), project.id) && (
    <Button asChild>
      <Link to="/$slug/projects/$projectId/settings/$section" params={params}>
        Open the project’s features
      </Link>
    </Button>
  );
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={[project.name, 'Cycles']} />
      <EmptyState icon={<RefreshCw />} title={switchedOff('cycle_view')} action={settings} />
    </div>
  );
}
