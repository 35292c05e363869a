import type { Editor } from '@tiptap/react';
import { useEffect, useRef, useState, type PointerEvent } from 'react';
import { boxIn, type Box } from '../toolbar/use-box';
import { moveBlock } from './block-edits';
import { blockAtHeight, blockOf, elementOf } from './blocks';

const SLACK_PX = 4;
const SCROLL_ZONE_PX = 48;
const SCROLL_STEP_PX = 10;

interface Target {
  element: Element;
  isAfter: boolean;
}

/** The nearest element that scrolls the text, and so cuts off what lies beside it. */
export function scrollerOf(element: Element): Element {
  const parent = element.parentElement;
  if (!parent) return element;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

function targetAt({ view }: Editor, y: number): Target | undefined {
  const { top, bottom } = view.dom.getBoundingClientRect();
  const end = view.dom.lastElementChild?.getBoundingClientRect().bottom ?? bottom;
  const height = Math.max(top + 2, Math.min(y, end - 2));
  const element = elementOf(view, blockAtHeight(view, height));
  const box = element?.getBoundingClientRect();
  return element && box && { element, isAfter: y > box.top + box.height / 2 };
}

interface BlockDrag {
  isHeld: boolean;
  /** Where the block would land. */
  line: Box | undefined;
  onPointerDown(event: PointerEvent): void;
}

/** Drags a block by mouse or touch, anywhere beside the text too. A press alone is a click. */
export function useBlockDrag(
  editor: Editor,
  dragged: Element | undefined,
  onClick: () => void,
): BlockDrag {
  const [isHeld, setHeld] = useState(false);
  const [line, setLine] = useState<Box>();
  const listening = useRef<AbortController>(undefined);
  useEffect(() => () => listening.current?.abort(), []);

  function onPointerDown(press: PointerEvent): void {
    if (press.button !== 0) return;
    press.preventDefault();
    const { view } = editor;
    const scroller = scrollerOf(view.dom);
    listening.current?.abort();
    const controller = (listening.current = new AbortController());
    const options = { signal: controller.signal, capture: true };
    let y = press.clientY;
    let hasMoved = false;
    let target: Target | undefined;

    function aim(): void {
      target = targetAt(editor, y) ?? target;
      if (!target?.element.isConnected) return setLine(undefined);
      const box = boxIn(editor, target.element);
      setLine({ ...box, top: target.isAfter ? box.top + box.height + 1 : box.top - 3, height: 2 });
    }

    function scrollNearEdges(): void {
      if (controller.signal.aborted) return;
      requestAnimationFrame(scrollNearEdges);
      if (!hasMoved) return;
      const { top, bottom } = scroller.getBoundingClientRect();
      const direction = Number(y > bottom - SCROLL_ZONE_PX) - Number(y < top + SCROLL_ZONE_PX);
      scroller.scrollTop += direction * SCROLL_STEP_PX;
      aim();
    }

    function stop(): void {
      controller.abort();
      setHeld(false);
      setLine(undefined);
    }

    function move({ clientY }: globalThis.PointerEvent): void {
      y = clientY;
      hasMoved ||= Math.abs(y - press.clientY) > SLACK_PX;
      if (hasMoved) aim();
    }

    function drop(): void {
      stop();
      if (!hasMoved) return onClick();
      const [block, beside] = [blockOf(view, dragged), blockOf(view, target?.element)];
      if (block && beside) moveBlock(view, block, target?.isAfter ? beside.to : beside.from);
      view.focus();
    }

    function cancelOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      stop();
    }

    setHeld(true);
    scrollNearEdges();
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', drop, options);
    window.addEventListener('pointercancel', stop, options);
    window.addEventListener('keydown', cancelOnEscape, options);
  }

  return { isHeld, line, onPointerDown };
}
