import {
  callOf,
  createPageComment,
  Member,
  newId,
  resolvePageComment,
  type Page,
} from '@slipway/shared-types';
import { Check, RotateCcw } from 'lucide-react';
import { useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { TimeAgo } from '../../ui/time-ago';
import { UNKNOWN_MEMBER } from '../members/member-avatar';
import { DraftEditor } from './draft-editor';
import type { Draft, Drafts } from './drafts';
import { ThreadComment } from './thread-comment';
import { ThreadFrame, type FrameProps } from './thread-frame';
import { quoteOf, type Thread } from './threads';

interface ThreadCardProps extends FrameProps {
  page: Page;
  thread: Thread;
  drafts: Drafts;
  /** The drafts in this thread. */
  unsent: readonly Draft[];
}

export function ThreadCard(props: ThreadCardProps): ReactElement {
  const { page, thread, drafts, unsent, ...frame } = props;
  const { id, first, replies } = thread;
  const { perform, submit } = usePerform();
  const resolver = useRow(Member, first.resolved_by)?.display_name ?? UNKNOWN_MEMBER;
  const replyButton = useRef<HTMLButtonElement>(null);
  const [isReplyAsked, setReplyAsked] = useState(false);
  const reply = unsent.find(({ kind }) => kind === 'reply');
  const isResolved = first.resolved_at !== null;

  function toggleResolved({ currentTarget }: MouseEvent): void {
    // The card is about to leave for the other tab.
    currentTarget.closest('aside')?.focus();
    drafts.dropEmpty();
    const label = isResolved ? 'Thread reopened' : 'Thread resolved';
    perform(callOf(resolvePageComment, { id, is_resolved: !isResolved }), {
      label,
      announce: true,
    });
  }

  function startReply(): void {
    setReplyAsked(true);
    drafts.keep({ kind: 'reply', id, html: '', ...quoteOf(first) });
  }

  function sendReply(comment_html: string): void {
    const args = { id: newId(), page_id: page.id, thread_id: id, comment_html };
    submit(callOf(createPageComment, args), { label: 'Reply added' });
  }

  function leaveEditor(): void {
    flushSync(() => setReplyAsked(false));
    replyButton.current?.focus();
  }

  const resolveButton = !page.archived_at && (
    <IconButton label={isResolved ? 'Reopen thread' : 'Resolve thread'} onClick={toggleResolved}>
      {isResolved ? <RotateCcw /> : <Check />}
    </IconButton>
  );

  return (
    <ThreadFrame
      {...frame}
      label={first.quote ? `Thread on “${first.quote.slice(0, 80)}”` : 'Thread on the page'}
      quote={first.quote}
    >
      {[first, ...replies].map((comment) => (
        <ThreadComment
          key={comment.id}
          page={page}
          comment={comment}
          drafts={drafts}
          edit={unsent.find((draft) => draft.kind === 'edit' && draft.id === comment.id)}
          onEdit={() =>
            drafts.keep({
              kind: 'edit',
              id: comment.id,
              html: comment.comment_html,
              ...quoteOf(first),
            })
          }
          onEdited={leaveEditor}
          action={comment === first && resolveButton}
        />
      ))}
      {first.resolved_at && (
        <p className="text-sm text-third">
          Resolved by <bdi>{resolver}</bdi> · <TimeAgo time={first.resolved_at} />
        </p>
      )}
      {reply && (
        <DraftEditor
          page={page}
          draft={reply}
          drafts={drafts}
          label="Reply"
          sendLabel={isResolved ? 'Reply and reopen' : 'Reply'}
          takesFocus={isReplyAsked}
          onSend={sendReply}
          onDone={leaveEditor}
        />
      )}
      {!reply && !isResolved && !page.archived_at && (
        <button
          ref={replyButton}
          type="button"
          className="h-8 cursor-text rounded-md border bg-surface px-2.5 text-start text-third transition-colors hover:text-main"
          onClick={startReply}
        >
          Reply…
        </button>
      )}
    </ThreadFrame>
  );
}
