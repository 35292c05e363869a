import { documentExtensions } from '@slipway/shared-types/editor/schema';
import {
  DOMParser as SchemaParser,
  DOMSerializer,
  type Node as EditorNode,
} from '@tiptap/pm/model';
import { getSchema } from '@tiptap/react';
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import '../documents/document.css';
import { showCurrentName } from '../documents/mention-name';
import ReadOnlyText from '../documents/read-only-text';

const schema = getSchema(documentExtensions);

/** Only an editor can show these. Drawn as plain HTML, an image from another site would load. */
const WITH_VIEWS = new Set(['image', 'file', 'reference', 'details', 'codeBlock', 'callout']);

/** The HTML is read in an inert document, and only elements that the schema builds reach the page. */
function parse(html: string): EditorNode {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  return SchemaParser.fromSchema(schema).parse(body);
}

function needsViews(node: EditorNode): boolean {
  return WITH_VIEWS.has(node.type.name) || node.children.some(needsViews);
}

export default function CommentText({ html }: { html: string }): ReactElement {
  const body = useMemo(() => parse(html), [html]);
  if (!needsViews(body)) return <PlainText body={body} />;
  return (
    <div className="[--document-height:0px]">
      <ReadOnlyText html={html} label="Comment text" />
    </div>
  );
}

/** Far cheaper than an editor, which matters in a long thread. */
function PlainText({ body }: { body: EditorNode }): ReactElement {
  const session = useSession();
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const text = container.current;
    if (!text) return undefined;
    text.replaceChildren(DOMSerializer.fromSchema(schema).serializeFragment(body.content));
    for (const box of text.querySelectorAll('input')) {
      box.disabled = true;
      box.ariaLabel = box.closest('li')?.textContent ?? '';
    }
    for (const line of text.querySelectorAll('p:empty')) line.append(document.createElement('br'));
    const mentions = [...text.querySelectorAll<HTMLElement>('[data-type="mention"]')];
    const stops = mentions.map((mention) => showCurrentName(session, mention));
    return () => stops.forEach((stop) => stop());
  }, [body, session]);
  return (
    <div ref={container} className="document text-doc [&_table]:block [&_table]:overflow-x-auto" />
  );
}
