import { BODY_FRAGMENT, PUBLIC_PATH } from '@slipway/shared-types';
import { Image } from '@slipway/shared-types/editor/schema';
import { Collaboration } from '@tiptap/extension-collaboration';
import { EditorContent, useEditor } from '@tiptap/react';
import { useEffect, useState, type ReactElement } from 'react';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import { absoluteUrl } from '../../data/address';
import { BLOCK_KIT } from '../documents/blocks/block-kit';
import { textAttributes } from '../documents/text-attributes';
import { extensionsOf } from '../documents/text-kit';

/** Our images are asked for where the visitor found us, which need not be the public address. */
const PublicImage = Image.extend({
  renderHTML({ node: { attrs } }) {
    const given = String(attrs['src']);
    const start = given.indexOf(`${PUBLIC_PATH}/`);
    const src = start < 0 ? given : absoluteUrl(given.slice(start));
    const look = { class: 'max-w-full rounded-md', referrerpolicy: 'no-referrer' };
    return ['img', { ...attrs, ...look, src }];
  },
});

const EXTENSIONS = extensionsOf({ extensions: [...BLOCK_KIT.extensions, PublicImage] });

/** The published document, once it has arrived. */
function useLiveText(anchor: string | undefined): Y.Doc | undefined {
  const [synced, setSynced] = useState<Y.Doc>();
  useEffect(() => {
    if (!anchor) return undefined;
    const doc = new Y.Doc();
    const server = absoluteUrl('/live/y').replace(/^http/, 'ws');
    const provider = new WebsocketProvider(server, `anchor:${anchor}`, doc, { disableBc: true });
    provider.awareness.setLocalState(null);
    provider.on('sync', (isSynced) => isSynced && setSynced(doc));
    return () => provider.destroy();
  }, [anchor]);
  return synced;
}

export interface PublicTextProps {
  label: string;
  html: string;
  /** For a page. Its `html` stands in until the socket has answered, or if none gets through. */
  liveAnchor?: string;
}

export default function PublicText({ label, html, liveAnchor }: PublicTextProps): ReactElement {
  const doc = useLiveText(liveAnchor);
  const source = doc
    ? {
        extensions: [
          ...EXTENSIONS,
          Collaboration.configure({ document: doc, field: BODY_FRAGMENT }),
        ],
      }
    : { extensions: EXTENSIONS, content: html };
  const editorProps = { attributes: textAttributes(label, false) };
  const editor = useEditor({ ...source, editorProps, editable: false, immediatelyRender: false }, [
    doc ?? html,
  ]);
  return <EditorContent editor={editor} />;
}
