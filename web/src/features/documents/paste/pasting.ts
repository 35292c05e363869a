import { htmlFromMarkdown } from '@slipway/shared-types/editor/from-markdown';
import { Plugin } from '@tiptap/pm/state';
import type { EditorView } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';
import { toast } from '../../../ui/toast';
import { cleanPastedHtml } from './clean-html';
import { looksLikeMarkdown } from './looks-like-markdown';

const STRUCTURE =
  /<(?:h[1-6]|[uo]l|table|blockquote|pre|a|b|strong|em|i|code|img)[\s>]|data-pm-slice|docs-internal-guid/i;
const LOCAL_IMAGE = /<img[^>]+src=["']?file:/i;

/** Whether the clipboard's text is all there is to it. A code editor's HTML only adds colours. */
function isTextAlone(data: DataTransfer): boolean {
  const editorData = data.getData('vscode-editor-data');
  if (editorData) return /"mode":\s*"(?:markdown|plaintext)"/.test(editorData);
  return !STRUCTURE.test(data.getData('text/html'));
}

function isInCode({ state: { selection } }: EditorView): boolean {
  const { $from } = selection;
  return Boolean($from.parent.type.spec.code) || $from.marks().some(({ type }) => type.spec.code);
}

function pastePlugin(): Plugin {
  let wantsPlain = false;
  return new Plugin({
    props: {
      transformPastedText(text, isPlain) {
        wantsPlain = isPlain;
        return text;
      },
      handlePaste(view, { clipboardData: data }, slice) {
        const isPlain = wantsPlain;
        wantsPlain = false;
        if (!data) return false;
        const text = data.getData('text/plain');
        if (isPlain && data.types.includes('vscode-editor-data')) {
          // Or it would become a code block.
          view.dispatch(view.state.tr.replaceSelection(slice).scrollIntoView());
          return true;
        }
        if (isPlain || isInCode(view)) return false;
        if (text.trim() && LOCAL_IMAGE.test(data.getData('text/html'))) {
          const detail = 'The program left them out of the copy. Paste each image by itself.';
          toast({ kind: 'error', message: 'Images were not pasted', detail });
        }
        if (!isTextAlone(data) || !looksLikeMarkdown(text)) return false;
        return view.pasteHTML(htmlFromMarkdown(text));
      },
    },
  });
}

/** Keeps the structure of pasted Markdown and HTML. With Shift, and in code, text stays as it is. */
export const Pasting = Extension.create({
  name: 'pasting',
  // Before images are taken out of the HTML, and before a code editor's text becomes a code block.
  priority: 200,
  transformPastedHTML: cleanPastedHtml,
  addProseMirrorPlugins: () => [pastePlugin()],
});
