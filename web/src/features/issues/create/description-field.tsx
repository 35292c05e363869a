import { UndoRedo } from '@tiptap/extensions';
import { Extension, useEditor } from '@tiptap/react';
import { useState, type ReactElement } from 'react';
import { EditorSurface, writingExtensions } from '../../documents/editor-surface';
import { textAttributes } from '../../documents/text-attributes';
import { useTextKit } from '../../documents/use-text-kit';

/** Keeps the key that submits the form from also breaking the line. */
const LeaveSubmitKey = Extension.create({
  name: 'leaveSubmitKey',
  priority: 1000,
  addKeyboardShortcuts: () => ({ 'Mod-Enter': () => true }),
});

const EDITOR_PROPS = { attributes: textAttributes('Description', true) };

export interface DescriptionFieldProps {
  projectId: string;
  /** Read once. Give the field a new key to start again. */
  initialHtml: string;
  onChange: (html: string) => void;
}

/** The first description of an issue that does not exist yet, so has no shared document. */
export default function DescriptionField({
  projectId,
  initialHtml,
  onChange,
}: DescriptionFieldProps): ReactElement {
  const [content] = useState(initialHtml);
  const kit = useTextKit({ projectId });
  const [extensions] = useState(() => [
    ...writingExtensions(kit, 'full', 'Add a description…'),
    UndoRedo,
    LeaveSubmitKey,
  ]);
  const editor = useEditor({
    extensions,
    editorProps: EDITOR_PROPS,
    content,
    immediatelyRender: false,
    onUpdate: (update) => onChange(update.editor.isEmpty ? '' : update.editor.getHTML()),
  });
  return <EditorSurface editor={editor} kit={kit} form="full" isEditable />;
}
