import { Callout, documentExtensions } from '@slipway/shared-types/editor/schema';
import { ReactNodeViewRenderer } from '@tiptap/react';
import type { AnyExtension, Extension, Mark, Node } from '@tiptap/react';
import { withCodeView } from '../code/code-block';
import { withSharedEditing } from '../tables/shared-table';
import type { TextKit } from '../text-kit';
import { CalloutView } from './callout-view';
import { Toggle, ToggleContent } from './toggle';

/** Pasted Markdown is read as a whole, so the stars and underscores of other text stay. */
const withoutPasteRules = (mark: AnyExtension): Mark =>
  (mark as Mark).extend({ addPasteRules: () => [] });

const CHANGES: Record<string, (part: AnyExtension) => AnyExtension> = {
  codeBlock: (part) => withCodeView(part as Node),
  table: (part) => withSharedEditing(part as Node),
  bold: withoutPasteRules,
  italic: withoutPasteRules,
  strike: withoutPasteRules,
  code: withoutPasteRules,
};

/** The schema takes these parts from kits, which give no other way to reach them. */
const kits = documentExtensions
  .filter(({ name }) => name === 'starterKit' || name === 'tableKit')
  .map((kit) =>
    (kit as Extension).extend({
      addExtensions() {
        return (this.parent?.() ?? []).map((part) => CHANGES[part.name]?.(part) ?? part);
      },
    }),
  );

/** The views of code, tables, callouts and toggles, for readers and writers alike. */
export const BLOCK_KIT: TextKit = {
  extensions: [
    ...kits,
    Callout.extend({ addNodeView: () => ReactNodeViewRenderer(CalloutView) }),
    Toggle,
    ToggleContent,
  ],
};
