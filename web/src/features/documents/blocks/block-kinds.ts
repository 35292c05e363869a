import { Selection } from '@tiptap/pm/state';
import type { Editor } from '@tiptap/react';
import {
  Heading1,
  Heading2,
  Heading3,
  Info,
  List,
  ListCollapse,
  ListOrdered,
  ListTodo,
  Pilcrow,
  SquareCode,
  TextQuote,
  type LucideIcon,
} from 'lucide-react';
import { isOffered, type TextAction, type TextForm } from '../text-kit';
import { insertBlock } from './insert-block';
import { makeToggle, unmakeToggle } from './toggle';

/** What a line of text can be turned into. */
export interface BlockKind extends TextAction {
  /** The name of its node, and for a heading its level. */
  id: string;
}

type Look = Omit<BlockKind, 'id' | 'run'>;

const ITEMS: Record<string, string> = {
  bulletList: 'listItem',
  orderedList: 'listItem',
  taskList: 'taskItem',
};

/** The `id` of what the selection starts in. */
export function currentKind({ state }: Editor): string {
  const { $from } = state.selection;
  const { type, attrs } = $from.parent;
  if (type.name === 'heading') return `heading${attrs['level']}`;
  if (type.name === 'detailsSummary') return 'details';
  if (type.name !== 'paragraph') return type.name;
  const around = $from.node(-1).type.name;
  if (Object.values(ITEMS).includes(around)) return $from.node(-2).type.name;
  return around === 'blockquote' || around === 'callout' ? around : 'paragraph';
}

function heading(level: 1 | 2 | 3, icon: LucideIcon): BlockKind {
  return {
    id: `heading${level}`,
    label: `Heading ${level}`,
    icon,
    keywords: `h${level} title section`,
    shortcut: `Mod Alt ${level}`,
    markdown: '#'.repeat(level),
    needsFullForm: true,
    run: (editor) => editor.commands.setHeading({ level }),
  };
}

function list(id: string, look: Look): BlockKind {
  const run = (editor: Editor): unknown =>
    currentKind(editor) === id || editor.commands.toggleList(id, ITEMS[id] ?? '');
  return { id, ...look, run };
}

function wrapper(id: string, look: Look): BlockKind {
  const run = (editor: Editor): unknown =>
    editor.commands.wrapIn(id) ||
    insertBlock(editor, { type: id, content: [{ type: 'paragraph' }] });
  return { id, ...look, run };
}

/** Joins the selected lines into one block. Code is text alone, so a mention's line is left be. */
function makeCode(editor: Editor): void {
  const { $from, $to } = editor.state.selection;
  const range = $from.blockRange($to);
  const lines: string[] = [];
  let isTextAlone = true;
  editor.state.doc.nodesBetween(range?.start ?? 0, range?.end ?? 0, (node) => {
    if (node.isTextblock) lines.push(node.textBetween(0, node.content.size, '', '\n'));
    if (node.isLeaf && !node.isText && node.type.name !== 'hardBreak') isTextAlone = false;
  });
  const text = lines.join('\n');
  const content = text ? [{ type: 'text', text }] : [];
  const code = editor.schema.nodeFromJSON({ type: 'codeBlock', content });
  if (!isTextAlone || !range?.parent.canReplaceWith(range.startIndex, range.endIndex, code.type)) {
    return insertBlock(editor, { type: 'codeBlock' });
  }
  const tr = editor.state.tr.replaceWith(range.start, range.end, code);
  const end = tr.doc.resolve(range.start + code.nodeSize - 1);
  editor.view.dispatch(tr.setSelection(Selection.near(end)));
}

export const BLOCK_KINDS: BlockKind[] = [
  {
    id: 'paragraph',
    label: 'Text',
    icon: Pilcrow,
    keywords: 'paragraph plain',
    shortcut: 'Mod Alt 0',
    run: leaveKind,
  },
  heading(1, Heading1),
  heading(2, Heading2),
  heading(3, Heading3),
  list('bulletList', {
    label: 'Bulleted list',
    icon: List,
    keywords: 'unordered ul',
    shortcut: 'Mod Shift 8',
    markdown: '-',
  }),
  list('orderedList', {
    label: 'Numbered list',
    icon: ListOrdered,
    keywords: 'ordered ol steps',
    shortcut: 'Mod Shift 7',
    markdown: '1.',
  }),
  list('taskList', {
    label: 'Task list',
    icon: ListTodo,
    keywords: 'todo to-do checklist checkbox',
    shortcut: 'Mod Shift 9',
    markdown: '[]',
  }),
  {
    id: 'details',
    label: 'Toggle',
    icon: ListCollapse,
    keywords: 'details collapse fold',
    markdown: '+++',
    needsFullForm: true,
    run: (editor) => editor.commands.command(({ tr }) => makeToggle(tr)),
  },
  wrapper('blockquote', {
    label: 'Quote',
    icon: TextQuote,
    keywords: 'blockquote citation',
    shortcut: 'Mod Shift B',
    markdown: '>',
  }),
  wrapper('callout', {
    label: 'Callout',
    icon: Info,
    keywords: 'note tip important warning caution alert notice',
    markdown: ':::',
  }),
  {
    id: 'codeBlock',
    label: 'Code block',
    icon: SquareCode,
    keywords: 'snippet source',
    shortcut: 'Mod Alt C',
    markdown: '```',
    run: makeCode,
  },
];

function leaveKind(editor: Editor): void {
  const id = currentKind(editor);
  const item = ITEMS[id];
  if (item) {
    // Once for each level of nesting.
    if (editor.commands.liftListItem(item) && ITEMS[currentKind(editor)]) leaveKind(editor);
  } else if (id === 'details') editor.commands.command(({ tr }) => unmakeToggle(tr));
  else if (id === 'blockquote' || id === 'callout') editor.commands.lift(id);
  else if (id === 'codeBlock') splitCode(editor);
  else if (editor.can().setParagraph()) editor.commands.setParagraph();
}

/** A paragraph for each line, all of them selected. */
function splitCode(editor: Editor): void {
  const { $from } = editor.state.selection;
  const lines = $from.parent.textContent.split('\n');
  const paragraphs = lines.map((text) =>
    editor.schema.node('paragraph', null, text ? editor.schema.text(text) : undefined),
  );
  const size = paragraphs.reduce((sum, { nodeSize }) => sum + nodeSize, 0);
  editor.view.dispatch(editor.state.tr.replaceWith($from.before(), $from.after(), paragraphs));
  editor.commands.setTextSelection({ from: $from.start(), to: $from.before() + size - 1 });
}

export function kindsFor(editor: Editor, form: TextForm): BlockKind[] {
  return BLOCK_KINDS.filter((kind) => isOffered(kind, editor, form));
}

/** Makes the selected lines this kind instead of what they are. */
export function turnInto(editor: Editor, id: string): void {
  const current = currentKind(editor);
  const isOtherList = ITEMS[current] && ITEMS[id];
  if (current === id && id !== 'paragraph') return;
  if (!isOtherList) leaveKind(editor);
  if (id !== 'paragraph') BLOCK_KINDS.find((kind) => kind.id === id)?.run(editor);
}
