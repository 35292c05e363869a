import { Fragment, type Node as EditorNode } from '@tiptap/pm/model';
import type { BlockContent, Heading, List, Table } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { formatContent } from '../html';
import { phrasingOf } from './inline-markdown';

/** A blank line would end a piece of HTML. */
function rawHtml(html: string): BlockContent {
  return { type: 'html', value: html.replaceAll('\n', '&#10;') };
}

function isPlainTable(table: EditorNode): boolean {
  return table.children.every((row, index) =>
    row.children.every(
      ({ type, attrs, childCount, firstChild }) =>
        (type.name === 'tableHeader') === (index === 0) &&
        attrs['colspan'] * attrs['rowspan'] === 1 &&
        childCount === 1 &&
        firstChild?.type.name === 'paragraph',
    ),
  );
}

function tableOf(table: EditorNode): Table {
  return {
    type: 'table',
    align: table.firstChild?.children.map((cell) => cell.attrs['align']),
    children: table.children.map((row) => ({
      type: 'tableRow',
      children: row.children.map((cell) => ({
        type: 'tableCell',
        children: phrasingOf(cell.child(0), true),
      })),
    })),
  };
}

function listOf(list: EditorNode): List {
  return {
    type: 'list',
    ordered: list.type.name === 'orderedList',
    start: list.attrs['start'],
    spread: false,
    children: list.children.map((item) => ({
      type: 'listItem',
      checked: item.attrs['checked'],
      spread: item.children.slice(1).some((block) => !block.type.isInGroup('list')),
      children: blocksIn(item),
    })),
  };
}

function blocksOf(node: EditorNode): BlockContent | BlockContent[] {
  const { attrs } = node;
  switch (node.type.name) {
    case 'paragraph':
      return node.childCount > 0 ? { type: 'paragraph', children: phrasingOf(node) } : [];
    case 'heading': {
      const depth = Math.min(6, Math.max(1, Number(attrs['level']) || 1)) as Heading['depth'];
      return { type: 'heading', depth, children: phrasingOf(node, true) };
    }
    case 'blockquote':
      return { type: 'blockquote', children: blocksIn(node) };
    case 'callout': {
      const alert = rawHtml(`[!${String(attrs['kind']).toUpperCase()}]`);
      return { type: 'blockquote', children: [alert, ...blocksIn(node)] };
    }
    case 'codeBlock':
      return { type: 'code', lang: attrs['language'], value: node.textContent };
    case 'horizontalRule':
      return { type: 'thematicBreak' };
    case 'bulletList':
    case 'orderedList':
    case 'taskList':
      return listOf(node);
    case 'details':
      return [
        rawHtml(`<details>${formatContent(Fragment.from(node.child(0)))}`),
        ...blocksIn(node.child(1)),
        rawHtml('</details>'),
      ];
    case 'file': {
      const children = [{ type: 'text', value: String(attrs['name']) } as const];
      return { type: 'paragraph', children: [{ type: 'link', url: attrs['src'] ?? '', children }] };
    }
    default:
      if (node.type.name === 'table' && isPlainTable(node)) return tableOf(node);
      if (node.type.name !== 'image' || attrs['width'])
        return rawHtml(formatContent(Fragment.from(node)));
      return {
        type: 'paragraph',
        children: [{ type: 'image', url: attrs['src'] ?? '', alt: attrs['alt'] }],
      };
  }
}

function blocksIn(parent: EditorNode): BlockContent[] {
  return parent.children.flatMap((child) => blocksOf(child));
}

/** GitHub's Markdown. Toggles, sized images and tables with merged cells are HTML within it. */
export function markdownOf(body: EditorNode): string {
  return toMarkdown(
    { type: 'root', children: blocksIn(body) },
    { bullet: '-', rule: '-', extensions: [gfmToMarkdown()] },
  );
}
