import { getSchema } from '@tiptap/core';
import { DOMParser, DOMSerializer, type Fragment, type Node as EditorNode } from '@tiptap/pm/model';
import { Window } from 'happy-dom';
import { documentExtensions } from './schema';

export const documentSchema = getSchema(documentExtensions);

/** A window takes far longer to make than a text to convert, but keeps a little of each one. */
const USES_PER_WINDOW = 500;

let window: Window | undefined;
let uses = 0;

/** Never attached to its document, so that no link, script or frame in it is loaded. */
function looseElement(): HTMLElement {
  if (!window || (uses += 1) > USES_PER_WINDOW) {
    void window?.happyDOM.close();
    window = new Window({
      settings: {
        disableJavaScriptFileLoading: true,
        disableCSSFileLoading: true,
        disableIframePageLoading: true,
        disableComputedStyleRendering: true,
      },
    });
    uses = 0;
  }
  return window.document.createElement('div') as unknown as HTMLElement;
}

/** Ours breaks lines only in code, so each of its spaces was typed. Others' spaces may be layout. */
function isLaidOut(html: string): boolean {
  return html.split('</pre>').some((part) => part.split('<pre')[0]?.includes('\n'));
}

/** happy-dom repeats the text before a `-->` that ends no comment, as a diagram's arrows do. */
function withArrowsEscaped(html: string): string {
  return html.replaceAll(/<!--[^]*?(?:--!?>|$)|(--!?)>/g, (whole, shaft?: string) =>
    shaft ? `${shaft}&gt;` : whole,
  );
}

/** Keeps only what the schema allows. */
export function parseHtml(html: string): EditorNode {
  const element = looseElement();
  element.innerHTML = withArrowsEscaped(html);
  const preserveWhitespace = !isLaidOut(html);
  return DOMParser.fromSchema(documentSchema).parse(element, { preserveWhitespace });
}

export function formatContent(content: Fragment): string {
  const element = looseElement();
  const options = { document: element.ownerDocument };
  DOMSerializer.fromSchema(documentSchema).serializeFragment(content, options, element);
  return element.innerHTML;
}

export function formatHtml(body: EditorNode): string {
  return formatContent(body.content) || '<p></p>';
}
