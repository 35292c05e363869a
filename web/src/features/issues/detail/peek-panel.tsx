import { Issue, issueKey, Project } from '@slipway/shared-types';
import { Link, useParams } from '@tanstack/react-router';
import { ChevronsRight, Maximize2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { useRow } from '../../../data/use-rows';
import { Button } from '../../../ui/button';
import { IconButton } from '../../../ui/icon-button';
import { PanelHeader } from '../../../ui/panel-header';
import { AttachmentDropZone } from '../../attachments/attachment-drop-zone';
import { useCanWorkIn } from '../../projects/use-can-work';
import { ISSUE_ROUTE } from '../use-issue-actions';
import { IssueBody } from './issue-body';
import { IssueProperties } from './issue-detail';
import { IssueHeaderActions } from './issue-header-actions';
import { MissingIssue } from './missing-issue';

interface PeekPanelProps {
  issueId: string;
  onFocus: () => void;
  onClose: () => void;
}

/** An issue beside the list. Where there is no room for both, it covers the list. */
export function PeekPanel({ issueId, onFocus, onClose }: PeekPanelProps): ReactElement {
  const issue = useRow(Issue, issueId);
  const project = useRow(Project, issue?.project_id);
  const canEdit = useCanWorkIn(issue?.project_id);
  const { slug } = useSession();
  const { projectId } = useParams({ strict: false });
  const close = <Button onClick={onClose}>Close</Button>;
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
        {issue && project && (
          <>
            <IconButton asChild label="Open the full page" shortcut="Enter" className="-ms-2">
              <Link to={ISSUE_ROUTE} params={{ slug, projectId: project.id, issueId }}>
                <Maximize2 size={13} />
              </Link>
            </IconButton>
            <h2 className="truncate text-second">{issueKey(project, issue)}</h2>
          </>
        )}
      </PanelHeader>
      {issue ? (
        <AttachmentDropZone
          key={issue.id}
          issue={issue}
          canEdit={canEdit}
          className="min-h-0 flex-1 overflow-y-auto px-6 pt-5 pb-10 max-sm:px-4"
        >
          <IssueBody
            issue={issue}
            canEdit={canEdit}
            statusSlot={statusSlot}
            properties={
              <div className="border-y py-2">
                <IssueProperties issue={issue} canEdit={canEdit} />
              </div>
            }
          />
        </AttachmentDropZone>
      ) : (
        <MissingIssue issueId={issueId} projectId={projectId} action={close} />
      )}
    </section>
  );
}
