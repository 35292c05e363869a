import { calloutKind } from '@slipway/shared-types/editor/schema';
import { Selection } from '@tiptap/pm/state';
import { Extension, InputRule, markInputRule, wrappingInputRule } from '@tiptap/react';
import { linkAddress } from '../link-address';
import { newTable } from '../tables/table-actions';
import { placeBlock } from './insert-block';
import { makeToggle } from './toggle';

const KINDS = calloutKind.options.join('|');

const toggle = new InputRule({
  find: /^\+\+\+\s$/,
  handler: ({ state: { tr }, range }) => void makeToggle(tr.delete(range.from, range.to)),
});

/** GitHub's `> [!NOTE]`, whose first two characters have made a quote by now. */
const alert = new InputRule({
  find: new RegExp(`^\\[!(${KINDS})\\]\\s$`, 'i'),
  handler({ state: { tr, schema }, range, match }) {
    const $from = tr.doc.resolve(range.from);
    if ($from.node(-1).type.name !== 'blockquote') return null;
    const kind = match[1]?.toLowerCase();
    tr.delete(range.from, range.to).setNodeMarkup($from.before(-1), schema.nodes['callout'], {
      kind,
    });
    return undefined;
  },
});

/** `- [ ]`, whose dash has made a bulleted list by now. */
const taskInList = new InputRule({
  find: /^\[([ x]?)\]\s$/i,
  handler({ state: { tr, schema }, range, match }) {
    const $from = tr.doc.resolve(range.from);
    const isInList = $from.depth > 2 && $from.node(-2).type.name === 'bulletList';
    if (!isInList || $from.node(-2).childCount > 1 || $from.index(-1) > 0) return null;
    const $start = tr.delete(range.from, range.to).doc.resolve(range.from);
    const checked = match[1]?.toLowerCase() === 'x';
    const task = schema.node('taskItem', { checked }, $start.node(-1).content);
    tr.replaceWith($start.before(-2), $start.after(-2), schema.node('taskList', null, task));
    tr.setSelection(Selection.near(tr.doc.resolve(range.from)));
    return undefined;
  },
});

/** A row of headings, and then Enter. */
const table = new InputRule({
  find: /^\|((?:[^|\n]*\|){2,20})\s*\n$/,
  handler({ state: { tr, schema }, range, match }) {
    const { parent } = tr.doc.resolve(range.from);
    const isWholeLine = parent.content.size === range.to - range.from;
    if (!isWholeLine || parent.children.some((part) => !part.isText)) return null;
    const headers = (match[1] ?? '').split('|').map((text) => text.trim());
    const block = schema.nodeFromJSON(newTable(headers.slice(0, -1), 1));
    const position = placeBlock(tr.delete(range.from, range.to), block);
    tr.setSelection(Selection.near(tr.doc.resolve(position + 1 + block.child(0).nodeSize)));
    return undefined;
  },
});

const image = new InputRule({
  find: /^!\[([^\]]*)\]\((https?:\/\/[^\s)]{1,2000})\)$/,
  handler({ state: { tr, schema }, range, match: [, alt, src] }) {
    const block = schema.node('image', { src, alt });
    const end = placeBlock(tr.delete(range.from, range.to), block) + block.nodeSize;
    tr.insert(end, schema.node('paragraph')).setSelection(Selection.near(tr.doc.resolve(end)));
  },
});

const link = new InputRule({
  find: /(?<![!\w\]])\[([^[\]]+)\]\(((?:https?:\/\/|mailto:|www\.)[^\s()]+)\)$/,
  handler({ state: { tr, schema }, range, match: [, text = '', typed = ''] }) {
    const href = linkAddress(typed, location.origin);
    const start = range.from + 1;
    if (!href || tr.doc.textBetween(start, start + text.length) !== text) return null;
    const mark = schema.mark('link', { href });
    tr.delete(start + text.length, range.to).delete(range.from, start);
    tr.addMark(range.from, range.from + text.length, mark).removeStoredMark(mark);
    return undefined;
  },
});

/** Those that the schema's own parts do not bring. */
export const MarkdownShortcuts = Extension.create({
  name: 'markdownShortcuts',
  priority: 110,
  addInputRules() {
    const { nodes, marks } = this.editor.schema;
    const [callout, highlight] = [nodes['callout'], marks['highlight']];
    if (!callout || !highlight) return [];
    return [
      wrappingInputRule({
        find: new RegExp(`^:::(${KINDS})?\\s$`),
        type: callout,
        getAttributes: ([, kind]) => ({ kind: kind ?? 'note' }),
        joinPredicate: () => false,
      }),
      markInputRule({ find: /(?:^|\s)(==([^\s=](?:[^=]*[^\s=])?)==)$/, type: highlight }),
      toggle,
      alert,
      taskInList,
      table,
      image,
      link,
    ];
  },
});
