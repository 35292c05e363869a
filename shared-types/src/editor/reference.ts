import { Node } from '@tiptap/core';
import { z } from 'zod';
import { id } from '../fields';

const target = z.object({ entity: z.enum(['issue', 'page']), id });
export type ReferenceTarget = z.infer<typeof target>;

/** Exact in HTML that the schema wrote, where no text holds a `<` and no attribute a quote. */
const WRITTEN = /<span data-type="reference" data-entity="(issue|page)" data-id="([\da-f-]{36})"/g;

/** An issue or a page. The text holds its id alone, so a reader learns only what they may. */
export const Reference = Node.create({
  name: 'reference',
  group: 'inline',
  inline: true,
  atom: true,
  selectable: false,
  addAttributes: () =>
    Object.fromEntries(
      Object.entries<z.ZodType>(target.shape).map(([name, rule]) => [
        name,
        {
          default: null,
          parseHTML: () => null,
          validate: (value: unknown) => void rule.nullable().parse(value),
        },
      ]),
    ),
  parseHTML: () => [
    {
      tag: '[data-type="reference"]',
      priority: 1001,
      getAttrs: (element) =>
        target.safeParse({
          entity: element.getAttribute('data-entity'),
          id: element.getAttribute('data-id'),
        }).data ?? false,
    },
  ],
  renderHTML: ({ node: { attrs } }) => [
    'span',
    { 'data-type': 'reference', 'data-entity': attrs['entity'], 'data-id': attrs['id'] },
    referenceText(attrs['entity']),
  ],
  renderText: ({ node }) => referenceText(node.attrs['entity']),
});

export function referenceText(entity: unknown): string {
  return entity === 'page' ? '[page]' : '[issue]';
}

/** False only if cleaning this HTML cannot leave a reference. It parses nothing. */
export function mayHoldReference(rawHtml: string): boolean {
  return /data-type\s*=\s*["']?reference/i.test(rawHtml);
}

export function referencesIn(cleanHtml: string, entity: ReferenceTarget['entity']): string[] {
  const matches = [...cleanHtml.matchAll(WRITTEN)].filter((match) => match[1] === entity);
  return [...new Set(matches.flatMap((match) => match[2] ?? []))];
}

/** Puts other HTML in the place of each reference. */
export function replaceReferences(cleanHtml: string, htmlFor: (id: string) => string): string {
  const whole = new RegExp(`${WRITTEN.source}>[^<]*</span>`, 'g');
  return cleanHtml.replaceAll(whole, (_whole, _entity, targetId: string) => htmlFor(targetId));
}
