import type { Mark, Node as EditorNode } from '@tiptap/pm/model';
import type { PhrasingContent } from 'mdast';
import { mentionText } from '../mention';
import { referenceText } from '../reference';

type Wrapper = (children: PhrasingContent[], mark: Mark) => PhrasingContent[];

function inTag(tag: string): Wrapper {
  return (children) => [
    { type: 'html', value: `<${tag}>` },
    ...children,
    { type: 'html', value: `</${tag}>` },
  ];
}

/** Markdown's marks cannot start or end with a space, so one is moved outside. */
function delimited(type: 'strong' | 'emphasis' | 'delete'): Wrapper {
  return (children) => {
    const cut = (edge: PhrasingContent | undefined, spaces: RegExp): PhrasingContent[] => {
      if (edge?.type !== 'text') return [];
      const value = spaces.exec(edge.value)?.[0];
      edge.value = edge.value.replace(spaces, '');
      return value ? [{ type: 'text', value }] : [];
    };
    const [before, after] = [cut(children[0], /^\s+/), cut(children.at(-1), /(?<!\s)\s+$/)];
    const inner = children.filter((child) => child.type !== 'text' || child.value);
    return [...before, ...(inner.length > 0 ? [{ type, children: inner }] : []), ...after];
  };
}

/** Outermost first. Colours and comments have no form in Markdown. */
const WRAPPERS: Record<string, Wrapper> = {
  link: (children, { attrs }) => [
    { type: 'link', url: String(attrs['href'] ?? ''), title: attrs['title']?.toString(), children },
  ],
  highlight: inTag('mark'),
  underline: inTag('u'),
  strike: delimited('delete'),
  bold: delimited('strong'),
  italic: delimited('emphasis'),
};

function leafOf(
  { type, attrs, marks, text = '' }: EditorNode,
  isOneLine: boolean,
): PhrasingContent {
  if (type.name === 'hardBreak') {
    return isOneLine ? { type: 'html', value: '<br>' } : { type: 'break' };
  }
  if (type.name === 'mention') return { type: 'text', value: mentionText(attrs['label']) };
  if (type.name === 'reference') return { type: 'text', value: referenceText(attrs['entity']) };
  const isCode = marks.some((mark) => mark.type.name === 'code');
  return { type: isCode ? 'inlineCode' : 'text', value: text };
}

function nest(nodes: readonly EditorNode[], open: Mark[], isOneLine: boolean): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  const endOfRun = (mark: Mark, start: number): number => {
    let end = start;
    while (mark.isInSet(nodes[end]?.marks ?? [])) end += 1;
    return end;
  };
  for (let at = 0, node = nodes[0]; node; node = nodes[at]) {
    const { marks } = node;
    const start = at;
    const [mark] = Object.keys(WRAPPERS)
      .flatMap((name) => marks.filter((one) => one.type.name === name && !one.isInSet(open)))
      .toSorted((a, b) => endOfRun(b, start) - endOfRun(a, start));
    const wrap = mark && WRAPPERS[mark.type.name];
    at = mark ? endOfRun(mark, start) : start + 1;
    if (wrap) parts.push(...wrap(nest(nodes.slice(start, at), [...open, mark], isOneLine), mark));
    else parts.push(leafOf(node, isOneLine));
  }
  return parts;
}

/** `isOneLine` is for a heading or a cell, where a line may not end. */
export function phrasingOf(block: EditorNode, isOneLine = false): PhrasingContent[] {
  const endsInBreak = block.lastChild?.type.name === 'hardBreak';
  return nest(block.children, [], isOneLine || endsInBreak);
}
