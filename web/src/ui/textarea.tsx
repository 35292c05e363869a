import clsx from 'clsx';
import { useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { ComponentProps, ReactElement } from 'react';
import { useFieldControl } from './field';
import { BARE_CONTROL_CLASS, CONTROL_CLASS } from './input';
import { isComposing } from './keyboard';

export interface TextareaProps extends ComponentProps<'textarea'> {
  /** No border or padding. */
  bare?: boolean;
}

function fitToText(element: HTMLTextAreaElement): void {
  const borders = element.offsetHeight - element.clientHeight;
  element.style.height = 'auto';
  element.style.height = `${element.scrollHeight + borders}px`;
}

/** A text box that starts `rows` high and grows with its text; cap it with a `max-h-*` class. */
export function Textarea({
  bare,
  rows = 3,
  className,
  ref,
  onInput,
  onKeyDown,
  ...props
}: TextareaProps): ReactElement {
  const field = useFieldControl();
  const elementRef = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => elementRef.current as HTMLTextAreaElement, []);

  useLayoutEffect(() => {
    if (elementRef.current) fitToText(elementRef.current);
  });

  useLayoutEffect(() => {
    const element = elementRef.current;
    if (!element) return;
    let frame = 0;
    // Resizing inside the observer's callback would raise a "ResizeObserver loop" error.
    const observer = new ResizeObserver(() => {
      frame = requestAnimationFrame(() => fitToText(element));
    });
    observer.observe(element);
    void document.fonts.ready.then(() => fitToText(element));
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);

  return (
    <textarea
      dir="auto"
      {...field}
      {...props}
      ref={elementRef}
      rows={rows}
      onInput={(event) => {
        fitToText(event.currentTarget);
        onInput?.(event);
      }}
      onKeyDown={(event) => {
        if (isComposing(event)) event.stopPropagation();
        else onKeyDown?.(event);
      }}
      className={clsx(
        'block resize-none',
        bare ? BARE_CONTROL_CLASS : [CONTROL_CLASS, 'py-1.5'],
        className,
      )}
    />
  );
}
