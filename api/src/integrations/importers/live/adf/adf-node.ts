/** A node of Atlassian Document Format, with every part present. */
export interface AdfNode {
  type: string;
  text: string;
  attrs: Record<string, unknown>;
  marks: AdfNode[];
  content: AdfNode[];
}

/** Deeper nodes keep their text alone, so that no document can exhaust the stack. */
const DEEPEST = 60;

function recordOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function flattened(root: unknown): string {
  const texts: string[] = [];
  const waiting = [root];
  while (waiting.length > 0) {
    const { text, content } = recordOf(waiting.pop());
    if (text) texts.push(textOf(text));
    for (const child of itemsOf(content).toReversed()) waiting.push(child);
  }
  return texts.join(' ');
}

/** Takes anything: Jira adds node types, and apps write their own. */
export function readAdf(value: unknown, depth = 0): AdfNode {
  if (depth > DEEPEST) {
    return { type: 'text', text: flattened(value), attrs: {}, marks: [], content: [] };
  }
  const { type, text, attrs, marks, content } = recordOf(value);
  return {
    type: textOf(type),
    text: textOf(text),
    attrs: recordOf(attrs),
    marks: itemsOf(marks).map((mark) => readAdf(mark, depth + 1)),
    content: itemsOf(content).map((child) => readAdf(child, depth + 1)),
  };
}

export function attributeOf(node: AdfNode, name: string): string {
  return textOf(node.attrs[name]);
}

/** The uploaded files that a document shows, in order. */
export function mediaIn(node: AdfNode): AdfNode[] {
  const isUpload = /^media(Inline)?$/.test(node.type) && node.attrs['type'] !== 'external';
  return isUpload ? [node] : node.content.flatMap(mediaIn);
}

export function isLine(type: string): boolean {
  return /^(paragraph|heading|caption|codeBlock|taskItem|decisionItem)$/.test(type);
}

export function plainTextOf(node: AdfNode): string {
  const own = node.text || attributeOf(node, 'text') || attributeOf(node, 'url');
  return (
    own +
    node.content.map(plainTextOf).join('') +
    (isLine(node.type) || node.type === 'hardBreak' ? '\n' : '')
  );
}
