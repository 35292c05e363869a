import type { Editor } from '@tiptap/react';
import { useCallback, useEffect, useSyncExternalStore } from 'react';
import { anchoredIn, showAnchors, type Anchor } from './thread-anchors';

function inTextOrder(editor: Editor): string {
  return [...anchoredIn(editor.state).places]
    .toSorted(([, a], [, b]) => (a[0]?.from ?? 0) - (b[0]?.from ?? 0))
    .map(([id]) => id)
    .join();
}

/** Highlights threads in an editor. Gives the ids of those whose text is there, in its order. */
export function useAnchors(
  editor: Editor | null,
  anchors: readonly Anchor[],
  activeId: string | undefined,
): string[] {
  // Typing in a comment makes a new list of the same anchors.
  const wanted = JSON.stringify(anchors);
  useEffect(() => {
    if (!editor || editor.isDestroyed) return;
    const shown = { anchors: JSON.parse(wanted) as Anchor[], activeId };
    editor.view.dispatch(showAnchors(editor.state.tr, shown));
  }, [editor, wanted, activeId]);

  const subscribe = useCallback(
    (wake: () => void) => {
      editor?.on('transaction', wake);
      return () => void editor?.off('transaction', wake);
    },
    [editor],
  );
  return useSyncExternalStore(subscribe, () => (editor ? inTextOrder(editor) : '')).split(',');
}

/** Scrolls to a thread's text, and opens the toggles that it is folded into. */
export function revealText(editor: Editor, threadId: string): void {
  const [range] = anchoredIn(editor.state).places.get(threadId) ?? [];
  if (!range) return;
  const { node } = editor.view.domAtPos(range.from, 1);
  const element = node instanceof Element ? node : node.parentElement;
  const closed = '[data-type="details"] > button[aria-expanded="false"]';
  for (const button of editor.view.dom.querySelectorAll<HTMLElement>(closed)) {
    if (button.parentElement?.contains(element)) button.click();
  }
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  // On a phone the panel covers the lower half.
  if (top > innerHeight / 8 && bottom < innerHeight / 2) return;
  element?.scrollIntoView({ block: matchMedia('(width < 48rem)').matches ? 'start' : 'center' });
}
