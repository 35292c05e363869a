import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { Extension, isTextSelection } from '@tiptap/react';

/** Keeps showing what is selected while the toolbar has the focus. */
export const HeldSelection = Extension.create({
  name: 'heldSelection',
  addProseMirrorPlugins() {
    const plugin = new Plugin<boolean>({
      state: {
        init: () => false,
        apply(tr, isHeld) {
          if (tr.getMeta('focus')) return false;
          const event: FocusEvent | undefined = tr.getMeta('blur')?.event;
          if (!event) return isHeld;
          const { relatedTarget: next } = event;
          return next instanceof Element && next.closest('[data-text-tools]') !== null;
        },
      },
      props: {
        decorations(state): DecorationSet | null {
          const { selection, doc } = state;
          if (!plugin.getState(state) || !isTextSelection(selection)) return null;
          const held = Decoration.inline(selection.from, selection.to, { class: 'held-selection' });
          return DecorationSet.create(doc, [held]);
        },
      },
    });
    return [plugin];
  },
});
