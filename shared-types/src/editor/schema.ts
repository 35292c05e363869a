import type { Extensions } from '@tiptap/core';
import { TaskItem, TaskList } from '@tiptap/extension-list';
import { TableKit } from '@tiptap/extension-table';
import StarterKit from '@tiptap/starter-kit';
import { withCheckedAttributes } from './checked-attributes';
import { PersonMention } from './mention';

/** The one schema of pages, descriptions and comments. What it does not name cannot be in one. */
export const documentExtensions: Extensions = [
  withCheckedAttributes(
    StarterKit.configure({
      // Yjs keeps the history, and a node appended by every open editor would pile up.
      undoRedo: false,
      trailingNode: false,
      link: { openOnClick: false },
    }),
  ),
  TaskList,
  TaskItem.configure({ nested: true }),
  withCheckedAttributes(TableKit),
  PersonMention,
];
