import type { IntakeRequest } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ContextMenu } from '../../ui/context-menu';
import { MASTER_LINK_CLASS, MASTER_ROW_CLASS } from '../../ui/master-list';
import { TimeAgo } from '../../ui/time-ago';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { StatusChip, useRequester } from './request-marks';

interface RequestRowProps {
  request: IntakeRequest;
  isOpen: boolean;
  commands: IssueCommand[];
}

export function RequestRow({ request, isOpen, commands }: RequestRowProps): ReactElement {
  const requester = useRequester(request);
  return (
    <ContextMenu disabled={commands.length === 0} items={<CommandItems sections={[commands]} />}>
      <li className={MASTER_ROW_CLASS}>
        <Link
          to="."
          search={(search: object) => ({ ...search, open: request.id })}
          data-open={isOpen}
          className={MASTER_LINK_CLASS}
        >
          <PriorityIcon priority={request.priority} />
          <span className="flex min-w-0 flex-1 flex-col">
            <bdi className="truncate text-start font-medium">{request.name}</bdi>
            <span className="flex gap-1 text-sm text-second">
              <bdi className="truncate">{requester}</bdi> ·{' '}
              <TimeAgo time={request.created_at} className="shrink-0" />
            </span>
          </span>
          <StatusChip request={request} />
        </Link>
      </li>
    </ContextMenu>
  );
}
