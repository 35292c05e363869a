import { BODY_FRAGMENT, Member } from '@slipway/shared-types';
import { Collaboration } from '@tiptap/extension-collaboration';
import { Extension, useEditor, type Editor, type Extensions } from '@tiptap/react';
import { useEffect, useLayoutEffect, useMemo, type ReactElement } from 'react';
import type { DocumentState, LiveDocument } from '../../data/documents/live-document';
import { useSession } from '../../data/session-context';
import { carets } from './carets';
import { ReloadNotice } from './document-notices';
import { EditorSurface, writingExtensions } from './editor-surface';
import { RefusedText } from './refused-text';
import { textAttributes } from './text-attributes';
import type { TextPlace } from './text-kit';
import { useContentCheck } from './use-content-check';
import { useTextKit } from './use-text-kit';

const LeaveOnEscape = Extension.create({
  name: 'leaveOnEscape',
  addKeyboardShortcuts() {
    return { Escape: () => this.editor.commands.blur() };
  },
});

interface LiveEditorProps {
  document: LiveDocument;
  state: DocumentState;
  place: TextPlace;
  isEditable: boolean;
  label: string;
  placeholder: string;
  /** Each increase moves the caret into the text. */
  focusRequests: number;
  onEditor?: (editor: Editor | null) => void;
}

/** Bound to one document for life: give it a new key for another. */
export default function LiveEditor({
  document,
  state,
  place,
  isEditable,
  label,
  placeholder,
  focusRequests,
  onEditor,
}: LiveEditorProps): ReactElement {
  const { client, userId } = useSession();
  const { isFromNewerVersion, onContentError } = useContentCheck(document.doc, isEditable);
  const kit = useTextKit(place);

  const extensions = useMemo((): Extensions => {
    const nameOf = (id: string): string | undefined => client.replica.get(Member, id)?.display_name;
    const { awareness } = document.provider;
    return [
      ...writingExtensions(kit, 'full', placeholder),
      Collaboration.configure({ document: document.doc, field: BODY_FRAGMENT }),
      ...(awareness ? [carets(awareness, userId, nameOf)] : []),
      LeaveOnEscape,
    ];
  }, [client, document, kit, placeholder, userId]);
  const editorProps = useMemo(
    () => ({ attributes: textAttributes(label, isEditable) }),
    [label, isEditable],
  );
  const editor = useEditor({
    extensions,
    editorProps,
    editable: isEditable,
    enableContentCheck: true,
    onContentError,
    // An editor made during a render that React then drops would stay bound to the document.
    immediatelyRender: false,
  });

  useLayoutEffect(() => editor?.setEditable(isEditable, false), [editor, isEditable]);

  useEffect(() => {
    const isFocusFree = window.document.activeElement === window.document.body;
    if (!editor || focusRequests === 0 || !isFocusFree) return;
    editor.commands.focus('start');
    // The command waits a frame, in which keys would go to the app's shortcuts.
    editor.view.focus();
  }, [editor, focusRequests]);

  useEffect(() => {
    onEditor?.(editor);
    return () => onEditor?.(null);
  }, [editor, onEditor]);

  const isRefused = state.status === 'refused' || (state.hasUnsent && !isEditable);
  return (
    <>
      {editor && isRefused && <RefusedText editor={editor} document={document} state={state} />}
      {isFromNewerVersion && (
        <ReloadNotice>
          Part of this text was written with a newer version of Slipway. Reload to see and edit it.
        </ReloadNotice>
      )}
      <EditorSurface
        editor={editor}
        kit={kit}
        form="full"
        isEditable={isEditable}
        className="min-h-(--document-height)"
      />
    </>
  );
}

export { default as ReadOnlyText } from './read-only-text';
