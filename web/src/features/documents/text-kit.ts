import { documentExtensions } from '@slipway/shared-types/editor/schema';
import type { Editor, Extensions } from '@tiptap/react';
import type { LucideIcon } from 'lucide-react';

/** Where a text lives. An editor may outlive a change of project, as in the create dialog. */
export interface TextPlace {
  /** Null in a page of the workspace itself. */
  projectId: string | null;
  /** Such as `page:{id}`, for a text that is edited together. */
  documentName?: string;
}

/** An entry of the slash menu, or a button of the selection toolbar. */
export interface TextAction {
  label: string;
  icon: LucideIcon;
  /** Further words that find it. */
  keywords?: string;
  shortcut?: string;
  /** What to type for the same result. */
  markdown?: string;
  /** Not offered in a comment. */
  needsFullForm?: boolean;
  isOffered?(editor: Editor): boolean;
  run(editor: Editor): void;
}

/** Pages and descriptions have the full editor, and comments the light one. */
export type TextForm = 'full' | 'light';

export function isOffered(action: TextAction, editor: Editor, form: TextForm): boolean {
  return (form === 'full' || !action.needsFullForm) && (action.isOffered?.(editor) ?? true);
}

/** What one feature adds to an editor. It is read once, when the editor is made. */
export interface TextKit {
  /** One that is named as a part of the schema takes that part's place, to give it a view. */
  extensions: Extensions;
  inserts?: TextAction[];
  selectionActions?: TextAction[];
}

export function joinKits(...kits: TextKit[]): Required<TextKit> {
  return {
    extensions: kits.flatMap((kit) => kit.extensions),
    inserts: kits.flatMap((kit) => kit.inserts ?? []),
    selectionActions: kits.flatMap((kit) => kit.selectionActions ?? []),
  };
}

/** The schema, in its own order, with a kit's views and additions. */
export function extensionsOf({ extensions }: TextKit): Extensions {
  const parts = documentExtensions.map(
    (part) => extensions.find(({ name }) => name === part.name) ?? part,
  );
  return [...new Set([...parts, ...extensions])];
}
