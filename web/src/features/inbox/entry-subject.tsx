import {
  can,
  canWritePage,
  Issue,
  issueKey,
  Page,
  Project,
  State,
  type Notification,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { AttachmentDropZone } from '../attachments/attachment-drop-zone';
import { DocumentEditor } from '../documents/document-editor';
import { RequestInPlace } from '../intake/request-in-place';
import { IssueBody } from '../issues/detail/issue-body';
import { IssueProperties } from '../issues/detail/issue-detail';
import { MissingIssue } from '../issues/detail/missing-issue';
import { propertyCommands, wholeIssueCommands } from '../issues/issue-commands';
import { FieldEditor } from '../issues/properties/field-editor';
import { ISSUE_ROUTE, useIssueActions } from '../issues/use-issue-actions';
import { useWorkRights } from '../members/use-work-rights';
import { pageTitle } from '../pages/page-title';
import { StateIcon } from '../states/state-icon';

interface SubjectProps {
  entry: Notification;
  statusSlot: HTMLElement | null;
}

function OpenIssue({
  issue,
  statusSlot,
}: { issue: Issue } & Pick<SubjectProps, 'statusSlot'>): ReactElement {
  const canEdit = can.editProjectWork(useWorkRights(), issue.project_id);
  const subject = { issue, canEdit, actions: useIssueActions() };
  // Here these keys are about the notification, so the issue's own commands go without them.
  const whole = wholeIssueCommands(subject).map((command) =>
    command.takesAway ? { ...command, shortcuts: [] } : command,
  );
  useCommands([...propertyCommands(subject), ...whole]);
  const properties = (
    <div className="border-y py-2">
      <IssueProperties issue={issue} canEdit={canEdit} />
    </div>
  );
  return (
    <div data-detail-of={issue.id}>
      <AttachmentDropZone issue={issue} canEdit={canEdit}>
        <IssueBody
          issue={issue}
          canEdit={canEdit}
          statusSlot={statusSlot}
          properties={properties}
        />
      </AttachmentDropZone>
      <FieldEditor />
    </div>
  );
}

function IssueLine({ id }: { id: string }): ReactNode {
  const { slug } = useSession();
  const issue = useRow(Issue, id);
  const project = useRow(Project, issue?.project_id);
  const state = useRow(State, issue?.state_id);
  if (!issue || !project) return null;
  return (
    <li className="[contain-intrinsic-size:auto_2.25rem] [content-visibility:auto]">
      <Link
        to={ISSUE_ROUTE}
        params={{ slug, projectId: project.id, issueId: id }}
        className="flex h-row items-center gap-2.5 rounded-md px-2 -outline-offset-2 hover:bg-hover"
      >
        {state && <StateIcon state={state} />}
        <span className="shrink-0 text-second">{issueKey(project, issue)}</span>
        <bdi className="truncate font-medium">{issue.name}</bdi>
      </Link>
    </li>
  );
}

/** The issue, page or request that an entry is about, to be worked on in place. */
export function EntrySubject({ entry, statusSlot }: SubjectProps): ReactNode {
  const { entity_name, entity_identifier: id, project_id } = entry;
  const [issue, page] = [useRow(Issue, id), useRow(Page, id)];
  const rights = useWorkRights();
  if (entity_name === 'issues') {
    return (
      <ul aria-label="Changed issues">
        {entry.issue_ids.map((issueId) => (
          <IssueLine key={issueId} id={issueId} />
        ))}
      </ul>
    );
  }
  if (entity_name === 'intake_request')
    return <RequestInPlace id={id} projectId={project_id ?? ''} />;
  if (issue) return <OpenIssue issue={issue} statusSlot={statusSlot} />;
  if (!page) return <MissingIssue issueId={id} projectId={project_id ?? undefined} action={null} />;
  return (
    <article className="flex flex-col gap-3">
      <h3 dir="auto" className="text-title font-semibold wrap-anywhere">
        {pageTitle(page)}
      </h3>
      <DocumentEditor
        entity={Page}
        row={page}
        canEdit={canWritePage(rights, page)}
        label="Page text"
        placeholder=""
        statusSlot={statusSlot}
      />
    </article>
  );
}
