import { Placeholder } from '@tiptap/extensions';
import { EditorContent, type Editor, type Extensions } from '@tiptap/react';
import clsx from 'clsx';
import type { ReactElement } from 'react';
import { LastLine } from './blocks/last-line';
import { MarkdownShortcuts } from './blocks/markdown-shortcuts';
import { CodeIndent } from './code/indent';
import { BlockKeys } from './handle/block-edits';
import { BlockHandle } from './handle/block-handle';
import { Pasting } from './paste/pasting';
import { Emoji } from './suggestions/emoji';
import { slashMenu } from './suggestions/slash-menu';
import { TableTools } from './tables/table-tools';
import { extensionsOf, type TextForm, type TextKit } from './text-kit';
import { ToolbarFocus } from './toolbar/toolbar-focus';
import { SelectionToolbar } from './toolbar/selection-toolbar';

/** The schema and a kit, with all that helps to write. */
export function writingExtensions(
  kit: Required<TextKit>,
  form: TextForm,
  placeholder: string,
): Extensions {
  const hints = Placeholder.configure({
    placeholder({ editor, node }) {
      if (node.type.name === 'heading') return `Heading ${node.attrs['level']}`;
      if (editor.isEmpty) return placeholder;
      return form === 'full' ? 'Type / for blocks' : '';
    },
  });
  return [
    ...extensionsOf(kit),
    slashMenu(kit.inserts, form),
    Emoji,
    MarkdownShortcuts,
    Pasting,
    CodeIndent,
    LastLine,
    ToolbarFocus,
    hints,
    ...(form === 'full' ? [BlockKeys] : []),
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
    <div data-text-surface className={clsx('group/text relative', className)}>
      <EditorContent editor={editor} />
      {editor && isEditable && (
        <>
          <SelectionToolbar editor={editor} form={form} actions={kit.selectionActions} />
          <TableTools editor={editor} />
          {form === 'full' && <BlockHandle editor={editor} />}
        </>
      )}
    </div>
  );
}
