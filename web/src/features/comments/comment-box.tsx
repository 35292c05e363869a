import { callOf, createComment, newId, type Issue } from '@slipway/shared-types';
import { MessageSquare } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { keepUnsentComment, unsentComments } from '../../data/local-data';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useCommands } from '../../ui/commands';
import { CommentEditor, WithEditor } from './lazy-text';

/** Bound to one issue for life: give it a new key for another. */
export function CommentBox({ issue, onSent }: { issue: Issue; onSent: () => void }): ReactElement {
  const { userId } = useSession();
  const { submit } = usePerform();
  const [initialHtml] = useState(() => unsentComments(userId)[issue.id] ?? '');
  const [focusRequests, setFocusRequests] = useState(0);
  const focus = (): void => setFocusRequests((count) => count + 1);
  useCommands([{ label: 'Write a comment', icon: MessageSquare, shortcuts: ['M'], run: focus }]);

  function send(comment_html: string): void {
    const call = callOf(createComment, { id: newId(), issue_id: issue.id, comment_html });
    submit(call, { label: 'Comment added' });
    onSent();
  }

  return (
    <div className="rounded-lg border px-3 py-2 transition-colors focus-within:border-accent">
      <WithEditor
        focusRequests={focusRequests}
        standIn={<p className="text-doc text-third">Leave a comment…</p>}
      >
        <CommentEditor
          projectId={issue.project_id}
          label="New comment"
          sendLabel="Comment"
          initialHtml={initialHtml}
          focusRequests={focusRequests}
          onChange={(html) => keepUnsentComment(userId, issue.id, html)}
          onSend={send}
        />
      </WithEditor>
    </div>
  );
}
