import { Mark } from '@tiptap/core';
import { id } from '../fields';
import { checked } from './checked-attributes';

/** The text that a comment thread is about. Threads may overlap. */
export const ThreadMark = Mark.create({
  name: 'thread',
  excludes: '',
  inclusive: false,
  keepOnSplit: false,
  addAttributes: () => ({
    id: checked('data-thread', id.nullable(), {
      default: null,
      renderHTML: (attrs) => ({ 'data-thread': attrs['id'] }),
    }),
  }),
  parseHTML: () => [
    {
      tag: 'span[data-thread]',
      getAttrs: (element) => id.safeParse(element.getAttribute('data-thread')).success && null,
    },
  ],
  renderHTML: ({ HTMLAttributes }) => ['span', HTMLAttributes, 0],
});
