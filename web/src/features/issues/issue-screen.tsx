import { Issue, issueKey, issueSet } from '@slipway/shared-types';
import {
  Link,
  Navigate,
  useCanGoBack,
  useNavigate,
  useParams,
  useRouter,
} from '@tanstack/react-router';
import { ArrowLeft, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { useStoredValue } from '../../ui/stored-value';
import { useHasRoom } from '../../ui/use-has-room';
import { AttachmentDropZone } from '../attachments/attachment-drop-zone';
import { useCanWorkIn } from '../projects/use-can-work';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { IssueBody } from './detail/issue-body';
import { IssueProperties } from './detail/issue-detail';
import { IssueHeaderActions } from './detail/issue-header-actions';
import { MissingIssue } from './detail/missing-issue';
import { propertyCommands, wholeIssueCommands } from './issue-commands';
import { FieldEditor } from './properties/field-editor';
import { ISSUE_ROUTE, ISSUES_ROUTE, useIssueActions } from './use-issue-actions';

export function IssueScreen(): ReactElement {
  const project = useCurrentProject();
  const { slug } = useSession();
  const issueId: string = useParams({ strict: false }).issueId ?? '';
  const row = useRow(Issue, issueId);
  const issue = row?.project_id === project.id ? row : undefined;
  const canEdit = useCanWorkIn(project.id);
  const actions = useIssueActions();
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);
  const [isCollapsed, setCollapsed] = useStoredValue<boolean>(
    'issue_detail_sidebar_collapsed',
    false,
  );
  const hasRoom = useHasRoom();
  const hasSidebar = hasRoom && !isCollapsed;
  useSet(issueSet(project.id));

  const list = {
    to: ISSUES_ROUTE,
    params: { slug, projectId: project.id },
  } as const;
  const navigate = useNavigate();
  const { history } = useRouter();
  const canGoBack = useCanGoBack();
  const onDeleted = (): void => void navigate({ ...list, replace: true });
  const goBack = (): void => (canGoBack ? history.back() : void navigate(list));

  const subject = issue && { issue, canEdit, actions, onDeleted };
  useCommands([
    ...(subject ? [...propertyCommands(subject), ...wholeIssueCommands(subject)] : []),
    { label: 'Go back', icon: ArrowLeft, shortcuts: ['Escape'], run: goBack },
  ]);

  const crumbs = [
    ...(hasRoom ? [project.name] : []),
    <Link key="issues" {...list} activeOptions={{ exact: true }}>
      Issues
    </Link>,
    issue ? issueKey(project, issue) : 'Issue',
  ];
  const backLink = (
    <Button asChild>
      <Link {...list}>Back to issues</Link>
    </Button>
  );

  // It has moved to another project.
  if (row && !issue) {
    const params = { slug, projectId: row.project_id, issueId };
    return <Navigate to={ISSUE_ROUTE} params={params} replace />;
  }

  const properties = issue && <IssueProperties issue={issue} canEdit={canEdit} />;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={crumbs}>
        <div ref={setStatusSlot} />
        {issue && <IssueHeaderActions issue={issue} canEdit={canEdit} onDeleted={onDeleted} />}
        {issue && hasRoom && (
          <IconButton
            label={isCollapsed ? 'Show the details sidebar' : 'Hide the details sidebar'}
            onClick={() => setCollapsed(!isCollapsed)}
          >
            {isCollapsed ? <PanelRightOpen /> : <PanelRightClose />}
          </IconButton>
        )}
      </ScreenHeader>
      {issue ? (
        <div key={issue.id} data-detail-of={issue.id} className="flex min-h-0 flex-1">
          <AttachmentDropZone
            issue={issue}
            canEdit={canEdit}
            className="min-w-0 flex-1 overflow-y-auto"
          >
            <div className="mx-auto max-w-184 px-4 py-6 sm:px-8 lg:pt-10 lg:pb-24">
              <IssueBody
                issue={issue}
                canEdit={canEdit}
                statusSlot={statusSlot}
                properties={
                  !hasSidebar && (
                    <section aria-label="Properties" className="border-y py-2">
                      {properties}
                    </section>
                  )
                }
              />
            </div>
          </AttachmentDropZone>
          {hasSidebar && (
            <section aria-label="Properties" className="w-76 shrink-0 overflow-y-auto border-s p-5">
              {properties}
            </section>
          )}
        </div>
      ) : (
        <MissingIssue issueId={issueId} projectId={project.id} action={backLink} />
      )}
      <FieldEditor />
    </div>
  );
}
