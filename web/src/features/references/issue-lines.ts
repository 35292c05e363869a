import { LIMITS } from '@slipway/shared-types';
import type { Node as EditorNode } from '@tiptap/pm/model';
import type { EditorState } from '@tiptap/pm/state';

/** A paragraph or heading, perhaps in a list, that can become an issue. */
export interface Line {
  node: EditorNode;
  position: number;
  isTicked: boolean;
}

/** The lines that the selection touches and that have words of their own. */
export function selectedLines({ doc, selection }: EditorState): Line[] {
  const lines = new Map<number, Line>();
  for (const { $from, $to } of selection.ranges) {
    doc.nodesBetween($from.pos, $to.pos, (node, position, parent, index) => {
      if (!['paragraph', 'heading'].includes(node.type.name)) return true;
      // A selection often ends at the very start of the next line.
      const isTouched =
        selection.empty || (position + 1 < $to.pos && $from.pos < position + node.nodeSize - 1);
      const hasWords = node.children.some((child) => child.text?.trim());
      const isTicked = index === 0 && parent?.attrs['checked'] === true;
      if (isTouched && hasWords) lines.set(position, { node, position, isTicked });
      return false;
    });
  }
  return [...lines.values()].toSorted((a, b) => a.position - b.position);
}

function shortened(text: string): string {
  if (text.length <= LIMITS.name) return text;
  const start = text.slice(0, LIMITS.name - 1).replace(/\p{Surrogate}$/u, '');
  return `${start.replace(/\s\S{0,30}$/, '')}…`;
}

/** A line's title, and whether that says it all. `nameOf` gives the words for a mention. */
export function titleOf(
  line: EditorNode,
  nameOf: (leaf: EditorNode) => string,
): { name: string; isWhole: boolean } {
  const leafText = (leaf: EditorNode): string =>
    leaf.type.name === 'hardBreak' ? '\n' : nameOf(leaf);
  const [first = ''] = line.textBetween(0, line.content.size, '', leafText).trim().split('\n');
  const words = first.replaceAll(/\s+/g, ' ').trim();
  const name = shortened(words);
  const isPlain = line.children.every(
    ({ isText, marks }) => isText && !marks.some(({ type }) => type.name === 'link'),
  );
  return { name, isWhole: isPlain && name === line.textContent.replaceAll(/\s+/g, ' ').trim() };
}
