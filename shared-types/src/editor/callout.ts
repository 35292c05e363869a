import { Node } from '@tiptap/core';
import { z } from 'zod';
import { checked } from './checked-attributes';

/** The five alerts of GitHub's Markdown. */
export const calloutKind = z.enum(['note', 'tip', 'important', 'warning', 'caution']);
export type CalloutKind = z.infer<typeof calloutKind>;

export const Callout = Node.create({
  name: 'callout',
  group: 'block',
  content: 'block+',
  defining: true,
  addAttributes: () => ({
    kind: checked('data-kind', calloutKind, {
      default: 'note',
      renderHTML: ({ kind }) => ({ 'data-kind': kind }),
    }),
  }),
  parseHTML: () => [{ tag: '[data-type="callout"]', priority: 60 }],
  renderHTML: ({ HTMLAttributes }) => [
    'blockquote',
    { 'data-type': 'callout', ...HTMLAttributes },
    0,
  ],
});
