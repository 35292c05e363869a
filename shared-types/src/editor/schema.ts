import type { Extensions } from '@tiptap/core';
import { Details, DetailsContent, DetailsSummary } from '@tiptap/extension-details';
import { TableKit } from '@tiptap/extension-table';
import StarterKit from '@tiptap/starter-kit';
import { Callout } from './callout';
import { withCheckedAttributes } from './checked-attributes';
import { ColoredText, Highlight } from './colors';
import { FileBlock, Image } from './media';
import { PersonMention } from './mention';
import { Reference } from './reference';
import { Task, Tasks } from './tasks';
import { ThreadMark } from './thread-mark';

export { Callout, calloutKind, type CalloutKind } from './callout';
export { textColor, type TextColor } from './colors';
export { FileBlock, Image } from './media';
export { Reference, type ReferenceTarget } from './reference';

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
  Tasks,
  Task,
  withCheckedAttributes(TableKit),
  Callout,
  Details,
  DetailsSummary,
  DetailsContent,
  Image,
  FileBlock,
  PersonMention,
  Reference,
  ColoredText,
  Highlight,
  ThreadMark,
];
