import { callOf, removeMember } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SettingsRow } from '../../ui/settings-section';
import { leftWorkspaces } from './left-workspaces';
import { useCurrentWorkspace } from './use-current-workspace';

export function LeaveWorkspace(): ReactElement {
  const { name } = useCurrentWorkspace();
  const { userId, slug } = useSession();
  const { submit } = usePerform();
  const [isLeaving, setLeaving] = useState(false);
  function leave(): void {
    submit(callOf(removeMember, { id: userId }), { label: 'Workspace left' });
    leftWorkspaces.set(slug, name);
  }
  return (
    <SettingsRow label="Leave workspace" description="Your past work keeps your name.">
      <Button onClick={() => setLeaving(true)}>Leave workspace</Button>
      <ConfirmDialog
        open={isLeaving}
        onOpenChange={setLeaving}
        title={`Leave ${name}?`}
        consequence="You lose access to all of its projects and are taken off their issues. Coming back takes a new invitation."
        confirmLabel="Leave"
        onConfirm={leave}
      />
    </SettingsRow>
  );
}
