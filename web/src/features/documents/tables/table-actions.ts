import { isInTable, selectedRect } from '@tiptap/pm/tables';
import type { Editor, JSONContent, SingleCommands } from '@tiptap/react';
import {
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  BetweenVerticalEnd,
  BetweenVerticalStart,
  Columns3,
  PanelLeft,
  PanelTop,
  TableCellsMerge,
  TableCellsSplit,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import type { TextAction } from '../text-kit';

export function newTable(headers: string[], bodyRows: number): JSONContent {
  const row = (type: string, texts: string[]): JSONContent => ({
    type: 'tableRow',
    content: texts.map((text) => ({
      type,
      content: [{ type: 'paragraph', content: text ? [{ type: 'text', text }] : [] }],
    })),
  });
  const blank = row(
    'tableCell',
    headers.map(() => ''),
  );
  const body = Array.from({ length: bodyRows }, () => blank);
  return { type: 'table', content: [row('tableHeader', headers), ...body] };
}

type PlainCommand = {
  [Name in keyof SingleCommands]: SingleCommands[Name] extends () => boolean ? Name : never;
}[keyof SingleCommands];

function action(label: string, icon: LucideIcon, command: PlainCommand): TextAction {
  return {
    label,
    icon,
    isOffered: (editor) => isInTable(editor.state) && editor.can()[command](),
    run: (editor) => editor.commands[command](),
  };
}

/** The last row or column goes only with its table. */
function removal(label: string, command: 'deleteRow' | 'deleteColumn'): TextAction {
  function isOffered({ state }: Editor): boolean {
    if (!isInTable(state)) return false;
    const { map, left, right, top, bottom } = selectedRect(state);
    return command === 'deleteRow' ? bottom - top < map.height : right - left < map.width;
  }
  return { ...action(label, Trash2, command), isOffered };
}

const resetWidths: TextAction = {
  label: 'Fit columns to page',
  icon: Columns3,
  keywords: 'reset width',
  isOffered: ({ state }) =>
    isInTable(state) &&
    selectedRect(state).table.children.some((row) =>
      row.children.some((cell) => cell.attrs['colwidth']),
    ),
  run({ state, view }) {
    const { map, tableStart } = selectedRect(state);
    const { tr } = state;
    for (const cell of new Set(map.map)) tr.setNodeAttribute(tableStart + cell, 'colwidth', null);
    view.dispatch(tr);
  },
};

export const NARROWEST_COLUMN = 80;

function resize(label: string, change: number): TextAction {
  function run({ state, view }: Editor): void {
    const { map, table, tableStart, left } = selectedRect(state);
    const { tr } = state;
    const cells = new Set(map.map.filter((_cell, index) => index % map.width === left));
    const dom = view.nodeDOM(tableStart + (map.map[left] ?? 0));
    const span = Number(table.nodeAt(map.map[left] ?? 0)?.attrs['colspan']);
    const now = dom instanceof HTMLElement ? dom.offsetWidth / span : 0;
    for (const cell of cells) {
      const { colwidth, colspan } = table.nodeAt(cell)?.attrs ?? {};
      const widths: number[] = colwidth ? [...colwidth] : Array.from({ length: colspan }, () => 0);
      widths[left - map.colCount(cell)] = Math.max(NARROWEST_COLUMN, Math.round(now + change));
      tr.setNodeAttribute(tableStart + cell, 'colwidth', widths);
    }
    view.dispatch(tr);
  }
  return { label, icon: Columns3, isOffered: ({ state }) => isInTable(state), run };
}

export const ROW_ACTIONS = [
  action('Add row above', BetweenHorizontalStart, 'addRowBefore'),
  action('Add row below', BetweenHorizontalEnd, 'addRowAfter'),
  removal('Delete row', 'deleteRow'),
];

export const COLUMN_ACTIONS = [
  action('Add column before', BetweenVerticalStart, 'addColumnBefore'),
  action('Add column after', BetweenVerticalEnd, 'addColumnAfter'),
  resize('Widen column', 40),
  resize('Narrow column', -40),
  removal('Delete column', 'deleteColumn'),
];

export const CELL_ACTIONS = [
  action('Merge cells', TableCellsMerge, 'mergeCells'),
  action('Split cell', TableCellsSplit, 'splitCell'),
];

export const WHOLE_TABLE_ACTIONS = [
  action('Toggle header row', PanelTop, 'toggleHeaderRow'),
  action('Toggle header column', PanelLeft, 'toggleHeaderColumn'),
  resetWidths,
  action('Delete table', Trash2, 'deleteTable'),
];

export const TABLE_ACTIONS = [ROW_ACTIONS, COLUMN_ACTIONS, CELL_ACTIONS, WHOLE_TABLE_ACTIONS];
