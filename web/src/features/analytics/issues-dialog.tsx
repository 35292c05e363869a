import { Issue } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Dialog } from '../../ui/dialog';
import { IssueStateIcon, IssueTitleLink } from '../issue-widgets/issue-marks';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { MemberAvatars } from '../members/member-avatar';

const PAGE = 100;

function IssueRow({ id }: { id: string }): ReactElement | undefined {
  const issue = useRow(Issue, id);
  return (
    issue && (
      <li className="flex h-row items-center gap-2 rounded-md px-2 hover:bg-hover">
        <IssueStateIcon issue={issue} />
        <IssueTitleLink issue={issue} />
        <PriorityIcon priority={issue.priority} />
        <MemberAvatars userIds={issue.assignee_ids} max={2} />
      </li>
    )
  );
}

interface IssuesDialogProps {
  title: string;
  issues: readonly Issue[];
  onClose(): void;
}

/** The issues behind one of a chart's numbers. */
export function IssuesDialog({ title, issues, onClose }: IssuesDialogProps): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={title}
      description={countOf(issues.length, 'issue')}
    >
      <ul className="-mx-2">
        {issues.slice(0, shown).map(({ id }) => (
          <IssueRow key={id} id={id} />
        ))}
      </ul>
      {issues.length > shown && (
        <Button className="self-center" onClick={() => setShown(shown + PAGE)}>
          Show more
        </Button>
      )}
    </Dialog>
  );
}
