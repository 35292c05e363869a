import { PRIVATE_VIEW, viewName, type View } from '@slipway/shared-types';
import { Ellipsis, EyeOff, Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '../../ui/chip';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { CommandItems, type IssueCommand } from '../issues/issue-commands';
import { PublishedMark } from '../publishing/published-mark';

/** A view's marks, and its menu. */
export function ViewMenu({
  view,
  commands,
  children,
}: {
  view: View;
  commands: IssueCommand[];
  /** Goes between the two. */
  children?: ReactNode;
}): ReactElement {
  const trigger = (
    <IconButton label={`Actions for ${viewName(view)}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <>
      {view.access === PRIVATE_VIEW && (
        <Chip icon={<EyeOff />} className="shrink-0 max-sm:hidden">
          Private
        </Chip>
      )}
      {view.is_locked && (
        <Chip icon={<Lock />} className="shrink-0 max-sm:hidden">
          Locked
        </Chip>
      )}
      <PublishedMark kind="view" id={view.id} />
      {children}
      <Menu align="end" trigger={trigger}>
        <CommandItems sections={[commands]} />
      </Menu>
    </>
  );
}
