import type { Editor } from '@tiptap/react';
import { DropdownMenu } from 'radix-ui';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { isComposing } from '../../../ui/keyboard';
import { MenuItem } from '../../../ui/menu-items';
import type { OpenStateProps } from '../../../ui/open-state';
import { containedEvents, MENU_CLASS } from '../../../ui/overlay';
import type { TextAction } from '../text-kit';

interface EditorMenuProps extends OpenStateProps {
  editor: Editor;
  trigger: ReactElement;
  /** Keeps the menu inside its toolbar, which is shown only while it holds the focus. */
  isInline?: boolean;
  children: ReactNode;
}

/** A menu that hands the focus back to the text. */
export function EditorMenu(props: EditorMenuProps): ReactElement {
  const { editor, trigger, isInline, children, ...openState } = props;
  const content = (
    <DropdownMenu.Content
      {...containedEvents}
      align="start"
      sideOffset={6}
      collisionPadding={8}
      loop
      onEscapeKeyDown={(event) => event.stopPropagation()}
      onCloseAutoFocus={(event) => {
        event.preventDefault();
        // A dialog takes the focus itself when the focused element goes.
        const { activeElement } = document;
        if (!editor.isDestroyed && activeElement?.contains(editor.view.dom)) editor.view.focus();
      }}
      className={MENU_CLASS}
    >
      {children}
    </DropdownMenu.Content>
  );
  return (
    <DropdownMenu.Root modal={false} {...openState}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      {isInline ? content : <DropdownMenu.Portal>{content}</DropdownMenu.Portal>}
    </DropdownMenu.Root>
  );
}

/** Those of the actions that the selection allows. */
export function ActionItems(props: { editor: Editor; actions: TextAction[] }): ReactNode {
  const { editor, actions } = props;
  return actions
    .filter((action) => action.isOffered?.(editor) ?? true)
    .map((action) => (
      <MenuItem
        key={action.label}
        icon={<action.icon />}
        shortcut={action.shortcut}
        onSelect={() => action.run(editor)}
      >
        {action.label}
      </MenuItem>
    ));
}

/** Around a toolbar: Esc leads back to the text, and leaves a dialog around it open. */
export function BackToText(props: { editor: Editor; children: ReactNode }): ReactElement {
  function leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isComposing(event)) return;
    event.stopPropagation();
    props.editor.view.focus();
  }
  return (
    <div data-text-tools data-keeps-escape onKeyDown={leaveOnEscape}>
      {props.children}
    </div>
  );
}
