import { isTextSelection, useEditorState, type Editor } from '@tiptap/react';
import { BubbleMenu, type BubbleMenuProps } from '@tiptap/react/menus';
import clsx from 'clsx';
import { Link2 } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { OVERLAY_CLASS } from '../../ui/overlay';
import { HEADINGS, LISTS, MARKS, type Format } from './formats';
import { LinkForm, LinkPreview } from './link-controls';

const PLUGIN_KEY = 'selectionToolbar';
const SEPARATOR_CLASS = 'mx-0.5 h-4 w-px bg-line';

const shouldShow: BubbleMenuProps['shouldShow'] = ({ editor, element, view, state, from, to }) => {
  if (!view.hasFocus() && !element.contains(document.activeElement)) return false;
  if (!editor.isEditable || editor.isActive('codeBlock')) return false;
  if (isTextSelection(state.selection) && state.selection.empty) return editor.isActive('link');
  return state.doc.textBetween(from, to).length > 0;
};

/** Floats over selected text, and over a link that the caret is in. */
export function SelectionToolbar({ editor }: { editor: Editor }): ReactElement {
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
    return <FormatButtons editor={editor} hasLink={href !== ''} onLink={editLink} />;
  }

  return (
    <BubbleMenu
      editor={editor}
      pluginKey={PLUGIN_KEY}
      updateDelay={100}
      shouldShow={shouldShow}
      options={options}
      className={clsx(OVERLAY_CLASS, 'p-1')}
    >
      {content()}
    </BubbleMenu>
  );
}

interface FormatButtonsProps {
  editor: Editor;
  hasLink: boolean;
  onLink: () => void;
}

function FormatButtons({ editor, hasLink, onLink }: FormatButtonsProps): ReactElement {
  const buttons = (formats: Format[]): ReactElement[] =>
    formats.map((format) => <FormatButton key={format.label} editor={editor} format={format} />);
  return (
    <Toolbar.Root
      aria-label="Format"
      className="flex items-center gap-0.5"
      onMouseDown={(event) => event.preventDefault()}
    >
      {buttons(MARKS)}
      <Toolbar.Button asChild>
        <IconButton label="Link" aria-pressed={hasLink} onClick={onLink}>
          <Link2 />
        </IconButton>
      </Toolbar.Button>
      <Toolbar.Separator className={SEPARATOR_CLASS} />
      {buttons(HEADINGS)}
      <Toolbar.Separator className={SEPARATOR_CLASS} />
      {buttons(LISTS)}
    </Toolbar.Root>
  );
}

function FormatButton({ editor, format }: { editor: Editor; format: Format }): ReactElement {
  const isActive = useEditorState({ editor, selector: () => format.isActive(editor) });
  return (
    <Toolbar.Button asChild>
      <IconButton
        label={format.label}
        shortcut={format.shortcut}
        aria-pressed={isActive}
        onClick={() => format.toggle(editor.chain().focus()).run()}
      >
        <format.icon />
      </IconButton>
    </Toolbar.Button>
  );
}
