import { callOf, restoreIssue, TRASH_DAYS, type Issue, type Trash } from '@slipway/shared-types';
import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../../data/use-perform';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { useCanWorkIn } from '../../projects/use-can-work';
import { useIssueActions } from '../use-issue-actions';

export function DeletedIssue({ trash, action }: { trash: Trash; action: ReactNode }): ReactElement {
  const { perform } = usePerform();
  const name = useIssueActions().nameOf(trash.row as Issue);
  const restore = (): boolean =>
    perform(callOf(restoreIssue, { id: trash.id }), { label: `${name} restored` });
  return (
    <EmptyState
      icon={<Trash2 />}
      title="This issue was deleted"
      text={`${name} stays in the trash for ${TRASH_DAYS} days, with its comments and history.`}
      action={
        <div className="flex gap-2">
          {useCanWorkIn((trash.row as Issue).project_id) && (
            <Button variant="primary" onClick={restore}>
              Restore
            </Button>
          )}
          {action}
        </div>
      }
    />
  );
}
