import type { Editor } from '@tiptap/react';
import clsx from 'clsx';
import { MessageSquarePlus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../ui/button';
import { OVERLAY_CLASS } from '../../ui/overlay';
import type { TextRange } from './quotes';

const HALF_WIDTH = 60;
const HEIGHT = 44;

/** What the browser has selected of an editor's text, whether or not that can be edited. */
export function selectedRange({ view, isEditable }: Editor): TextRange | undefined {
  if (isEditable) {
    const { ranges } = view.state.selection;
    const from = Math.min(...ranges.map(({ $from }) => $from.pos));
    return { from, to: Math.max(...ranges.map(({ $to }) => $to.pos)) };
  }
  const selection = getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
  if (!range?.intersectsNode(view.dom)) return undefined;
  const positionOf = (node: Node, offset: number, otherwise: number): number =>
    view.dom.contains(node) ? view.posAtDOM(node, offset) : otherwise;
  return {
    from: positionOf(range.startContainer, range.startOffset, 0),
    to: positionOf(range.endContainer, range.endOffset, view.state.doc.content.size),
  };
}

/** Floats by the selection of someone who cannot edit, and so has no toolbar. */
export function ReaderButton(props: { editor: Editor; onClick(): void }): ReactElement | null {
  const { editor, onClick } = props;
  const [place, setPlace] = useState<{ left: number; top: number }>();

  useEffect(() => {
    function follow(): void {
      const range = !editor.isDestroyed && !editor.isEditable && selectedRange(editor);
      const hasText = range && editor.state.doc.textBetween(range.from, range.to).trim();
      const box = hasText && getSelection()?.getRangeAt(0).getBoundingClientRect();
      if (!box || box.bottom < 0 || box.top > innerHeight) return setPlace(undefined);
      const middle = box.left + box.width / 2;
      // Below the text, since a phone puts its own menu above.
      setPlace({
        left: Math.min(Math.max(middle, HALF_WIDTH), innerWidth - HALF_WIDTH),
        top: Math.min(box.bottom + 8, innerHeight - HEIGHT),
      });
    }
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('selectionchange', follow, { signal });
    document.addEventListener('scroll', follow, { signal, capture: true, passive: true });
    return () => listening.abort();
  }, [editor]);

  if (!place) return null;
  return createPortal(
    <div
      style={place}
      className={clsx(OVERLAY_CLASS, 'fixed flex -translate-x-1/2 p-1 print:hidden')}
    >
      <Button
        size="sm"
        variant="ghost"
        icon={<MessageSquarePlus />}
        onMouseDown={(event) => event.preventDefault()}
        onClick={onClick}
      >
        Comment
      </Button>
    </div>,
    document.body,
  );
}
