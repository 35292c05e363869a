import { Signal } from '@slipway/shared-types';
import { Extension, type Editor } from '@tiptap/react';
import { MessageSquarePlus } from 'lucide-react';
import type { TextKit } from '../documents/text-kit';
import { threadAnchors } from './thread-anchors';
import './threads.css';

export const COMMENT_SHORTCUT = 'Mod Shift M';

/** An editor asks for a thread on its selection. The panel beside it answers. */
export const threadRequested = new Signal<Editor>();

/** What a page's editor needs for comment threads. */
export const threadKit: TextKit = {
  extensions: [
    Extension.create({ name: 'threadAnchors', addProseMirrorPlugins: () => [threadAnchors()] }),
  ],
  selectionActions: [
    {
      label: 'Comment',
      icon: MessageSquarePlus,
      shortcut: COMMENT_SHORTCUT,
      run: (editor) => threadRequested.emit(editor),
    },
  ],
};
