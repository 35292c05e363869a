import { Mention } from '@tiptap/extension-mention';
import { z } from 'zod';
import { id } from '../fields';
import { LIMITS } from '../limits';

const text = z.string().nullable();
const validate = (value: unknown): void => void text.parse(value);

/** Exact in HTML that the schema wrote, where no text holds a `<` and no attribute a quote. */
const WRITTEN_MENTION = /<span data-type="mention" data-id="([\da-f-]{36})"/g;

/**
 * A person, by user id. `label` is their name as it was then, for readers of the HTML; the app
 * shows the current one, and brings its own picker.
 */
export const PersonMention = Mention.extend({
  addAttributes: () => ({
    id: { default: null, validate, parseHTML: () => null },
    label: { default: null, validate, parseHTML: () => null },
  }),
  parseHTML: () => [
    {
      tag: 'span[data-type="mention"]',
      getAttrs(element) {
        const userId = id.safeParse(element.getAttribute('data-id')).data;
        const name = element.getAttribute('data-label') ?? element.textContent.replace(/^@/, '');
        return userId ? { id: userId, label: name.slice(0, LIMITS.name) } : false;
      },
    },
  ],
  renderHTML: ({ node: { attrs } }) => [
    'span',
    { 'data-type': 'mention', 'data-id': attrs['id'] },
    mentionText(attrs['label']),
  ],
  renderText: ({ node }) => mentionText(node.attrs['label']),
  addProseMirrorPlugins: () => [],
}).configure({ deleteTriggerWithBackspace: true });

export function mentionText(label: unknown): string {
  return `@${typeof label === 'string' && label ? label : 'someone'}`;
}

/** False only if cleaning this HTML cannot leave a mention. It parses nothing. */
export function mayHoldMention(rawHtml: string): boolean {
  return /data-type\s*=\s*["']?mention/i.test(rawHtml);
}

export function mentionsIn(cleanHtml: string): string[] {
  return [...new Set([...cleanHtml.matchAll(WRITTEN_MENTION)].flatMap((match) => match[1] ?? []))];
}
