import type { Transaction } from '@tiptap/pm/state';
import { Extension } from '@tiptap/react';

const INDENT = '  ';

/** Where the selected lines of a code block start, last first. Undefined outside one. */
function lineStarts({ selection: { $from, $to } }: Transaction): number[] | undefined {
  if (!$from.parent.type.spec.code || !$from.sameParent($to)) return undefined;
  const code = $from.parent.textContent;
  const first = code.slice(0, $from.parentOffset).lastIndexOf('\n') + 1;
  const breaks = [...code.slice(first, $to.parentOffset).matchAll(/\n(?!$)/g)];
  return [first, ...breaks.map(({ index }) => first + index + 1)]
    .map((offset) => $from.start() + offset)
    .toReversed();
}

export function indent(tr: Transaction): boolean {
  const starts = lineStarts(tr);
  if (!starts) return false;
  if (tr.selection.empty) tr.insertText(INDENT);
  else for (const start of starts) tr.insert(start, tr.doc.type.schema.text(INDENT));
  return true;
}

export function outdent(tr: Transaction): boolean {
  const starts = lineStarts(tr);
  for (const start of starts ?? []) {
    const end = Math.min(start + INDENT.length, tr.selection.$from.end());
    const spaces = /^(?:\t| +)/.exec(tr.doc.textBetween(start, end))?.[0] ?? '';
    tr.delete(start, start + spaces.length);
  }
  return starts !== undefined;
}

export const CodeIndent = Extension.create({
  name: 'codeIndent',
  // Before a list or a table around the code takes the key.
  priority: 110,
  addKeyboardShortcuts: () => ({
    Tab: ({ editor }) => editor.commands.command(({ tr }) => indent(tr)),
    'Shift-Tab': ({ editor }) => editor.commands.command(({ tr }) => outdent(tr)),
  }),
});
