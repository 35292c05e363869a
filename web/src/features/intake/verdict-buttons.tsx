import { OPEN_STATUSES, type IntakeRequest } from '@slipway/shared-types';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import type { IssueCommand } from '../issues/issue-commands';

export function VerdictButtons({
  request,
  commands,
}: {
  request: IntakeRequest;
  commands: IssueCommand[];
}): ReactNode {
  const isOpen = OPEN_STATUSES.includes(request.status);
  return commands.map(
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
  );
}
