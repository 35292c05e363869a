import type { Node as EditorNode } from '@tiptap/pm/model';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Token } from './highlighter';
import { DIAGRAM, languageNamed } from './languages';

/** Colouring more than this at each key would make typing lag. */
const LONGEST_COLOURED = 30_000;

const key = new PluginKey<Colours>('highlighting');
const known = new WeakMap<EditorNode, Token[]>();
let highlighter: typeof import('./highlighter') | undefined;

interface Colours {
  decorations: DecorationSet;
  isWaiting: boolean;
}

function coloursOf(doc: EditorNode): Colours {
  const found: Decoration[] = [];
  let isWaiting = false;
  doc.descendants((node, position) => {
    const name = node.type.spec.code ? String(node.attrs['language'] ?? '') : '';
    if (!name || name === DIAGRAM || node.content.size > LONGEST_COLOURED) return !node.isTextblock;
    isWaiting = !highlighter;
    const language = languageNamed(name)?.value ?? name;
    const tokens = known.get(node) ?? highlighter?.tokensOf(node.textContent, language);
    if (tokens) known.set(node, tokens);
    for (const { from, to, className } of tokens ?? []) {
      found.push(Decoration.inline(position + 1 + from, position + 1 + to, { class: className }));
    }
    return false;
  });
  return { decorations: DecorationSet.create(doc, found), isWaiting };
}

/** Colours code. The grammars are fetched when a text first has some. */
export function highlighting(): Plugin<Colours> {
  let hasAsked = false;
  return new Plugin<Colours>({
    key,
    state: {
      init: (_config, { doc }) => coloursOf(doc),
      apply: (tr, colours) => (tr.docChanged || tr.getMeta(key) ? coloursOf(tr.doc) : colours),
    },
    props: { decorations: (state) => key.getState(state)?.decorations },
    view(view) {
      function update(): void {
        if (hasAsked || !key.getState(view.state)?.isWaiting) return;
        hasAsked = true;
        import('./highlighter').then(
          (loaded) => {
            highlighter = loaded;
            if (!view.isDestroyed) view.dispatch(view.state.tr.setMeta(key, true));
          },
          (error: unknown) => console.warn('Code is shown without colours.', error),
        );
      }
      update();
      return { update };
    },
  });
}
