import {
  callOf,
  can,
  deleteComment,
  Member,
  updateComment,
  type Comment,
} from '@slipway/shared-types';
import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { memo, useState, type ReactElement } from 'react';
import { keepUnsentComment, unsentComments } from '../../data/local-data';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { formatInstant } from '../../ui/locale';
import { TimeAgo } from '../../ui/time-ago';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import { CommentEditor, CommentText, WithEditor } from './lazy-text';
import { AddReaction, Reactions } from './reactions';

export const CommentCard = memo(function CommentCard({
  comment,
}: {
  comment: Comment;
}): ReactElement {
  const { id, issue_id, edited_at } = comment;
  const { userId } = useSession();
  const rights = useRights();
  const { perform, submit } = usePerform();
  const author = useRow(Member, comment.actor)?.display_name ?? UNKNOWN_MEMBER;
  const target = { issue_id, comment_id: id };
  // An edit that was left unsaved opens again, without taking the focus.
  const [edit, setEdit] = useState(() => {
    const html = unsentComments(userId)[id];
    return html ? { html, focusRequests: 0 } : undefined;
  });

  function stopEditing(): void {
    keepUnsentComment(userId, id, '');
    setEdit(undefined);
  }

  function save(comment_html: string): void {
    submit(callOf(updateComment, { id, patch: { comment_html } }), { label: 'Comment edited' });
    stopEditing();
  }

  function remove(): void {
    perform(callOf(deleteComment, { id }), { label: 'Comment deleted', announce: true });
  }

  const menu = (
    <Menu
      align="end"
      trigger={
        <IconButton label="Comment actions">
          <Ellipsis />
        </IconButton>
      }
    >
      {can.editComment(rights, comment) && (
        <MenuItem
          icon={<Pencil />}
          onSelect={() => setEdit({ html: comment.comment_html, focusRequests: 1 })}
        >
          Edit comment
        </MenuItem>
      )}
      <MenuItem icon={<Trash2 />} danger onSelect={remove}>
        Delete comment
      </MenuItem>
    </Menu>
  );

  return (
    <article
      aria-label={`Comment by ${author}`}
      className="group/comment my-1 flex flex-col gap-1 rounded-lg border px-3 pt-2 pb-2.5"
    >
      <div className="flex h-6.5 items-center gap-1.5 text-sm whitespace-nowrap text-third">
        <MemberAvatar userId={comment.actor} decorative />
        <bdi className="truncate text-base font-medium text-main">{author}</bdi>
        {comment.seq > 0 ? <TimeAgo time={comment.created_at} /> : <span>Waiting to send</span>}
        {edited_at && <span title={formatInstant(edited_at)}>· edited</span>}
        {!edit && (
          <div className="ms-auto -me-1.5 flex group-hover/comment:opacity-100! focus-within:opacity-100! has-aria-expanded:opacity-100! pointer-fine:opacity-0">
            <AddReaction target={target} label="React to this comment" />
            {can.deleteComment(rights, comment) && menu}
          </div>
        )}
      </div>
      <WithEditor
        focusRequests={edit?.focusRequests}
        standIn={<p className="text-doc wrap-anywhere">{comment.comment_stripped}</p>}
      >
        {edit ? (
          <CommentEditor
            projectId={comment.project_id}
            label="Edit comment"
            sendLabel="Save"
            initialHtml={edit.html}
            focusRequests={edit.focusRequests}
            onChange={(html) => keepUnsentComment(userId, id, html)}
            onSend={save}
            onCancel={stopEditing}
          />
        ) : (
          <CommentText html={comment.comment_html} />
        )}
      </WithEditor>
      <div className="mt-0.5 flex flex-wrap gap-1 empty:hidden">
        <Reactions target={target} />
      </div>
    </article>
  );
});
