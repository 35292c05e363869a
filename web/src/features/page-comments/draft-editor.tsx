import type { Page } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { CommentEditor, WithEditor } from '../comments/lazy-text';
import type { Draft, Drafts } from './drafts';

interface DraftEditorProps {
  page: Page;
  draft: Draft;
  drafts: Drafts;
  label: string;
  sendLabel: string;
  takesFocus: boolean;
  /** Throws the refusal, and the draft then stays. */
  onSend(html: string): void;
  onDone?(): void;
}

export function DraftEditor(props: DraftEditorProps): ReactElement {
  const { page, draft, drafts, label, sendLabel, takesFocus, onSend, onDone } = props;
  const focusRequests = takesFocus ? 1 : 0;
  function finish(): void {
    drafts.drop(draft);
    onDone?.();
  }
  return (
    <div className="rounded-md border bg-surface px-2.5 py-2 transition-colors focus-within:border-accent">
      <WithEditor
        focusRequests={focusRequests}
        standIn={<p className="text-doc text-third">Leave a comment…</p>}
      >
        <CommentEditor
          projectId={page.project_id}
          label={label}
          sendLabel={sendLabel}
          initialHtml={draft.html}
          focusRequests={focusRequests}
          onChange={(html) => drafts.keep({ ...draft, html })}
          onSend={(html) => {
            onSend(html);
            finish();
          }}
          onCancel={finish}
        />
      </WithEditor>
    </div>
  );
}
