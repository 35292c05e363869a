import { can } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { useProjects } from '../projects/use-projects';
import { ScreenHeader } from '../workspaces/screen-header';
import { showOverlay } from '../workspaces/shell-overlay';

/** Home, for someone who is in no project and whose widgets would all be empty. */
export function Welcome(): ReactElement {
  const { slug } = useSession();
  const canCreate = can.createProject(useRights());
  const nextStep =
    useProjects().length > 0 ? (
      <Button asChild variant="primary">
        <Link to="/$slug" params={{ slug }}>
          Browse the projects
        </Link>
      </Button>
    ) : (
      <Button variant="primary" onClick={() => showOverlay('create-project')}>
        Create the first project
      </Button>
    );
  return (
    <>
      <ScreenHeader crumbs={['Home']} />
      <EmptyState
        icon={<House />}
        title="You are in no project yet"
        text={
          canCreate
            ? 'Home shows your issues and what has happened in your projects.'
            : 'As a guest you see the projects that an admin adds you to.'
        }
        action={canCreate && nextStep}
      />
    </>
  );
}
