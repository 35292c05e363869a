import { isChangeOrigin } from '@tiptap/extension-collaboration';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { Extension, type Editor } from '@tiptap/react';
import { exitSuggestion, Suggestion } from '@tiptap/suggestion';
import type { Choice } from './suggestion-list';
import { SuggestionPopup, type Suggesting } from './suggestion-popup';

interface SuggestingOptions {
  name: string;
  /** The accessible name of the list. */
  label: string;
  /** Starts the suggestion, at the start of a word. */
  char: string;
  allowSpaces?: boolean;
  search(query: string, editor: Editor): readonly Choice[];
  /** Fetches what `search` needs, which is then asked again. */
  prepare?(query: string, editor: Editor): Promise<unknown> | undefined;
}

/** Offers choices for the words that are typed after a character. */
export function suggesting(options: SuggestingOptions): Extension {
  const { name, label, char, allowSpaces, search, prepare } = options;
  return Extension.create({
    name,
    // The open list gets Enter, Tab and Esc before the text does.
    priority: 1100,
    addProseMirrorPlugins() {
      const { editor } = this;
      const pluginKey = new PluginKey<{ active: boolean }>(name);
      let popup: SuggestionPopup | undefined;
      let latest: Suggesting | undefined;

      const refresh = (): void => latest && popup?.update(latest, search(latest.query, editor));
      function onUpdate(props: Suggesting): void {
        latest = props;
        refresh();
        void prepare?.(props.query, editor)?.then(refresh);
      }

      const plugin = Suggestion<Choice, Choice>({
        editor,
        pluginKey,
        char,
        allowSpaces,
        allowedPrefixes: [' ', '\u00a0'],
        floatingUi: { strategy: 'fixed' },
        allow({ state, range }) {
          const at = state.doc.resolve(range.from);
          const isCode =
            at.parent.type.spec.code || at.nodeAfter?.marks.some(({ type }) => type.spec.code);
          return editor.view.hasFocus() && !isCode;
        },
        // Only typing the character starts it: not a click behind one, a paste, or someone else.
        shouldShow({ query, transaction }) {
          if (pluginKey.getState(editor.state)?.active) return !/^\s/.test(query);
          const isOwnEdit = transaction.docChanged && !isChangeOrigin(transaction);
          return isOwnEdit && !transaction.getMeta('paste') && /^\S{0,2}$/.test(query);
        },
        command({ range, props: choice }) {
          editor.commands.deleteRange(range);
          choice.pick();
        },
        render: () => ({
          onStart(props) {
            popup = new SuggestionPopup(props, label, () => exitSuggestion(editor.view, pluginKey));
            onUpdate(props);
          },
          onUpdate,
          onKeyDown: ({ event }) => popup?.handleKey(event) ?? false,
          onExit() {
            popup?.close();
            popup = undefined;
          },
        }),
      });
      const closeWhenLocked = new Plugin({
        view: () => ({
          update(view) {
            if (!view.editable && pluginKey.getState(view.state)?.active) {
              queueMicrotask(() => view.isDestroyed || exitSuggestion(view, pluginKey));
            }
          },
        }),
      });
      return [plugin, closeWhenLocked];
    },
  });
}
