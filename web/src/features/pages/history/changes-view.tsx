import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { createDocument, EditorContent, Extension, getSchema, useEditor } from '@tiptap/react';
import { ChevronDown } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { countOf } from '../../../ui/count-of';
import { textAttributes } from '../../documents/text-attributes';
import { extensionsOf } from '../../documents/text-kit';
import { useTextKit } from '../../documents/use-text-kit';
import './changes.css';
import { compareTexts } from './text-changes';
import type { Change } from './word-changes';

const schema = getSchema(documentExtensions);
const TAGS = { added: 'ins', removed: 'del', changed: 'span' };

function decorationsOf({ kind, from, to, isBlock, note }: Change): Decoration[] {
  const title = kind === 'changed' ? 'Formatting changed' : undefined;
  const words = Decoration.inline(from, to, { nodeName: TAGS[kind], 'data-words': kind, title });
  if (!isBlock) return [words];
  const block = Decoration.node(from, to, { 'data-block': kind, 'data-note': note });
  return kind === 'changed' ? [block] : [block, words];
}

function marking(changes: Change[]): Extension {
  const plugin = new Plugin<DecorationSet>({
    state: {
      init: (_config, { doc }) => DecorationSet.create(doc, changes.flatMap(decorationsOf)),
      apply: (tr, marks) => marks.map(tr.mapping, tr.doc),
    },
    props: { decorations: (state): DecorationSet | undefined => plugin.getState(state) },
  });
  return Extension.create({ name: 'changes', addProseMirrorPlugins: () => [plugin] });
}

/** Two texts as one, with what was added, removed and changed between them marked. */
export function ChangesView({ before, after }: { before: string; after: string }): ReactElement {
  const kit = useTextKit({ projectId: null });
  const { doc, changes } = useMemo(() => {
    const options = { preserveWhitespace: true };
    return compareTexts(
      createDocument(before, schema, options),
      createDocument(after, schema, options),
    );
  }, [before, after]);
  const editor = useEditor(
    {
      extensions: [...extensionsOf(kit), marking(changes)],
      content: doc.toJSON(),
      editable: false,
      editorProps: { attributes: textAttributes('Differences', false) },
    },
    [doc],
  );

  // What replaces a word or a block is one change with it.
  const places = changes.filter(
    ({ from }, at) => changes[at - 1]?.to !== from || changes[at - 1]?.kind !== 'removed',
  );
  const [visits, setVisits] = useState(0);
  function showNext(): void {
    const place = places[visits % places.length];
    if (!place) return;
    setVisits(visits + 1);
    const node = place.isBlock
      ? editor.view.nodeDOM(place.from)
      : editor.view.domAtPos(place.from, 1).node;
    (node instanceof Element ? node : node?.parentElement)?.scrollIntoView({ block: 'center' });
  }

  return (
    <div className="changes">
      <div className="sticky top-0 z-10 mb-3 flex min-h-9 flex-wrap items-center gap-x-2 bg-raised py-1 text-sm text-second">
        <span role="status" className="me-auto">
          {visits > 0 && places.length > 0 && `${((visits - 1) % places.length) + 1} of `}
          {places.length > 0 ? countOf(places.length, 'change') : 'No differences'}
        </span>
        {places.length > 0 && (
          <>
            <span data-words="added">Added</span>
            <span data-words="removed">Removed</span>
            <span data-words="changed">Formatted</span>
            <Button size="sm" variant="ghost" icon={<ChevronDown />} onClick={showNext}>
              Next change
            </Button>
          </>
        )}
      </div>
      <EditorContent editor={editor} />
    </div>
  );
}
