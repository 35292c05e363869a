import { Issue, issueKey, type Project } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { ChevronsRight, Maximize2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { IconButton } from '../../../ui/icon-button';
import { PanelHeader } from '../../../ui/panel-header';
import { ISSUE_ROUTE } from '../use-issue-actions';
import { IssueOrigin, IssueProperties, IssueText } from './issue-detail';
import { IssueHeaderActions } from './issue-header-actions';
import { MissingIssue } from './missing-issue';

interface PeekPanelProps {
  project: Project;
  issueId: string;
  canEdit: boolean;
  onFocus: () => void;
  onClose: () => void;
}

/** An issue beside the list. Where there is no room for both, it covers the list. */
export function PeekPanel({
  project,
  issueId,
  canEdit,
  onFocus,
  onClose,
}: PeekPanelProps): ReactElement {
  const row = useRow(Issue, issueId);
  const issue = row?.project_id === project.id ? row : undefined;
  const params = { slug: useSession().slug, projectId: project.id, issueId };
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);

  const actions = issue && (
    <>
      <div ref={setStatusSlot} />
      <IssueHeaderActions issue={issue} canEdit={canEdit} onDeleted={onClose} />
    </>
  );
  return (
    <section
      aria-label="Issue preview"
      data-detail-of={issueId}
      onFocus={onFocus}
      className="absolute inset-0 z-20 flex shrink-0 animate-appear flex-col bg-surface lg:static lg:w-[min(31.25rem,50%)] lg:border-s"
    >
      <PanelHeader actions={actions} className="ps-2.5 pe-2.5">
        <IconButton label="Close the preview" shortcut="Esc" onClick={onClose}>
          <ChevronsRight />
        </IconButton>
        {issue && (
          <>
            <IconButton asChild label="Open the full page" shortcut="Enter" className="-ms-2">
              <Link to={ISSUE_ROUTE} params={params}>
                <Maximize2 size={13} />
              </Link>
            </IconButton>
            <h2 className="truncate text-second">{issueKey(project, issue)}</h2>
          </>
        )}
      </PanelHeader>
      {issue ? (
        <div key={issue.id} className="flex min-h-0 flex-1 flex-col overflow-y-auto">
          <div className="min-h-28 overflow-y-auto px-6 pt-5 pb-4">
            <IssueText issue={issue} canEdit={canEdit} statusSlot={statusSlot} />
          </div>
          <div className="mx-6 border-y py-2">
            <IssueProperties issue={issue} canEdit={canEdit} />
          </div>
          <div className="px-6 py-4">
            <IssueOrigin issue={issue} />
          </div>
        </div>
      ) : (
        <MissingIssue projectId={project.id} action={<Button onClick={onClose}>Close</Button>} />
      )}
    </section>
  );
}
