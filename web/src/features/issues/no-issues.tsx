import { can, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { CircleDot, ListFilter } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { openCreateIssue } from './create-issue';
import { searchOf } from './issue-search';
import type { ViewOptions } from './use-view-options';

interface NoIssuesProps {
  project: Project;
  options: ViewOptions;
}

export function NoIssues({ project, options }: NoIssuesProps): ReactElement {
  const rights = useRights();
  const params = { slug: useSession().slug, projectId: project.id, section: 'imports' };

  if (Object.keys(options.query.filter).length > 0) {
    return (
      <EmptyState
        icon={<ListFilter />}
        title="No issues match these filters"
        action={<Button onClick={() => options.change(searchOf({}))}>Clear filters</Button>}
      />
    );
  }

  const canEdit = can.editProjectWork(rights, project.id);
  const nextSteps = (
    <>
      <Button variant="primary" shortcut="C" onClick={openCreateIssue}>
        Create the first issue
      </Button>
      {can.manageProject(rights, project.id) && (
        <Button asChild>
          <Link to="/$slug/projects/$projectId/settings/$section" params={params}>
            Import a file
          </Link>
        </Button>
      )}
    </>
  );
  return (
    <EmptyState
      icon={<CircleDot />}
      title="No issues yet"
      text={
        canEdit
          ? 'An issue is one piece of work: a task, a bug or an idea.'
          : 'Issues will show here as the project’s members add them.'
      }
      action={canEdit && nextSteps}
    />
  );
}
