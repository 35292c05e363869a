import { Minus, Smile, Table, Workflow } from 'lucide-react';
import { DIAGRAM } from '../code/languages';
import { askForEmoji } from '../suggestions/emoji';
import { newTable } from '../tables/table-actions';
import type { TextAction } from '../text-kit';
import { insertBlock } from './insert-block';

const FIRST_DIAGRAM = 'flowchart LR\n  Idea --> Plan --> Done';

export const INSERTS: TextAction[] = [
  {
    label: 'Table',
    icon: Table,
    keywords: 'grid rows columns',
    markdown: '|a|b|',
    isOffered: (editor) => !editor.isActive('table'),
    run: (editor) => insertBlock(editor, newTable(['', '', ''], 2)),
  },
  {
    label: 'Diagram',
    icon: Workflow,
    keywords: 'mermaid flowchart sequence chart graph',
    markdown: '```mermaid',
    needsFullForm: true,
    run(editor) {
      const content = [{ type: 'text', text: FIRST_DIAGRAM }];
      insertBlock(editor, { type: 'codeBlock', attrs: { language: DIAGRAM }, content });
      editor.commands.selectTextblockEnd();
    },
  },
  {
    label: 'Divider',
    icon: Minus,
    keywords: 'horizontal rule line separator hr',
    markdown: '---',
    run: (editor) => editor.commands.setHorizontalRule(),
  },
  {
    label: 'Emoji',
    icon: Smile,
    keywords: 'smiley emoticon',
    markdown: ':name',
    run: askForEmoji,
  },
];
