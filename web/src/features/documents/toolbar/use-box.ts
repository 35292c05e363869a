import type { Editor } from '@tiptap/react';
import { useLayoutEffect, useState } from 'react';

export interface Box {
  top: number;
  left: number;
  width: number;
  height: number;
}

/** Where an element lies, counted from the corner of the editor's text. */
export function boxIn(editor: Editor, element: Element): Box {
  const text = editor.view.dom.getBoundingClientRect();
  const { top, left, width, height } = element.getBoundingClientRect();
  return { top: top - text.top, left: left - text.left, width, height };
}

/** Follows an element of the text through edits and reflows. Undefined once it is gone. */
export function useBox(editor: Editor, element: Element | undefined): Box | undefined {
  const [found, setFound] = useState<{ element: Element; box: Box }>();
  useLayoutEffect(() => {
    if (!element || editor.isDestroyed) return undefined;
    const measure = (): void =>
      setFound((last) => {
        if (!element.isConnected || editor.isDestroyed) return undefined;
        const box = boxIn(editor, element);
        const isSame =
          last?.element === element && JSON.stringify(last.box) === JSON.stringify(box);
        return isSame ? last : { element, box };
      });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(editor.view.dom);
    editor.on('update', measure);
    return () => {
      observer.disconnect();
      editor.off('update', measure);
    };
  }, [editor, element]);
  return element && found?.box;
}
