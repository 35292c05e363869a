import { Extension } from '@tiptap/react';
import { yCursorPlugin } from '@tiptap/y-tiptap';
import type { Awareness } from 'y-protocols/awareness';
import { avatarColor } from '../../ui/avatar-color';
import { caretOwner } from './caret-owner';

function drawCaret(name: string, color: string): HTMLElement {
  const caret = document.createElement('span');
  caret.className = 'document-caret text-on-color';
  // Drawn by the style sheet, so that the name is no part of the text that is copied or read out.
  caret.dataset['name'] = name;
  caret.style.setProperty('--caret', color);
  return caret;
}

/** Shows where the others are. Of what they send about themselves, only a member's id is used. */
export function carets(
  awareness: Awareness,
  ownUserId: string,
  nameOf: (userId: string) => string | undefined,
): Extension {
  const ownerOf = (clientId: number): string =>
    caretOwner(awareness.getStates().get(clientId)) ?? '';

  return Extension.create({
    name: 'carets',
    onBeforeCreate: () => awareness.setLocalStateField('user', { id: ownUserId }),
    addProseMirrorPlugins: () => [
      yCursorPlugin(awareness, {
        awarenessStateFilter: (ownClientId, clientId) =>
          clientId !== ownClientId && nameOf(ownerOf(clientId)) !== undefined,
        cursorBuilder: (_user, clientId) =>
          drawCaret(nameOf(ownerOf(clientId)) ?? '', avatarColor(ownerOf(clientId))),
        selectionBuilder: (_user, clientId) => ({
          class: 'document-selection',
          style: `--caret: ${avatarColor(ownerOf(clientId))}`,
        }),
      }),
    ],
  });
}
