import type { Node as EditorNode, ResolvedPos } from '@tiptap/pm/model';
import { Plugin, PluginKey, type Transaction } from '@tiptap/pm/state';
import { ReplaceStep } from '@tiptap/pm/transform';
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

/** Building the set is slow in a long text, so an edit outside all code only moves it. */
function coloursAfter(tr: Transaction, colours: Colours): Colours {
  if (tr.getMeta(key)) return coloursOf(tr.doc);
  if (!tr.docChanged) return colours;
  const [step, ...others] = tr.steps;
  if (!(step instanceof ReplaceStep) || others.length > 0) return coloursOf(tr.doc);
  const isInProse = ($from: ResolvedPos, to: number): boolean =>
    $from.parent.isTextblock && !$from.parent.type.spec.code && to <= $from.end();
  const isTyping =
    isInProse(tr.before.resolve(step.from), step.to) &&
    isInProse(tr.doc.resolve(step.from), step.from + step.slice.size);
  if (!isTyping) return coloursOf(tr.doc);
  return { ...colours, decorations: colours.decorations.map(tr.mapping, tr.doc) };
}

/** Colours code. The grammars are fetched when a text first has some. */
export function highlighting(): Plugin<Colours> {
  let hasAsked = false;
  return new Plugin<Colours>({
    key,
    state: {
      init: (_config, { doc }) => coloursOf(doc),
      apply: coloursAfter,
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
