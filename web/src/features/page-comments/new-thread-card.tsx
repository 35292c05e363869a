import { callOf, createPageComment, newId, type Page } from '@slipway/shared-types';
import type { Editor } from '@tiptap/react';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { DraftEditor } from './draft-editor';
import type { Draft, Drafts } from './drafts';
import { PlainText } from './quotes';
import { anchoredIn } from './thread-anchors';
import { ThreadFrame, type FrameProps } from './thread-frame';
import { addThreadMark } from './thread-marks';
import { quoteOf } from './threads';

interface NewThreadCardProps extends FrameProps {
  page: Page;
  editor: Editor | null;
  draft: Draft;
  drafts: Drafts;
  onSent(threadId: string): void;
  onDone(): void;
}

export function NewThreadCard(props: NewThreadCardProps): ReactElement {
  const { page, editor, draft, drafts, onSent, onDone, ...frame } = props;
  const { submit } = usePerform();

  function send(comment_html: string): void {
    const id = newId();
    const [range] = (editor && anchoredIn(editor.state).places.get(draft.id)) ?? [];
    // The text may have been edited while the comment was written.
    const quote = editor && range ? new PlainText(editor.state.doc).quote(range) : quoteOf(draft);
    const call = callOf(createPageComment, { id, page_id: page.id, comment_html, ...quote });
    submit(call, { label: 'Comment added' });
    if (range && editor?.isEditable) {
      const { tr } = editor.state;
      addThreadMark(tr, id, range);
      editor.view.dispatch(tr.setMeta('addToHistory', false));
    }
    onSent(id);
  }

  return (
    <ThreadFrame {...frame} label="New thread" quote={draft.quote}>
      {draft.kind !== 'thread' && (
        <p className="text-sm text-second">
          The comment that you were {draft.kind === 'edit' ? 'editing' : 'replying to'} has been
          deleted. Your text can start a new thread.
        </p>
      )}
      <DraftEditor
        page={page}
        draft={draft}
        drafts={drafts}
        label="New comment"
        sendLabel="Comment"
        takesFocus={frame.isActive && !draft.html}
        onSend={send}
        onDone={onDone}
      />
    </ThreadFrame>
  );
}
