import { can, Issue, issueKey, issueSet } from '@slipway/shared-types';
import { Link, useCanGoBack, useNavigate, useParams, useRouter } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRow } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { IssueOrigin, IssueProperties, IssueText } from './detail/issue-detail';
import { IssueHeaderActions } from './detail/issue-header-actions';
import { MissingIssue } from './detail/missing-issue';
import { propertyCommands, wholeIssueCommands } from './issue-commands';
import { FieldEditor } from './properties/field-editor';
import { ISSUES_ROUTE, useIssueActions } from './use-issue-actions';

export function IssueScreen(): ReactElement {
  const project = useCurrentProject();
  const row = useRow(Issue, useParams({ strict: false }).issueId);
  const issue = row?.project_id === project.id ? row : undefined;
  const canEdit = can.editProjectWork(useRights(), project.id);
  const actions = useIssueActions();
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);
  useSet(issueSet(project.id));

  const list = {
    to: ISSUES_ROUTE,
    params: { slug: useSession().slug, projectId: project.id },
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
    project.name,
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

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={crumbs}>
        <div ref={setStatusSlot} />
        {issue && <IssueHeaderActions issue={issue} canEdit={canEdit} onDeleted={onDeleted} />}
      </ScreenHeader>
      {issue ? (
        <div
          key={issue.id}
          data-detail-of={issue.id}
          className="flex min-h-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto"
        >
          <div className="min-w-0 lg:flex-1 lg:overflow-y-auto">
            <article className="mx-auto max-w-184 px-5 py-6 sm:px-8 lg:pt-10 lg:pb-24">
              <IssueText issue={issue} canEdit={canEdit} statusSlot={statusSlot} />
            </article>
          </div>
          <section
            aria-label="Properties"
            className="flex shrink-0 flex-col gap-4 p-5 max-lg:border-t lg:w-76 lg:overflow-y-auto lg:border-s"
          >
            <IssueProperties issue={issue} canEdit={canEdit} />
            <hr />
            <IssueOrigin issue={issue} />
          </section>
        </div>
      ) : (
        <MissingIssue projectId={project.id} action={backLink} />
      )}
      <FieldEditor />
    </div>
  );
}
