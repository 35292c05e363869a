import type { MutationCall } from '@slipway/shared-types';

/** The arguments that hold what a person typed, in reading order. */
const TEXT_FIELDS = [
  'name',
  'title',
  'url',
  'email',
  'description',
  'description_html',
  'comment_html',
];
const BLOCKS = 'p, h1, h2, h3, h4, h5, h6, pre, br';

/** 'issue.update' is "Update issue". */
export function describeCall({ name }: MutationCall): string {
  const words = name.split('.').reverse().join(' ').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const block of body.querySelectorAll(BLOCKS)) block.after('\n');
  for (const link of body.querySelectorAll('a')) {
    const address = link.getAttribute('href');
    if (address && address !== link.textContent) link.after(` (${address})`);
  }
  return body.textContent;
}

function textsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const fields = new Map(Object.entries(value));
  // Undo sends the values that it expects to find, which nobody typed.
  fields.delete('expected');
  const own = TEXT_FIELDS.flatMap((field) => {
    const text: unknown = fields.get(field);
    if (typeof text !== 'string') return [];
    return field.endsWith('_html') ? plainText(text) : text;
  });
  return [...own, ...[...fields.values()].flatMap(textsIn)];
}

/** All that the user typed for a call, so that a refusal loses none of it. Empty if nothing. */
export function typedText({ args }: MutationCall): string {
  return textsIn(args)
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n\n');
}
