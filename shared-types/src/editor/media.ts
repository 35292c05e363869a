import { Node, type Attribute } from '@tiptap/core';
import { z } from 'zod';
import { LIMITS } from '../limits';
import { ownFilePath } from '../text-files';

const LONGEST_ADDRESS = 4000;

/** An uploaded file's path, or an address on the web. */
function sourceOf(given: string | null): string | undefined {
  if (!given || given.length > LONGEST_ADDRESS) return undefined;
  return ownFilePath(given) ?? (/^https?:\/\/\S+$/i.test(given) ? given : undefined);
}

/** Read by the node's own parse rule. */
function attribute(rule: z.ZodType, usual: unknown = null): Attribute {
  return { default: usual, parseHTML: () => null, validate: (value) => void rule.parse(value) };
}

const source = z
  .string()
  .refine((address) => sourceOf(address) === address)
  .nullable();
const width = z.int().min(16).max(10_000);
const size = z.int().min(0);

function imageIn(element: Element): Record<string, unknown> | false {
  const src = sourceOf(element.getAttribute('src'));
  if (!src) return false;
  const alt = element.getAttribute('alt')?.slice(0, LIMITS.summary) ?? '';
  return { src, alt, width: width.safeParse(Number(element.getAttribute('width'))).data ?? null };
}

export const Image = Node.create({
  name: 'image',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({
    src: attribute(source),
    alt: attribute(z.string(), ''),
    width: attribute(width.nullable()),
  }),
  parseHTML: () => [
    { tag: 'img', getAttrs: imageIn },
    // Or the paragraph around a lone image would stay behind, empty.
    {
      tag: 'p',
      priority: 60,
      getAttrs({ childElementCount, firstElementChild: only, textContent }) {
        const isAlone = childElementCount === 1 && only?.tagName === 'IMG' && !textContent.trim();
        return isAlone && imageIn(only);
      },
    },
  ],
  renderHTML: ({ node: { attrs } }) => [
    'img',
    { src: attrs['src'], alt: attrs['alt'], width: attrs['width'] },
  ],
});

export const FileBlock = Node.create({
  name: 'file',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({
    src: attribute(source),
    name: attribute(z.string(), ''),
    size: attribute(size, 0),
  }),
  parseHTML: () => [
    {
      tag: 'div[data-type="file"]',
      getAttrs(element) {
        const src = ownFilePath(element.querySelector('a')?.getAttribute('href') ?? '');
        if (!src) return false;
        const name = element.textContent.trim().slice(0, LIMITS.name);
        const bytes = size.safeParse(Number(element.getAttribute('data-size'))).data;
        return { src, name, size: bytes ?? 0 };
      },
    },
  ],
  renderHTML: ({ node: { attrs } }) => [
    'div',
    { 'data-type': 'file', 'data-size': attrs['size'] },
    ['a', { href: attrs['src'] }, attrs['name']],
  ],
  renderText: ({ node }) => String(node.attrs['name']),
});
