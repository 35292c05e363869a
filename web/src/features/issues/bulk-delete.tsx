import { Issue, Project } from '@slipway/shared-types';
import { useParams } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { ChooseIssuesDialog } from '../issue-widgets/choose-issues-dialog';
import { useCanWorkIn } from '../projects/use-can-work';
import { useIssueActions } from './use-issue-actions';

/** Mount it once per workspace. It offers its command on every screen of a project. */
export function BulkDeleteHost(): ReactElement | null {
  const { replica } = useSession().client;
  const actions = useIssueActions();
  const projectId = useParams({ strict: false, select: (params) => params.projectId });
  const [openFor, setOpenFor] = useState<string>();
  const project = useRow(Project, openFor);
  const command = { label: 'Bulk delete issues…', icon: Trash2, run: () => setOpenFor(projectId) };
  useCommands(useCanWorkIn(projectId) ? [command] : []);
  if (!project) return null;

  /** Those that someone else has deleted meanwhile need no deleting. */
  function remove(ids: string[]): boolean {
    const issues = ids.flatMap((id) => replica.get(Issue, id) ?? []);
    return issues.length === 0 || actions.remove(issues);
  }
  return (
    <ChooseIssuesDialog
      title={`Delete issues of ${project.name}`}
      verb="Delete"
      isDangerous
      project={project}
      onChoose={remove}
      onClose={() => setOpenFor(undefined)}
    />
  );
}
