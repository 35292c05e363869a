import { DOMParser as SchemaParser, Fragment, Slice, type Node } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import { getHTMLFromFragment, type Editor } from '@tiptap/react';

/** Spaces at the ends of the selection stay, because no result has any. */
function trimmedRange({ state: { selection, doc } }: Editor): [from: number, to: number] {
  let { from, to } = selection;
  while (from < to && doc.textBetween(from, from + 1) === ' ') from += 1;
  while (from < to && doc.textBetween(to - 1, to) === ' ') to -= 1;
  return [from, to];
}

/** Within one block it is the words alone, so that no bullet or heading mark comes back doubled. */
export function selectedHtml(editor: Editor): string {
  const { doc, selection, schema } = editor.state;
  const [from, to] = trimmedRange(editor);
  const [$from, $to] = [doc.resolve(from), doc.resolve(to)];
  if (!$from.sameParent($to) || !$from.parent.isTextblock)
    return getHTMLFromFragment(selection.content().content, schema);
  const { content } = $from.parent.cut($from.parentOffset, $to.parentOffset);
  return getHTMLFromFragment(Fragment.from(schema.node('paragraph', null, content)), schema);
}

function parse({ schema }: Editor, html: string): Node {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return SchemaParser.fromSchema(schema).parse(body, { preserveWhitespace: true });
}

/** The caret goes to the end of what is new, so that the next key overwrites nothing. */
function apply(editor: Editor, tr: Transaction, end: number): void {
  const caret = Selection.near(tr.doc.resolve(tr.mapping.map(end)), -1);
  editor.view.dispatch(tr.setSelection(caret).scrollIntoView());
}

/** As a paste does: a first or last paragraph joins the text around it. */
export function replaceSelection(editor: Editor, html: string): void {
  const { content, firstChild, lastChild } = parse(editor, html);
  const depthOf = (block: Node | null): number => Number(block?.type.name === 'paragraph');
  const slice = new Slice(content, depthOf(firstChild), depthOf(lastChild));
  const [from, to] = trimmedRange(editor);
  apply(editor, editor.state.tr.replaceRange(from, to, slice), to);
}

/** Beside the outermost blocks that the selection touches. */
export function insertBeside(editor: Editor, html: string, side: 'above' | 'below'): void {
  const { $from, $to } = editor.state.selection;
  const at = side === 'above' ? $from.before(1) : $to.after(1);
  apply(editor, editor.state.tr.insert(at, parse(editor, html).content), at);
}
