import { Placeholder } from '@tiptap/extensions';
import { EditorContent, type Editor, type Extensions } from '@tiptap/react';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Emoji } from './suggestions/emoji';
import { slashMenu } from './suggestions/slash-menu';
import { extensionsOf, type TextForm, type TextKit } from './text-kit';
import { SelectionToolbar } from './toolbar/selection-toolbar';

/** The schema and a kit, with all that helps to write. */
export function writingExtensions(
  kit: Required<TextKit>,
  form: TextForm,
  placeholder: string,
): Extensions {
  return [
    ...extensionsOf(kit),
    slashMenu(kit.inserts, form),
    Emoji,
    Placeholder.configure({ placeholder }),
  ];
}

interface EditorSurfaceProps {
  editor: Editor | null;
  kit: Required<TextKit>;
  form: TextForm;
  isEditable: boolean;
  className?: string;
}

/** An editor's text, and the controls that float around it. */
export function EditorSurface(props: EditorSurfaceProps): ReactElement {
  const { editor, kit, form, isEditable, className } = props;
  return (
    <div className={clsx('relative', className)}>
      <EditorContent editor={editor} />
      {editor && isEditable && (
        <SelectionToolbar editor={editor} form={form} actions={kit.selectionActions} />
      )}
    </div>
  );
}
