import { isChangeOrigin } from '@tiptap/extension-collaboration';
import type { Node as EditorNode } from '@tiptap/pm/model';
import { Plugin, type EditorState, type Transaction } from '@tiptap/pm/state';
import {
  CellSelection,
  columnResizing,
  inSameTable,
  pointsAtCell,
  ResizeState,
  tableEditingKey,
} from '@tiptap/pm/tables';
import type { Node } from '@tiptap/react';
import { NARROWEST_COLUMN } from './table-actions';

/** Where a cell has gone. Someone else's edit arrives as whole blocks, which maps it nowhere. */
function followCell(position: number, before: EditorNode, after: EditorNode): number | undefined {
  const start = before.content.findDiffStart(after.content) ?? Infinity;
  const moved = position < start ? position : position + after.nodeSize - before.nodeSize;
  const isInside = moved >= 0 && moved <= after.content.size;
  return isInside && pointsAtCell(after.resolve(moved)) ? moved : undefined;
}

function keepCellSelection(before: EditorState, after: EditorState): Transaction | undefined {
  if (!(before.selection instanceof CellSelection)) return undefined;
  const { $anchorCell, $headCell } = before.selection;
  const anchor = followCell($anchorCell.pos, before.doc, after.doc);
  const head = followCell($headCell.pos, before.doc, after.doc);
  if (anchor === undefined || head === undefined) return undefined;
  const [$anchor, $head] = [after.doc.resolve(anchor), after.doc.resolve(head)];
  if (!inSameTable($anchor, $head)) return undefined;
  return after.tr.setSelection(new CellSelection($anchor, $head));
}

/**
 * A new row and a new column can merge into a table with a gap. If every open editor filled it,
 * each would make new gaps for the others without end, so that waits for an edit of one's own.
 */
function repairingOwnEdits({ spec }: Plugin): Plugin {
  return new Plugin({
    ...spec,
    appendTransaction: (transactions, before, after) =>
      transactions.some(isChangeOrigin)
        ? keepCellSelection(before, after)
        : spec.appendTransaction?.(transactions, before, after),
  });
}

/** Does nothing in a read-only editor, which may become editable while it is open. */
function resizing(): Plugin {
  const widths = { cellMinWidth: NARROWEST_COLUMN, defaultCellMinWidth: NARROWEST_COLUMN };
  const { spec } = columnResizing({ ...widths, View: null });
  return new Plugin<ResizeState>({
    ...spec,
    state: {
      init: () => new ResizeState(-1, false),
      apply(tr, last) {
        if (last.activeHandle < 0 || !isChangeOrigin(tr)) return last.apply(tr);
        const cell = followCell(last.activeHandle, tr.before, tr.doc);
        return new ResizeState(cell ?? -1, cell !== undefined && last.dragging);
      },
    },
  });
}

/** A table whose selected cells and dragged column hold while others type. */
export function withSharedEditing(table: Node): Node {
  return table.configure({ cellMinWidth: NARROWEST_COLUMN }).extend({
    addProseMirrorPlugins() {
      const usual = (this.parent?.() ?? []).map((plugin) =>
        plugin.spec.key === tableEditingKey ? repairingOwnEdits(plugin) : plugin,
      );
      return [resizing(), ...usual];
    },
  });
}
