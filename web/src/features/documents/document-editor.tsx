import { documentName, type Entity, type Row } from '@slipway/shared-types';
import { CatchBoundary } from '@tanstack/react-router';
import type { Editor } from '@tiptap/react';
import clsx from 'clsx';
import { lazy, Suspense, useImperativeHandle, useState } from 'react';
import type { ReactElement, Ref } from 'react';
import { createPortal } from 'react-dom';
import { useDocument } from '../../data/documents/use-document';
import { useSession } from '../../data/session-context';
import { useLink } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { BLOCKED_SOCKET, ReloadNotice } from './document-notices';
import { DocumentSkeleton } from './document-skeleton';
import { DocumentStatus } from './document-status';
import { useFileStatus } from './use-file-status';
import { useLasting } from './use-lasting';

const LiveEditor = lazy(() => import('./live-editor'));
// It comes with the editor, so that it is here offline whenever that is.
const ReadOnlyText = lazy(() =>
  import('./live-editor').then((editor) => ({ default: editor.ReadOnlyText })),
);
const SavedText = lazy(() => import('./saved-text'));

/** Longer than a reconnect takes, so that one raises no alarm. */
const SOCKET_PATIENCE_MS = 4000;

export interface DocumentEditorHandle {
  /** Puts the caret at the start of the text, as soon as the text has loaded. */
  focus(): void;
}

type DocumentRow = Row & { project_id: string | null };

interface DocumentEditorProps<R extends DocumentRow> {
  entity: Entity<R>;
  row: R;
  canEdit: boolean;
  label: string;
  placeholder: string;
  /** Takes no more height than its text, as a description among other fields does. */
  compact?: boolean;
  /** Where "Saved" is shown. By default, under the text. */
  statusSlot?: HTMLElement | null;
  /** Gets the editor while there is one, for what is shown beside the text. */
  onEditor?: (editor: Editor | null) => void;
  ref?: Ref<DocumentEditorHandle>;
}

/** A row's rich text, edited together with whoever else has it open. */
export function DocumentEditor<R extends DocumentRow>(props: DocumentEditorProps<R>): ReactElement {
  const name = documentName(props.entity, props.row.id);
  // The key leaves nothing of one row's editor to the next.
  return (
    <CatchBoundary key={name} getResetKey={() => name} errorComponent={EditorFault}>
      <OpenDocument {...props} />
    </CatchBoundary>
  );
}

function EditorFault(): ReactElement {
  return <ReloadNotice>The editor could not be loaded. Check your connection.</ReloadNotice>;
}

function OpenDocument<R extends DocumentRow>({
  entity,
  row,
  canEdit,
  label,
  placeholder,
  compact,
  statusSlot,
  onEditor,
  ref,
}: DocumentEditorProps<R>): ReactElement {
  const { document, state } = useDocument(entity, row);
  const [focusRequests, setFocusRequests] = useState(0);
  useImperativeHandle(ref, () => ({ focus: () => setFocusRequests((count) => count + 1) }), []);

  const isOnline = useLink() === 'online';
  const isUnconnected = state.status === 'connecting' || state.status === 'offline';
  const isBlocked = useLasting(isUnconnected && isOnline && row.seq > 0, SOCKET_PATIENCE_MS);
  const firstText = useSession().client.replica.firstTexts.get(documentName(entity, row.id));
  const files = useFileStatus(documentName(entity, row.id), document?.doc);
  const isEditable = canEdit && !state.isReadOnly;

  function body(): ReactElement {
    if (document && state.hasContent) {
      return (
        <>
          {isBlocked && (
            <Banner kind="warning" className="mb-3">
              {BLOCKED_SOCKET} This is the copy kept in this browser.
            </Banner>
          )}
          {firstText && (
            <div className="mb-2 [--document-height:0px]">
              <ReadOnlyText html={firstText} label={`${label}, as created`} />
            </div>
          )}
          <LiveEditor
            key={document.doc.guid}
            document={document}
            state={state}
            place={{ projectId: row.project_id, documentName: documentName(entity, row.id) }}
            onEditor={onEditor}
            isEditable={isEditable}
            label={label}
            placeholder={
              firstText ? 'Add more. The text above can be edited once it is synced.' : placeholder
            }
            focusRequests={focusRequests}
          />
        </>
      );
    }
    if (state.status === 'refused') return <Banner kind="error">{state.reason}</Banner>;
    if (state.status !== 'offline' && !isBlocked) return <DocumentSkeleton />;
    return <SavedText entity={entity} row={row} label={label} />;
  }

  const status = state.hasContent && (
    <DocumentStatus
      state={state}
      files={files}
      isEditable={isEditable}
      isRowOnItsWay={isOnline && !row.seq}
    />
  );
  return (
    <div
      className={clsx(
        'flex min-w-0 flex-col',
        compact ? '[--document-height:2.75rem]' : '[--document-height:40vh]',
      )}
    >
      <Suspense fallback={<DocumentSkeleton />}>{body()}</Suspense>
      {statusSlot && createPortal(status, statusSlot)}
      {statusSlot === undefined && <div className="flex h-4 justify-end">{status}</div>}
    </div>
  );
}
