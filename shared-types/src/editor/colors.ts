import { Mark } from '@tiptap/core';
import { z } from 'zod';
import { checked } from './checked-attributes';

/** Colours are names, so that each theme can give them a readable shade. */
export const textColor = z.enum([
  'gray',
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
]);
export type TextColor = z.infer<typeof textColor>;

function colorMark(name: string, tag: string, selector: string, usual: TextColor): Mark {
  return Mark.create({
    name,
    addAttributes: () => ({
      color: checked('data-color', textColor, {
        default: usual,
        renderHTML: ({ color }) => ({ 'data-color': color }),
      }),
    }),
    parseHTML: () => [{ tag: selector }],
    renderHTML: ({ HTMLAttributes }) => [tag, HTMLAttributes, 0],
  });
}

export const ColoredText = colorMark('textColor', 'span', 'span[data-color]', 'gray');
export const Highlight = colorMark('highlight', 'mark', 'mark', 'yellow');
