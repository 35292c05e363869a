import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { EditorContent, useEditor } from '@tiptap/react';
import { useState, type ReactElement } from 'react';
import { textAttributes } from './text-attributes';
import { useMentions } from './use-mentions';

/** Parsing by the schema drops all that a document cannot hold. */
export default function ReadOnlyText({
  html,
  label,
}: {
  html: string;
  label: string;
}): ReactElement {
  const mentions = useMentions(undefined);
  const [extensions] = useState(() => [...documentExtensions, mentions]);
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
