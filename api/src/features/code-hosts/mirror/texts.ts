import { markdownOf, parseHtml } from '@slipway/shared-types/editor';
import { digestOf } from '../../../core/config/secret';
import { shortened } from '../../integrations/text';
import type { Likeness } from './sync-rows';

/** GitHub takes 65,536 characters. */
const LONGEST_BODY = 65_000;
const MARKER = /<!-- slipway:([\da-f-]{36}) -->/g;
const MENTION = /<span data-type="mention"[^<>]*>@([^<]*)<\/span>/g;

/** GitHub does not show the marker. By it, what we have created there is known for ours. */
export function markedBody(markdown: string, localId: string): string {
  return `${shortened(markdown, LONGEST_BODY)}\n\n<!-- slipway:${localId} -->`.trimStart();
}

export function markedId(body: string): string | undefined {
  return [...body.matchAll(MARKER)].at(-1)?.[1];
}

export function withoutMarker(body: string): string {
  return body.replaceAll(MARKER, '').replaceAll('\r\n', '\n').trim();
}

/** A mention becomes a plain name, as GitHub would notify whoever has that handle there. */
export function markdownFrom(cleanHtml: string): string {
  return markdownOf(parseHtml(cleanHtml.replaceAll(MENTION, '$1'))).trim();
}

export function likenessOf(remote: {
  title?: string;
  body?: string | null;
  state?: string;
}): Likeness {
  const body = digestOf(withoutMarker(remote.body ?? ''));
  return { title: remote.title ?? '', body, is_closed: remote.state === 'closed' };
}
