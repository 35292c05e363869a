import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { DOMParser as SchemaParser, DOMSerializer } from '@tiptap/pm/model';
import { getSchema } from '@tiptap/react';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import '../documents/document.css';
import { showCurrentName } from '../documents/mention-name';

const schema = getSchema(documentExtensions);

/** The HTML is read in an inert document, and only elements that the schema builds reach the page. */
function elementsOf(html: string): Node {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  const { content } = SchemaParser.fromSchema(schema).parse(body);
  return DOMSerializer.fromSchema(schema).serializeFragment(content);
}

export default function CommentText({ html }: { html: string }): ReactElement {
  const session = useSession();
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const text = container.current;
    if (!text) return undefined;
    text.replaceChildren(elementsOf(html));
    for (const box of text.querySelectorAll('input')) {
      box.disabled = true;
      box.ariaLabel = box.closest('li')?.textContent ?? '';
    }
    for (const line of text.querySelectorAll('p:empty')) line.append(document.createElement('br'));
    const mentions = [...text.querySelectorAll<HTMLElement>('[data-type="mention"]')];
    const stops = mentions.map((mention) => showCurrentName(session, mention));
    return () => stops.forEach((stop) => stop());
  }, [html, session]);
  return (
    <div
      ref={container}
      className="document text-doc [&_pre]:whitespace-pre-wrap [&_table]:block [&_table]:overflow-x-auto"
    />
  );
}
