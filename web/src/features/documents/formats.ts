import { findParentNode, type ChainedCommands, type Editor } from '@tiptap/react';
import {
  Bold,
  Code,
  Heading1,
  Heading2,
  Heading3,
  Italic,
  List,
  ListOrdered,
  ListTodo,
  Strikethrough,
  type LucideIcon,
} from 'lucide-react';

export interface Format {
  label: string;
  icon: LucideIcon;
  shortcut: string;
  isActive(editor: Editor): boolean;
  toggle(chain: ChainedCommands): ChainedCommands;
}

type Look = Pick<Format, 'label' | 'icon' | 'shortcut'>;

function mark(name: string, look: Look): Format {
  return {
    ...look,
    isActive: (editor) => editor.isActive(name),
    toggle: (chain) => chain.toggleMark(name),
  };
}

function heading(level: 1 | 2 | 3, icon: LucideIcon): Format {
  return {
    label: `Heading ${level}`,
    icon,
    shortcut: `Mod Alt ${level}`,
    isActive: (editor) => editor.isActive('heading', { level }),
    toggle: (chain) => chain.toggleHeading({ level }),
  };
}

const nearestList = findParentNode((node) => node.type.isInGroup('list'));

function list(name: string, item: string, look: Look): Format {
  return {
    ...look,
    isActive: (editor) => nearestList(editor.state.selection)?.node.type.name === name,
    toggle: (chain) => chain.toggleList(name, item),
  };
}

export const MARKS = [
  mark('bold', { label: 'Bold', icon: Bold, shortcut: 'Mod B' }),
  mark('italic', { label: 'Italic', icon: Italic, shortcut: 'Mod I' }),
  mark('strike', { label: 'Strikethrough', icon: Strikethrough, shortcut: 'Mod Shift S' }),
  mark('code', { label: 'Code', icon: Code, shortcut: 'Mod E' }),
];

export const HEADINGS = [heading(1, Heading1), heading(2, Heading2), heading(3, Heading3)];

export const LISTS = [
  list('bulletList', 'listItem', { label: 'Bulleted list', icon: List, shortcut: 'Mod Shift 8' }),
  list('orderedList', 'listItem', {
    label: 'Numbered list',
    icon: ListOrdered,
    shortcut: 'Mod Shift 7',
  }),
  list('taskList', 'taskItem', { label: 'Task list', icon: ListTodo, shortcut: 'Mod Shift 9' }),
];
