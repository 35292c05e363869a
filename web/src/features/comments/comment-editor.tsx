import { UndoRedo } from '@tiptap/extensions';
import { Extension, useEditor, useEditorState, type Editor } from '@tiptap/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { errorMessage } from '../../ui/error-message';
import { EditorSurface, writingExtensions } from '../documents/editor-surface';
import { textAttributes } from '../documents/text-attributes';
import { useTextKit } from '../documents/use-text-kit';
import { takeTypedAhead } from './typed-ahead';

export interface CommentEditorProps {
  projectId: string | null;
  label: string;
  sendLabel: string;
  /** Read once. */
  initialHtml: string;
  /** Each increase moves the caret to the end of the text. */
  focusRequests: number;
  /** Gets '' while there is nothing to send. */
  onChange: (html: string) => void;
  /** Throws the refusal, so that the text stays beside the reason. */
  onSend: (html: string) => void;
  onCancel?: () => void;
}

const isBlank = (editor: Editor): boolean =>
  editor.getText().trim() === '' && !editor.$node('image');

/** An editor for a text that one person writes and then sends. */
export default function CommentEditor(props: CommentEditorProps): ReactElement {
  const { label, sendLabel, focusRequests, onCancel } = props;
  const [problem, setProblem] = useState('');
  const kit = useTextKit({ projectId: props.projectId });
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  function send(from: Editor): void {
    if (isBlank(from)) return;
    try {
      latest.current.onSend(from.getHTML());
    } catch (error) {
      return setProblem(errorMessage(error));
    }
    if (!latest.current.onCancel) from.commands.clearContent();
  }

  const [options] = useState(() => ({
    content: props.initialHtml,
    editorProps: { attributes: textAttributes(label, true) },
    extensions: [
      ...writingExtensions(kit, 'light', 'Leave a comment…'),
      UndoRedo,
      Extension.create({
        name: 'commentKeys',
        priority: 1000,
        addKeyboardShortcuts() {
          const { editor } = this;
          return {
            'Mod-Enter'() {
              if (!editor.view.composing) send(editor);
              return true;
            },
            // Esc gives up an edit only while that loses nothing.
            Escape() {
              if (!editor.can().undo()) latest.current.onCancel?.();
              editor.view.dom.blur();
              return true;
            },
          };
        },
      }),
    ],
  }));
  const editor = useEditor({
    ...options,
    immediatelyRender: false,
    onUpdate(update) {
      setProblem('');
      latest.current.onChange(isBlank(update.editor) ? '' : update.editor.getHTML());
    },
  });
  const hasText = useEditorState({ editor, selector: () => editor !== null && !isBlank(editor) });

  useEffect(() => {
    if (!editor || focusRequests === 0) return;
    editor.commands.focus('end');
    // The command waits a frame, in which keys would go to the app's shortcuts.
    editor.view.focus();
    for (const [index, line] of takeTypedAhead().split('\n').entries()) {
      if (index > 0) editor.commands.splitBlock();
      if (line) editor.view.dispatch(editor.state.tr.insertText(line));
    }
  }, [editor, focusRequests]);

  return (
    <div className="flex flex-col gap-2">
      <EditorSurface editor={editor} kit={kit} form="light" isEditable className="min-h-5.5" />
      {problem && (
        <p role="alert" className="text-sm text-danger">
          {problem}
        </p>
      )}
      {editor && (hasText || onCancel) && (
        <div className="flex justify-end gap-2">
          {onCancel && (
            <Button size="sm" variant="ghost" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button
            size="sm"
            variant="primary"
            shortcut="Mod Enter"
            disabled={!hasText}
            onClick={() => send(editor)}
          >
            {sendLabel}
          </Button>
        </div>
      )}
    </div>
  );
}
