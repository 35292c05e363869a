import { EditorContent, useEditor } from '@tiptap/react';
import { useState, type ReactElement } from 'react';
import { textAttributes } from './text-attributes';
import { extensionsOf } from './text-kit';
import { useTextKit } from './use-text-kit';

/** Parsing by the schema drops all that a document cannot hold. */
export default function ReadOnlyText({
  html,
  label,
}: {
  html: string;
  label: string;
}): ReactElement {
  const kit = useTextKit({ projectId: null });
  const [extensions] = useState(() => extensionsOf(kit));
  const editor = useEditor(
    {
      extensions,
      content: html,
      editable: false,
      editorProps: { attributes: textAttributes(label, false) },
    },
    [html, label],
  );
  return <EditorContent editor={editor} />;
}
