import { BODY_FRAGMENT, Issue, Page, parseDocumentName } from '@slipway/shared-types';
import { documentExtensions } from '@slipway/shared-types/editor/schema';
import { getHTMLFromFragment, getSchema } from '@tiptap/react';
import { yXmlFragmentToProseMirrorRootNode } from '@tiptap/y-tiptap';
import { useMemo, useState, type ReactElement } from 'react';
import * as Y from 'yjs';
import type { RecoveredCopy } from '../../data/documents/document-pool';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { SettingsSection } from '../../ui/settings-section';
import ReadOnlyText from '../documents/read-only-text';

const schema = getSchema(documentExtensions);

function htmlOf(doc: Y.Doc): string {
  // The conversion deletes what it cannot convert, so it gets a copy.
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  const body = yXmlFragmentToProseMirrorRootNode(copy.getXmlFragment(BODY_FRAGMENT), schema);
  return getHTMLFromFragment(body.content, schema);
}

function RecoveredText({ copy }: { copy: RecoveredCopy }): ReactElement {
  const { documents } = useSession();
  const [isDiscarding, setDiscarding] = useState(false);
  const { id } = parseDocumentName(copy.name);
  const page = useRow(Page, id);
  const issue = useRow(Issue, id);
  const html = useMemo(() => htmlOf(copy.document.doc), [copy]);
  return (
    <div className="flex flex-col gap-2 px-4 py-3 wrap-anywhere">
      <div className="flex items-center justify-between gap-2">
        <bdi className="font-medium">{(page ?? issue)?.name || 'A text'}</bdi>
        <Button size="sm" onClick={() => setDiscarding(true)}>
          Discard
        </Button>
      </div>
      <div className="max-h-64 overflow-auto rounded-md border px-3 py-2 [--document-height:0px]">
        <ReadOnlyText html={html} label="Your copy" />
      </div>
      <ConfirmDialog
        open={isDiscarding}
        onOpenChange={setDiscarding}
        title="Discard this copy?"
        consequence="It exists only in this browser. Copy what you want to keep first."
        confirmLabel="Discard copy"
        onConfirm={() => documents.discard(copy)}
      />
    </div>
  );
}

/** Loaded with the editor, and only after a restore. */
export default function RecoveredTexts({
  copies,
}: {
  copies: readonly RecoveredCopy[];
}): ReactElement {
  return (
    <SettingsSection title="Recovered texts">
      <p className="px-4 py-3 text-second">
        The server was restored from a backup before it had your latest typing. These are the texts
        as you had them. Copy what you need back into its place.
      </p>
      {copies.map((copy) => (
        <RecoveredText key={copy.document.databaseName} copy={copy} />
      ))}
    </SettingsSection>
  );
}
