import type { Node as EditorNode } from '@tiptap/pm/model';
import { Extension, InputRule, type Editor } from '@tiptap/react';
import { toast } from '../../../ui/toast';
import { suggesting } from './suggesting';
import type { Choice } from './suggestion-list';

const MOST_OFFERED = 30;
/** One letter is a face such as `:D`, and digits are a time or a port. */
const NAME = /^(?:[a-z][\w-]+|[+-]1|100)$/i;

let index: typeof import('./emoji-index') | undefined;
let loading: Promise<void> | undefined;

/** A typed colon alone is punctuation. In these texts, it came from the slash menu. */
const asking = new WeakSet<EditorNode>();

export function askForEmoji({ state, view }: Editor): void {
  const tr = state.tr.insertText(':');
  asking.add(tr.doc);
  view.dispatch(tr);
}

function prepare(query: string, { state }: Editor): Promise<void> | undefined {
  if (index || !(asking.has(state.doc) || /^[a-z+]/i.test(query) || NAME.test(query)))
    return undefined;
  loading ??= import('./emoji-index').then(
    (loaded) => void (index = loaded),
    () => void toast({ kind: 'error', message: 'Emoji could not be loaded. Reload when online.' }),
  );
  return loading;
}

function search(query: string, editor: Editor): Choice[] {
  if (!index || !(asking.has(editor.state.doc) || NAME.test(query))) return [];
  return index
    .findEmoji(query.toLowerCase())
    .slice(0, MOST_OFFERED)
    .map(({ character, name }) => ({
      label: `:${name}:`,
      icon: character,
      pick: () => editor.view.dispatch(editor.state.tr.insertText(character)),
    }));
}

const wholeName = new InputRule({
  find: /(?<=^|\s):([\w+-]+):$/,
  handler({ state, range, match }) {
    const character = index?.emojiNamed(match[1] ?? '');
    if (!character) return null;
    state.tr.insertText(character, range.from, range.to);
    return undefined;
  },
});

/** Completes `:smi`, and replaces `:smile:`. An emoji is plain text. */
export const Emoji = Extension.create({
  name: 'emoji',
  addExtensions: () => [
    suggesting({ name: 'emojiList', label: 'Emoji', char: ':', search, prepare }),
  ],
  addInputRules: () => [wholeName],
});
