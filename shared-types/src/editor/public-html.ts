import { Fragment, type Node as EditorNode } from '@tiptap/pm/model';
import { ownFilePath } from '../text-files';
import { documentSchema, formatHtml, parseHtml } from './html';
import { mentionText } from './mention';
import { referenceText } from './reference';

const PUBLIC_NODES = new Set(
  `doc text paragraph heading hardBreak horizontalRule blockquote callout codeBlock bulletList
  orderedList listItem taskList taskItem table tableRow tableCell tableHeader details detailsSummary
  detailsContent image`.split(/\s+/),
);
const PUBLIC_MARKS = new Set(
  'bold italic underline strike code link textColor highlight'.split(' '),
);

/** What stands in for a node that names something in the workspace. */
function wordsFor({ type, attrs }: EditorNode): string {
  if (type.name === 'mention') return mentionText(attrs['label']);
  return type.name === 'reference' ? referenceText(attrs['entity']) : `[${type.name}]`;
}

function filtered(node: EditorNode): EditorNode {
  const marks = node.marks.filter((mark) => PUBLIC_MARKS.has(mark.type.name));
  if (!PUBLIC_NODES.has(node.type.name)) {
    const text = documentSchema.text(wordsFor(node), marks);
    return node.isInline ? text : documentSchema.node('paragraph', null, text);
  }
  return (node.isLeaf ? node : node.copy(Fragment.fromArray(node.children.map(filtered)))).mark(
    marks,
  );
}

/** Only the listed blocks and marks, with each uploaded image at the address that `urlOf` gives. */
export function publicHtml(html: string, urlOf: (path: string) => string): string {
  return formatHtml(filtered(parseHtml(html))).replaceAll(/(?<=<img src=")[^"]*/g, (src) =>
    ownFilePath(src) ? urlOf(src) : src,
  );
}
