// @vitest-environment happy-dom
import { newId, textFilePath } from '@slipway/shared-types';
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { Editor } from '@tiptap/react';
import { expect, onTestFinished, test } from 'vitest';
import { insertFiles } from './insert-files';

const SRC = textFilePath({ workspace_id: newId(), id: newId() });
const DETAILS = '<details><summary>Look</summary><p>In</p></details>';

test.each([
  ['<p>Look</p><p>Next</p>', 3, 'paragraph("Look"), file, paragraph("!Next")'],
  ['<p>Look</p>', 3, 'paragraph("Look"), file, paragraph("!")'],
  ['<p></p>', 1, 'file, paragraph("!")'],
  ['<hr><p>Next</p>', 0, 'file, paragraph("!"), horizontalRule, paragraph("Next")'],
  ['<pre>Look</pre><p>Next</p>', 3, 'codeBlock("Look"), file, paragraph("!Next")'],
  [DETAILS, 4, 'file, paragraph("!"), details(detailsSummary("Look"), detailsContent('],
])('a file dropped into %s parts no line, and typing goes on below it', (content, at, blocks) => {
  const editor = new Editor({ extensions: documentExtensions, content });
  onTestFinished(() => editor.destroy());
  insertFiles(editor, [new File(['x'], 'plan.pdf')], () => SRC, at);
  editor.view.dispatch(editor.state.tr.insertText('!'));
  expect(editor.state.doc.toString()).toContain(`doc(${blocks}`);
});
