import {
  callOf,
  can,
  deletePageComment,
  Member,
  pagePath,
  updatePageComment,
  type Page,
  type PageComment,
} from '@slipway/shared-types';
import { Ellipsis, Link2, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { copyLink } from '../../ui/copy-link';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { formatInstant } from '../../ui/locale';
import { TimeAgo } from '../../ui/time-ago';
import { CommentText, WithEditor } from '../comments/lazy-text';
import { MemberAvatar, UNKNOWN_MEMBER } from '../members/member-avatar';
import { DraftEditor } from './draft-editor';
import type { Draft, Drafts } from './drafts';

interface ThreadCommentProps {
  page: Page;
  comment: PageComment;
  drafts: Drafts;
  edit: Draft | undefined;
  onEdit(): void;
  onEdited(): void;
  /** What can be done to the whole thread, beside its first comment. */
  action?: ReactNode;
}

export function ThreadComment(props: ThreadCommentProps): ReactElement {
  const { page, comment, drafts, edit, action } = props;
  const { id, edited_at } = comment;
  const { slug } = useSession();
  const rights = useRights();
  const { perform, submit } = usePerform();
  const author = useRow(Member, comment.actor)?.display_name ?? UNKNOWN_MEMBER;
  // An edit that was left unsaved opens again, without taking the focus.
  const [isAsked, setAsked] = useState(false);

  if (comment.is_deleted) {
    return (
      <div className="flex h-6.5 items-center justify-between text-third">
        This comment was deleted.
        <div className="-me-1.5 flex">{action}</div>
      </div>
    );
  }

  function startEditing(): void {
    setAsked(true);
    props.onEdit();
  }

  function save(comment_html: string): void {
    submit(callOf(updatePageComment, { id, patch: { comment_html } }), { label: 'Comment edited' });
  }

  function remove(): void {
    perform(callOf(deletePageComment, { id }), { label: 'Comment deleted', announce: true });
  }

  const link = absoluteUrl(`${pagePath(slug, page)}?thread=${id}`);
  const menu = !edit && (
    <Menu
      align="end"
      trigger={
        <IconButton
          label="Comment actions"
          className="group-hover/comment:opacity-100! focus-visible:opacity-100! aria-expanded:opacity-100! pointer-fine:opacity-0"
        >
          <Ellipsis />
        </IconButton>
      }
    >
      <MenuItem icon={<Link2 />} onSelect={() => void copyLink(link)}>
        Copy link
      </MenuItem>
      {!page.archived_at && can.editComment(rights, comment) && (
        <MenuItem icon={<Pencil />} onSelect={startEditing}>
          Edit comment
        </MenuItem>
      )}
      {!page.archived_at && can.deleteComment(rights, comment) && (
        <MenuItem icon={<Trash2 />} danger onSelect={remove}>
          Delete comment
        </MenuItem>
      )}
    </Menu>
  );

  return (
    <article aria-label={`Comment by ${author}`} className="group/comment flex flex-col gap-0.5">
      <div className="flex h-6.5 items-center gap-1.5 text-sm whitespace-nowrap text-third">
        <MemberAvatar userId={comment.actor} decorative />
        <bdi className="truncate text-base font-medium text-main">{author}</bdi>
        {comment.seq > 0 ? <TimeAgo time={comment.created_at} /> : <span>Waiting to send</span>}
        {edited_at && <span title={formatInstant(edited_at)}>· edited</span>}
        <div className="ms-auto -me-1.5 flex">
          {menu}
          {action}
        </div>
      </div>
      {edit ? (
        <DraftEditor
          page={page}
          draft={edit}
          drafts={drafts}
          label="Edit comment"
          sendLabel="Save"
          takesFocus={isAsked}
          onSend={save}
          onDone={props.onEdited}
        />
      ) : (
        <WithEditor standIn={<p className="text-doc wrap-anywhere">{comment.comment_stripped}</p>}>
          <CommentText html={comment.comment_html} />
        </WithEditor>
      )}
    </article>
  );
}
