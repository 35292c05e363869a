import { isTextSelection, useEditorState, type Editor } from '@tiptap/react';
import { BubbleMenu, type BubbleMenuProps } from '@tiptap/react/menus';
import clsx from 'clsx';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { OVERLAY_CLASS } from '../../../ui/overlay';
import type { TextAction, TextForm } from '../text-kit';
import { BackToText } from './editor-menu';
import { FormatButtons } from './format-buttons';
import { LinkForm, LinkPreview } from './link-controls';

const PLUGIN_KEY = 'selectionToolbar';

const shouldShow: BubbleMenuProps['shouldShow'] = ({ editor, element, view, state, from, to }) => {
  const isInUse = element.contains(document.activeElement);
  if (!view.hasFocus() && !isInUse) return false;
  if (!editor.isEditable || editor.isActive('codeBlock')) return false;
  if (isTextSelection(state.selection) && state.selection.empty) return editor.isActive('link');
  return state.doc.textBetween(from, to).length > 0;
};

interface SelectionToolbarProps {
  editor: Editor;
  form: TextForm;
  actions: TextAction[];
}

/** Floats over selected text, and over a link that the caret is in. */
export function SelectionToolbar({ editor, form, actions }: SelectionToolbarProps): ReactElement {
  const [isEditingLink, setEditingLink] = useState(false);
  const { href, isCaret } = useEditorState({
    editor,
    selector: () => ({
      href: String(editor.getAttributes('link')['href'] ?? ''),
      isCaret: editor.state.selection.empty,
    }),
  });
  const options = useMemo(
    () => ({ shift: { padding: 8 }, onHide: () => setEditingLink(false) }),
    [],
  );

  // Its width depends on what it shows.
  useEffect(() => {
    if (!editor.isDestroyed) editor.commands.setMeta(PLUGIN_KEY, 'updatePosition');
  }, [editor, isEditingLink]);

  function content(): ReactElement {
    const editLink = (): void => setEditingLink(true);
    if (isEditingLink) {
      return <LinkForm editor={editor} href={href} onDone={() => setEditingLink(false)} />;
    }
    if (isCaret && href) return <LinkPreview editor={editor} href={href} onEdit={editLink} />;
    return <FormatButtons editor={editor} form={form} actions={actions} onLink={editLink} />;
  }

  return (
    <BubbleMenu
      editor={editor}
      pluginKey={PLUGIN_KEY}
      updateDelay={100}
      shouldShow={shouldShow}
      options={options}
      className={clsx(OVERLAY_CLASS, 'p-1 print:hidden')}
    >
      <BackToText editor={editor}>{content()}</BackToText>
    </BubbleMenu>
  );
}
