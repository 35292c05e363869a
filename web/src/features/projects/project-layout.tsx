import { can, Project, REFERENCE_SET } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useRights, useRow } from '../../data/use-rows';
import { useSetState } from '../../data/use-sync-status';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { SkeletonRows } from '../../ui/skeleton';
import { NotFoundScreen } from '../workspaces/not-found';
import { ScreenHeader } from '../workspaces/screen-header';
import { FeatureGate } from './feature-gate';
import { JoinButton } from './join-button';
import { ArchivedNotice } from './project-archive';
import { ProjectIcon } from './project-icon';
import { CurrentProjectContext } from './use-current-project';

/** Lets the screens of the project in the address show, once the user has joined it. */
export function ProjectLayout(): ReactElement {
  const projectId = useParams({ strict: false, select: (params) => params.projectId });
  const project = useRow(Project, projectId);
  const rights = useRights();
  if (!project) return <MissingProject />;

  if (!can.readProject(rights, project.id)) {
    return (
      <>
        <ScreenHeader crumbs={[project.name]} />
        <EmptyState
          icon={<ProjectIcon project={project} />}
          title="Join this project to open it"
          text={project.description}
          action={
            can.joinProject(rights, project) && <JoinButton project={project} variant="primary" />
          }
        />
      </>
    );
  }
  return (
    <CurrentProjectContext value={project}>
      <ArchivedNotice project={project} />
      <FeatureGate />
    </CurrentProjectContext>
  );
}

function MissingProject(): ReactElement {
  const { status, error, retry } = useSetState(REFERENCE_SET);
  if (status === 'ready') return <NotFoundScreen />;
  return error ? <ErrorState message={error} onRetry={retry} /> : <SkeletonRows />;
}
