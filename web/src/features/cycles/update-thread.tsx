import {
  callOf,
  can,
  deleteCycleUpdate,
  editCycleUpdate,
  Member,
  newId,
  postCycleUpdate,
  reactToCycleUpdate,
  type Cycle,
  type CycleUpdate,
} from '@slipway/shared-types';
import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { keepUnsentComment, unsentComments } from '../../data/local-data';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { ErrorState } from '../../ui/error-state';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { SkeletonRows } from '../../ui/skeleton';
import { TimeAgo } from '../../ui/time-ago';
import { ReactionPicker, ReactionTallies } from '../comments/reactions';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import { UpdateForm, type UpdateText } from './update-form';
import { HealthChip, useCycleUpdates } from './update-health';
import { useCanPlan } from './use-cycle-facts';

function UpdateCard({ update }: { update: CycleUpdate }): ReactElement {
  const { id, status, description } = update;
  const rights = useRights();
  const { perform, submit } = usePerform();
  const author = useRow(Member, update.actor)?.display_name ?? UNKNOWN_MEMBER;
  const [edit, setEdit] = useState<UpdateText>();

  function react(reaction: string, reacted: boolean): void {
    const label = `Reaction ${reaction} ${reacted ? 'added' : 'removed'}`;
    perform(callOf(reactToCycleUpdate, { id, reaction, reacted }), { label });
  }
  function save(patch: UpdateText): void {
    submit(callOf(editCycleUpdate, { id, patch }), { label: 'Update edited' });
    setEdit(undefined);
  }
  function remove(): void {
    perform(callOf(deleteCycleUpdate, { id }), { label: 'Update deleted', announce: true });
  }

  const menu = (
    <Menu
      align="end"
      trigger={
        <IconButton label="Update actions">
          <Ellipsis />
        </IconButton>
      }
    >
      {can.editCycleUpdate(rights, update) && (
        <MenuItem icon={<Pencil />} onSelect={() => setEdit({ status, description })}>
          Edit update
        </MenuItem>
      )}
      <MenuItem icon={<Trash2 />} danger onSelect={remove}>
        Delete update
      </MenuItem>
    </Menu>
  );

  return (
    <article
      aria-label={`Update by ${author}`}
      className="flex flex-col gap-1.5 rounded-lg border px-3 pt-2 pb-2.5"
    >
      <div className="flex h-6.5 items-center gap-1.5 text-sm whitespace-nowrap text-third">
        <MemberAvatar userId={update.actor} decorative />
        <bdi className="truncate text-base font-medium text-main">{author}</bdi>
        {update.seq > 0 ? <TimeAgo time={update.created_at} /> : <span>Waiting to send</span>}
        {update.edited_at && <span>· edited</span>}
        <div className="ms-auto -me-1.5 flex">
          <ReactionPicker label="React to this update" onReact={react} />
          {can.deleteCycleUpdate(rights, update) && menu}
        </div>
      </div>
      {edit ? (
        <UpdateForm
          label="Edit update"
          sendLabel="Save"
          value={edit}
          onChange={setEdit}
          onSend={() => save(edit)}
          onCancel={() => setEdit(undefined)}
        />
      ) : (
        <>
          <p dir="auto" className="wrap-anywhere whitespace-pre-wrap empty:hidden">
            {description}
          </p>
          <div className="flex flex-wrap items-center gap-1">
            <HealthChip health={status} />
            <ReactionTallies reactions={update.reactions} onReact={react} />
          </div>
        </>
      )}
    </article>
  );
}

/** Unsent text is kept in this browser, as a comment's is. */
function NewUpdate({ cycle }: { cycle: Cycle }): ReactElement {
  const { userId } = useSession();
  const { submit } = usePerform();
  const [text, setText] = useState<UpdateText>(() => ({
    status: 'on_track',
    description: unsentComments(userId)[cycle.id] ?? '',
  }));
  function change(next: UpdateText): void {
    keepUnsentComment(userId, cycle.id, next.description);
    setText(next);
  }
  function post(): void {
    submit(callOf(postCycleUpdate, { id: newId(), cycle_id: cycle.id, ...text }), {
      label: 'Update posted',
    });
    change({ ...text, description: '' });
  }
  return (
    <UpdateForm
      label="New update"
      sendLabel="Post update"
      value={text}
      onChange={change}
      onSend={post}
    />
  );
}

export function UpdateThread({ cycle }: { cycle: Cycle }): ReactElement {
  const { updates, set } = useCycleUpdates(cycle);
  const canPost = useCanPlan(cycle.project_id);
  function nothing(): ReactElement {
    if (set.error) return <ErrorState message={set.error} onRetry={set.retry} />;
    if (set.status === 'loading') return <SkeletonRows count={2} />;
    return <p className="py-4 text-center text-second">No updates yet.</p>;
  }
  return (
    <div className="flex flex-col gap-3">
      {canPost && <NewUpdate cycle={cycle} />}
      {updates.map((update) => (
        <UpdateCard key={update.id} update={update} />
      ))}
      {updates.length === 0 && nothing()}
    </div>
  );
}
