import {
  addProjectMembers,
  callOf,
  GUEST,
  LIMITS,
  MEMBER,
  type Member,
  type Role,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { PickerList } from '../../ui/picker-list';
import { memberChoices } from './member-choices';

interface AddMembersDialogProps {
  projectId: string;
  /** The workspace's people who are not in the project yet. */
  candidates: readonly Member[];
  onClose(): void;
}

export function AddMembersDialog({
  projectId,
  candidates,
  onClose,
}: AddMembersDialogProps): ReactElement {
  const { perform } = usePerform();
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const chosen = candidates.filter(({ id }) => chosenIds.includes(id));
  const guestIds = new Set(candidates.filter(({ role }) => role === GUEST).map(({ id }) => id));
  const staffIds = candidates
    .filter(({ id, is_bot, is_deactivated }) => !guestIds.has(id) && !is_bot && !is_deactivated)
    .map(({ id }) => id)
    .slice(0, LIMITS.bulk);
  const people = chosen.length === 1 ? chosen[0]?.display_name : `${chosen.length} people`;

  function add(): void {
    const roleOf = (id: string): Role => (guestIds.has(id) ? GUEST : MEMBER);
    const members = chosen.map(({ id }) => ({ member_id: id, role: roleOf(id) }));
    const call = callOf(addProjectMembers, { project_id: projectId, members });
    if (perform(call, { label: `${people} added`, announce: true })) onClose();
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="sm"
      title="Add members"
      description="The workspace’s guests join as guests, and the others as members."
    >
      <div className="flex min-h-0 flex-col rounded-lg border">
        <PickerList
          multiple
          label="People"
          options={memberChoices(candidates).map((choice) => ({
            ...choice,
            hint: guestIds.has(choice.value) ? 'Guest' : undefined,
          }))}
          emptyText={
            candidates.length === 0
              ? 'Nobody else to add. Invite people to the workspace first.'
              : undefined
          }
          value={chosenIds}
          onChange={setChosenIds}
        />
      </div>
      <DialogFooter>
        {staffIds.length > 1 && (
          <Button
            variant="ghost"
            className="me-auto"
            onClick={() => setChosenIds([...new Set([...chosenIds, ...staffIds])])}
          >
            Choose all {countOf(staffIds.length, 'member')}
          </Button>
        )}
        <Button variant="primary" disabled={chosen.length === 0} onClick={add}>
          {chosen.length === 0 ? 'Add' : `Add ${people}`}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
