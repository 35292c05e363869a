import { Issue } from '@slipway/shared-types';
import { Ellipsis, Link2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../../ui/icon-button';
import { Menu } from '../../../ui/menu';
import { AskButton } from '../../assistant/entry-points';
import { PresenceAvatars } from '../../members/presence-avatars';
import { CommandItems, wholeIssueCommands } from '../issue-commands';
import { useIssueActions } from '../use-issue-actions';
import type { IssueDetailProps } from './issue-detail';
import { SubscribeButton } from './subscribe-button';

export function IssueHeaderActions(
  props: IssueDetailProps & { onDeleted: () => void },
): ReactElement {
  const { issue, canEdit } = props;
  const actions = useIssueActions();
  return (
    <>
      <PresenceAvatars entity={Issue} row={issue} />
      <SubscribeButton issue={issue} />
      <AskButton about="issue" id={issue.id} />
      <IconButton label="Copy link" onClick={() => void actions.copyLink(issue)}>
        <Link2 />
      </IconButton>
      {canEdit && (
        <Menu
          align="end"
          trigger={
            <IconButton label="Issue actions">
              <Ellipsis />
            </IconButton>
          }
        >
          <CommandItems sections={[wholeIssueCommands({ ...props, actions })]} />
        </Menu>
      )}
    </>
  );
}
