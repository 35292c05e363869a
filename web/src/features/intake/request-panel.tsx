import type { IntakeRequest } from '@slipway/shared-types';
import { ArrowLeft, Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { PanelHeader } from '../../ui/panel-header';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { RequestBody } from './request-body';
import { StatusChip } from './request-marks';
import { VerdictButtons } from './verdict-buttons';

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
  const actions = (
    <>
      <VerdictButtons request={request} commands={commands} />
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
        <div className="mx-auto max-w-184 px-4 pt-6 pb-16 sm:px-8">
          <RequestBody request={request} onDuplicateOf={onDuplicateOf} />
        </div>
      </div>
    </section>
  );
}
