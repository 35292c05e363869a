import type { Editor } from '@tiptap/react';
import { GripVertical, Plus } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { IconButton } from '../../../ui/icon-button';
import { EditorMenu } from '../toolbar/editor-menu';
import { useBox } from '../toolbar/use-box';
import { addBlockBelow, selectBlock } from './block-edits';
import { BlockMenu } from './block-menu';
import { blockAtHeight, blockOf, elementOf, selectedBlock } from './blocks';
import { scrollerOf, useBlockDrag } from './use-block-drag';

/** Both buttons need this much room beside the text. */
const GUTTER_PX = 44;
const MARKER_PX = 24;

/** Beside the block under the pointer: drags it, opens its menu, or adds a block below. */
export function BlockHandle({ editor }: { editor: Editor }): ReactElement | null {
  const [element, setElement] = useState<Element>();
  const [isAsked, setOpen] = useState(false);
  const box = useBox(editor, element);
  // Someone else may delete the block while its menu is open.
  const isOpen = isAsked && box !== undefined;

  const drag = useBlockDrag(editor, element, () => {
    const block = blockOf(editor.view, element);
    if (!block) return;
    if (selectedBlock(editor.state)?.from !== block.from) selectBlock(editor.view, block);
    setOpen(!isOpen);
  });
  const isInUse = isOpen || drag.isHeld;

  useEffect(() => {
    if (isInUse || editor.isDestroyed) return undefined;
    const { view } = editor;
    const listening = new AbortController();
    const { signal } = listening;

    function follow({ clientX, clientY, target, buttons, type }: PointerEvent): void {
      if (buttons && type === 'pointermove') return;
      const { left, right, top, bottom } = view.dom.getBoundingClientRect();
      const isNear = clientX > left - GUTTER_PX - 16 && clientX < right;
      const isLevel = clientY >= top && clientY <= bottom;
      const isCovered = !(target instanceof Node) || !scrollerOf(view.dom).contains(target);
      if (!isNear || !isLevel || isCovered) return setElement(undefined);
      const found = elementOf(view, blockAtHeight(view, clientY));
      if (!found) return;
      setOpen(false);
      setElement(found);
    }

    function onKeyDown(event: KeyboardEvent): void {
      const asksForMenu = event.key === '/' && (event.ctrlKey || event.metaKey);
      if (asksForMenu) event.preventDefault();
      setElement(asksForMenu ? elementOf(view, selectedBlock(view.state)) : undefined);
      setOpen(asksForMenu);
    }

    document.addEventListener('pointermove', follow, { signal });
    // A finger does not hover.
    view.dom.addEventListener('pointerdown', follow, { signal });
    view.dom.addEventListener('keydown', onKeyDown, { signal });
    return () => listening.abort();
  }, [editor, isInUse]);

  if (!element || !box) return null;
  const { view } = editor;
  const hasMarker = element.matches(':is(ul:not([data-type]), ol) > li');
  const left = box.left - (hasMarker ? MARKER_PX : 0);
  const textLeft = view.dom.getBoundingClientRect().left;
  const room = textLeft + left - scrollerOf(view.dom).getBoundingClientRect().left;
  const lineHeight = Number.parseFloat(getComputedStyle(element).lineHeight) || 22;

  function addBelow(): void {
    const block = blockOf(view, element);
    if (block) addBlockBelow(view, block);
  }

  return (
    <div className="print:hidden">
      {isInUse && (
        <div
          style={{ ...box, left, width: box.width + box.left - left }}
          className="pointer-events-none absolute rounded-sm bg-accent/12"
        />
      )}
      {drag.line && (
        <div style={drag.line} className="pointer-events-none absolute rounded-full bg-accent" />
      )}
      <div
        style={{ top: box.top, left, height: Math.min(lineHeight, box.height) }}
        className="absolute flex -translate-x-full items-center pe-0.5"
      >
        {room >= GUTTER_PX && (
          <IconButton size="xs" tabIndex={-1} label="Add block below" onClick={addBelow}>
            <Plus />
          </IconButton>
        )}
        <EditorMenu
          editor={editor}
          open={isOpen}
          onOpenChange={setOpen}
          trigger={
            <IconButton
              size="xs"
              tabIndex={-1}
              label="Drag, or open the block menu"
              shortcut="Mod /"
              className="w-4 cursor-grab! touch-none active:cursor-grabbing!"
              onPointerDown={drag.onPointerDown}
            >
              <GripVertical />
            </IconButton>
          }
        >
          <BlockMenu editor={editor} element={element} />
        </EditorMenu>
      </div>
    </div>
  );
}
