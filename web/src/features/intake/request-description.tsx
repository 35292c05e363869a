import { callOf, updateRequest, type IntakeRequest } from '@slipway/shared-types';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { keepUnsentComment, unsentComments } from '../../data/local-data';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { CommentEditor, CommentText, WithEditor } from '../comments/lazy-text';
import { DocumentSkeleton } from '../documents/document-skeleton';

/** One person at a time edits it, as a comment. It becomes a shared document with the issue. */
export function RequestDescription(props: {
  request: IntakeRequest;
  isEditable: boolean;
}): ReactElement {
  const { id, project_id, description_html } = props.request;
  const { userId } = useSession();
  const { submit } = usePerform();
  const [editing, setEditing] = useState(() => unsentComments(userId)[id]);
  const hasText = description_html !== '' && description_html !== '<p></p>';

  function stop(): void {
    keepUnsentComment(userId, id, '');
    setEditing(undefined);
  }
  function save(html: string): void {
    submit(callOf(updateRequest, { id, patch: { description_html: html } }), {
      label: 'Description edited',
    });
    stop();
  }

  if (editing !== undefined) {
    return (
      <div className="rounded-lg border p-3">
        <WithEditor focusRequests={1} standIn={<DocumentSkeleton />}>
          <CommentEditor
            projectId={project_id}
            label="Request description"
            sendLabel="Save"
            initialHtml={editing}
            focusRequests={1}
            onChange={(html) => keepUnsentComment(userId, id, html)}
            onSend={save}
            onCancel={stop}
          />
        </WithEditor>
      </div>
    );
  }
  return (
    <div className="flex flex-col gap-2">
      <WithEditor standIn={<DocumentSkeleton />}>
        {hasText ? (
          <CommentText html={description_html} />
        ) : (
          <p className="text-second">No description.</p>
        )}
      </WithEditor>
      {props.isEditable && (
        <Button
          size="sm"
          variant="ghost"
          icon={<Pencil />}
          className="-ms-2 w-fit"
          onClick={() => setEditing(description_html)}
        >
          Edit description
        </Button>
      )}
    </div>
  );
}
