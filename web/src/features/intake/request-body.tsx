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
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EditableText } from '../../ui/editable-text';
import { TimeAgo } from '../../ui/time-ago';
import { LikelyDuplicates } from '../duplicates/likely-duplicates';
import { formatMoment } from '../inbox/use-entry-actions';
import { IssueStateIcon, IssueTitleLink } from '../issue-widgets/issue-marks';
import { useWorkRights } from '../members/use-work-rights';
import { RequestDescription } from './request-description';
import { useMinute, useRequester } from './request-marks';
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

interface RequestBodyProps {
  request: IntakeRequest;
  onDuplicateOf(issueId: string): void;
}

export function RequestBody({ request, onDuplicateOf }: RequestBodyProps): ReactElement {
  const { id, status, source, requester_name, requester_email } = request;
  const { perform, submit } = usePerform();
  const isOpen = OPEN_STATUSES.includes(status);
  const rights = useWorkRights();
  const isEditable = can.editRequest(rights, { ...request, isOpen }) && status !== ACCEPTED;
  const requester = useRequester(request);

  return (
    <div className="flex flex-col gap-4">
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
  );
}
