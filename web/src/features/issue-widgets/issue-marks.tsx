import { issueKey, Project, State, type Issue } from '@slipway/shared-types';
import clsx from 'clsx';
import { UserRound } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { formatDate } from '../../ui/calendar-date';
import { Chip } from '../../ui/chip';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { PROPERTIES, type Property } from '../issues/properties/properties';
import { PropertyButton } from '../issues/properties/property-button';
import { usePropertyFacts } from '../issues/properties/use-property-facts';
import { useIssueActions } from '../issues/use-issue-actions';
import { MemberAvatars } from '../members/member-avatar';
import { useCanWorkIn } from '../projects/use-can-work';
import { StateIcon } from '../states/state-icon';

const ICON_BUTTON = '-mx-1 size-6 shrink-0 justify-center rounded-md enabled:hover:bg-line';

export function IssueStateIcon({ issue }: { issue: Issue }): ReactElement | undefined {
  const state = useRow(State, issue.state_id);
  return state && <StateIcon state={state} />;
}

export function IssueKey({ issue }: { issue: Issue }): ReactElement {
  const project = useRow(Project, issue.project_id);
  return (
    <span className="shrink-0 text-sm whitespace-nowrap text-third">
      {project && issueKey(project, issue)}
    </span>
  );
}

/** An issue's key and title, which open it. */
export function IssueTitleLink({ issue }: { issue: Issue }): ReactElement {
  const actions = useIssueActions();
  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    actions.open(issue);
  }
  return (
    <a
      href={actions.urlOf(issue)}
      onClick={open}
      title={issue.name}
      className="flex min-w-0 flex-1 items-baseline gap-2 rounded-xs py-1"
    >
      <IssueKey issue={issue} />{' '}
      <bdi className={clsx('truncate normal-nums', issue.archived_at && 'text-third')}>
        {issue.name}
      </bdi>
      {issue.archived_at && <span className="shrink-0 text-sm text-third">Archived</span>}
    </a>
  );
}

/** The inside of a row that stands for another issue, with its properties editable in place. */
export function IssueLine({ issue }: { issue: Issue }): ReactElement {
  const canEdit = useCanWorkIn(issue.project_id) && !issue.archived_at;
  const { state, text, isOverdue } = usePropertyFacts(issue);
  const DueIcon = PROPERTIES.target_date.icon;
  const button = (property: Property, className: string, value?: ReactElement): ReactElement => (
    <PropertyButton
      issueId={issue.id}
      property={property}
      label={PROPERTIES[property].label}
      text={text[property] || 'None'}
      canEdit={canEdit}
      className={className}
    >
      {value}
    </PropertyButton>
  );
  return (
    <>
      {button('state_id', ICON_BUTTON, state && <StateIcon state={state} />)}
      <IssueTitleLink issue={issue} />
      {issue.target_date &&
        button(
          'target_date',
          'shrink-0 rounded-full @max-md:hidden',
          <Chip icon={<DueIcon />} tone={isOverdue ? 'danger' : 'neutral'}>
            {formatDate(issue.target_date)}
          </Chip>,
        )}
      {button('priority', ICON_BUTTON, <PriorityIcon priority={issue.priority} />)}
      {(canEdit || text.assignee_ids) &&
        button(
          'assignee_ids',
          'h-6 min-w-6 shrink-0 justify-center rounded-full text-third',
          text.assignee_ids ? (
            <MemberAvatars userIds={issue.assignee_ids} max={2} />
          ) : (
            <UserRound />
          ),
        )}
    </>
  );
}
