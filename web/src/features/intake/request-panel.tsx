import {
  ACCEPTED,
  callOf,
  can,
  Issue,
  LIMITS,
  OPEN_STATUSES,
  SNOOZED,
  statusOfRequest,
  updateRequest,
  type IntakeRequest,
} from '@slipway/shared-types';
import { ArrowLeft, Ellipsis } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EditableText } from '../../ui/editable-text';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { PanelHeader } from '../../ui/panel-header';
import { TimeAgo } from '../../ui/time-ago';
import { LikelyDuplicates } from '../duplicates/likely-duplicates';
import { formatMoment } from '../inbox/use-entry-actions';
import { IssueStateIcon, IssueTitleLink } from '../issue-widgets/issue-marks';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { RequestDescription } from './request-description';
import { StatusChip, useMinute, useRequester } from './request-marks';
import { RequestProperties } from './request-properties';

const OUTCOME_CLASS = 'flex min-h-row items-center gap-2 rounded-lg border bg-app px-3';

function Outcome({ request }: { request: IntakeRequest }): ReactNode {
  const { issue_id, duplicate_to, snoozed_till } = request;
  const issue = useRow(Issue, issue_id ?? duplicate_to);
  if (statusOfRequest(request, useMinute()) === SNOOZED && snoozed_till) {
    return <p className={OUTCOME_CLASS}>Snoozed until {formatMoment(snoozed_till)}</p>;
  }
  if (!issue_id && !duplicate_to) return null;
  return (
    <p className={OUTCOME_CLASS}>
      <span className="shrink-0 text-second">{issue_id ? 'Accepted as' : 'A duplicate of'}</span>
      {issue && <IssueStateIcon issue={issue} />}
      {issue ? <IssueTitleLink issue={issue} /> : 'an issue that is not available'}
    </p>
  );
}

interface RequestPanelProps {
  request: IntakeRequest;
  commands: IssueCommand[];
  onDuplicateOf(issueId: string): void;
  onClose(): void;
}

/** Beside the list. Where there is no room for both, it covers the list. */
export function RequestPanel({
  request,
  commands,
  onDuplicateOf,
  onClose,
}: RequestPanelProps): ReactElement {
  const { id, status, source, requester_name, requester_email } = request;
  const { perform, submit } = usePerform();
  const isOpen = OPEN_STATUSES.includes(status);
  const rights = useRights();
  const isEditable = can.editRequest(rights, { ...request, isOpen }) && status !== ACCEPTED;
  const requester = useRequester(request);

  const actions = (
    <>
      {commands.map(
        ({ brief, icon: Icon, shortcuts, run }, index) =>
          brief && (
            <Button
              key={brief}
              size="sm"
              variant={isOpen && index === 0 ? 'primary' : 'secondary'}
              icon={Icon && <Icon className="max-sm:hidden" />}
              shortcut={shortcuts?.[0]}
              onClick={run}
            >
              {brief}
            </Button>
          ),
      )}
      {commands.length > 0 && (
        <Menu
          align="end"
          trigger={
            <IconButton label="Request actions">
              <Ellipsis />
            </IconButton>
          }
        >
          <CommandItems sections={[commands]} />
        </Menu>
      )}
    </>
  );
  return (
    <section
      aria-label="Request"
      className="absolute inset-0 z-20 flex min-w-0 flex-1 flex-col bg-surface lg:static"
    >
      <PanelHeader actions={actions} className="pe-2.5">
        <IconButton
          label="Back to the list"
          shortcut="Esc"
          className="-ms-1.5 lg:hidden"
          onClick={onClose}
        >
          <ArrowLeft />
        </IconButton>
        <h2 className="shrink-0 text-second">Request {request.sequence_id || '…'}</h2>
        <StatusChip request={request} />
      </PanelHeader>
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto flex max-w-184 flex-col gap-4 px-4 pt-6 pb-16 sm:px-8">
          <Outcome request={request} />
          <div className="flex flex-col gap-1">
            <EditableText
              recordId={id}
              label="Request title"
              required
              maxLength={LIMITS.name}
              readOnly={!isEditable}
              value={request.name}
              onSave={(name) =>
                submit(callOf(updateRequest, { id, patch: { name } }), { label: 'Request renamed' })
              }
              className="text-title font-semibold normal-nums"
            />
            <p className="text-second wrap-anywhere">
              From <bdi>{requester}</bdi>
              {requester_name && requester_email && ` (${requester_email})`}
              {source === 'FORM' && ', by the public form'} · <TimeAgo time={request.created_at} />
            </p>
          </div>
          <RequestProperties
            projectId={request.project_id}
            values={request}
            isEditable={isEditable}
            onChange={(patch) =>
              perform(callOf(updateRequest, { id, patch }), { label: 'Request changed' })
            }
          />
          {isOpen && (
            <LikelyDuplicates
              {...request}
              actionFor={(duplicate) =>
                can.editProjectWork(rights, request.project_id) && (
                  <Button size="sm" onClick={() => onDuplicateOf(duplicate.id)}>
                    Duplicate of this
                  </Button>
                )
              }
            />
          )}
          <RequestDescription request={request} isEditable={isEditable} />
        </div>
      </div>
    </section>
  );
}
