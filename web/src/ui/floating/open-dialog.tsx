import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useRef, useState } from 'react';
import type { MouseEvent, PointerEvent, ReactElement, ReactNode } from 'react';
import { FieldContext } from '../field';
import { IconButton } from '../icon-button';
import { containedEvents, containEscape, findOpener, restoreFocus } from '../overlay';

const SIZES = { sm: 'max-w-105', md: 'max-w-140', lg: 'max-w-180', xl: 'max-w-240' };
const FIRST_FIELD =
  'input:not([type=file], [aria-hidden], :disabled), textarea, [contenteditable=true]';

export interface DialogProps {
  open: boolean;
  onOpenChange: (open: boolean) => void;
  title: string;
  description?: ReactNode;
  size?: keyof typeof SIZES;
  /** No visible header and no padding, as for a command palette. */
  bare?: boolean;
  children?: ReactNode;
}

export function OpenDialog({
  onOpenChange,
  title,
  description,
  size = 'md',
  bare,
  children,
}: Omit<DialogProps, 'open'>): ReactElement {
  const [opener] = useState(findOpener);
  const contentRef = useRef<HTMLDivElement>(null);
  const isScrimPress = useRef(false);

  function focusFirstField(event: Event): void {
    event.preventDefault();
    const content = contentRef.current;
    (content?.querySelector<HTMLElement>(FIRST_FIELD) ?? content)?.focus();
  }

  function notePress(event: PointerEvent): void {
    // With a picker or menu open, the press closes that alone and the form is kept.
    const hasPopup = contentRef.current?.querySelector('[aria-haspopup][aria-expanded=true]');
    isScrimPress.current = event.target === event.currentTarget && !hasPopup;
  }

  function closeFromScrim(event: MouseEvent): void {
    event.stopPropagation();
    if (isScrimPress.current && event.target === event.currentTarget) onOpenChange(false);
  }

  return (
    <Radix.Root open onOpenChange={onOpenChange}>
      <Radix.Portal>
        <Radix.Overlay
          {...containedEvents}
          className="fixed inset-0 z-50 flex animate-appear items-start justify-center bg-scrim p-3 sm:py-[12vh]"
          onPointerDown={notePress}
          onClick={closeFromScrim}
        >
          <Radix.Content
            ref={contentRef}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={focusFirstField}
            onCloseAutoFocus={(event) => restoreFocus(event, opener)}
            onEscapeKeyDown={containEscape}
            // Only the scrim closes it, so that pressing a toast does not.
            onInteractOutside={(event) => event.preventDefault()}
            className={clsx(
              'relative flex max-h-full w-full flex-col rounded-xl border bg-raised shadow-overlay outline-none',
              SIZES[size],
            )}
          >
            <div className={bare ? 'sr-only' : 'flex flex-col gap-1 ps-5 pe-12 pt-4 wrap-anywhere'}>
              <Radix.Title className="text-doc font-semibold">{title}</Radix.Title>
              {description && (
                <Radix.Description className="text-second">{description}</Radix.Description>
              )}
            </div>
            <div
              className={clsx(
                'flex min-h-0 flex-col overflow-y-auto',
                !bare && 'gap-4 px-5 pt-4 pb-5',
              )}
            >
              <FieldContext value={{}}>{children}</FieldContext>
            </div>
            {!bare && (
              <IconButton
                label="Close"
                className="absolute end-3 top-3.5"
                onClick={() => onOpenChange(false)}
              >
                <X />
              </IconButton>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
