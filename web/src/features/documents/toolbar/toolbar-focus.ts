import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { Extension, isTextSelection } from '@tiptap/react';

/** Takes the keyboard to the toolbar, and keeps showing what is selected while it is there. */
export const ToolbarFocus = Extension.create({
  name: 'toolbarFocus',
  addKeyboardShortcuts: () => ({
    // Tab has other work in lists and tables.
    'Alt-F10'({ editor }) {
      const surface = editor.view.dom.closest('[data-text-surface]');
      const first = surface?.querySelector<HTMLElement>('[data-text-tools] :is(button, a)');
      first?.focus();
      return Boolean(first);
    },
  }),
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
