import type { KnownBlock, PlainTextElement } from '@slack/web-api';
import { shortened } from '../integrations/text';

const LONGEST_TEXT = 2000;
const LONGEST_QUOTE = 600;

/** Something in Slipway, as Slack shows it. */
export interface Card {
  /** The link's words: an issue's key or one of our own, never what a user wrote. */
  label: string;
  url: string;
  title: string;
  lines: string[];
  quote?: string;
}

export interface Message {
  text: string;
  blocks: KnownBlock[];
}

export function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function unescaped(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

/** A Slack message's text as its reader sees it, with each link's address spelled out. */
export function fromMrkdwn(text: string): string {
  const plain = text.replaceAll(
    /<([^<>|]+)(?:\|([^<>]*))?>/g,
    (_, target: string, label?: string) => {
      if (target.startsWith('@')) return `@${label || 'someone'}`;
      if (target.startsWith('#')) return `#${label || 'channel'}`;
      if (target.startsWith('!')) return label || `@${target.slice(1)}`;
      if (!label || target.endsWith(label)) return target.replace(/^mailto:/, '');
      return `${label} (${target})`;
    },
  );
  return unescaped(plain);
}

/** Slack reads no markup, link or mention in plain text, which is why users' words go there. */
export function plainText(text: string, most = LONGEST_TEXT): PlainTextElement {
  return { type: 'plain_text', text: shortened(text, most) || ' ', emoji: false };
}

export function paragraph(text: string): KnownBlock {
  return { type: 'section', text: plainText(text) };
}

export function linkLine(label: string, url: string): KnownBlock {
  const text = `*<${escaped(url).replaceAll('|', '%7C')}|${escaped(label)}>*`;
  return { type: 'section', text: { type: 'mrkdwn', text, verbatim: true } };
}

export function messageOfCard({ label, url, title, lines, quote }: Card): Message {
  const blocks = [linkLine(label, url), paragraph(title)];
  if (quote) blocks.push(paragraph(`“${shortened(quote, LONGEST_QUOTE)}”`));
  if (lines.length > 0) blocks.push({ type: 'context', elements: [plainText(lines.join('\n'))] });
  const summary = [`${label} ${title}`, ...lines.slice(0, 1)].join(' · ');
  return { text: escaped(shortened(summary, LONGEST_TEXT)), blocks };
}
