import type { Editor } from '@tiptap/react';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { DocumentState, LiveDocument } from '../../data/documents/live-document';
import { deleteDatabases } from '../../data/indexed-db';
import { markDocumentUnsent } from '../../data/local-data';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { copyText } from '../../ui/copy-text';
import { toast } from '../../ui/toast';

interface RefusedTextProps {
  editor: Editor;
  document: LiveDocument;
  state: DocumentState;
}

/** Says why what was typed is not saved, and lets the user take it elsewhere or give it up. */
export function RefusedText({ editor, document, state }: RefusedTextProps): ReactElement {
  const [isDiscarding, setDiscarding] = useState(false);

  async function copy(): Promise<void> {
    if (await copyText(editor.getText())) toast({ kind: 'success', message: 'Text copied' });
    else toast({ kind: 'error', message: 'Select the text and copy it by hand' });
  }

  /** Yjs cannot take an update back, so the copy that holds it has to go. */
  async function discard(): Promise<void> {
    await deleteDatabases((name) => name === document.databaseName);
    markDocumentUnsent(document.databaseName, false);
    location.reload();
  }

  return (
    <Banner kind="error" className="mb-3">
      <div className="flex flex-wrap items-center gap-2">
        <p className="flex-1 basis-56">
          {state.hasUnsent && 'Your latest changes were not saved. '}
          {state.reason || 'You may no longer edit this text.'}
        </p>
        <Button size="sm" icon={<Copy />} onClick={() => void copy()}>
          Copy text
        </Button>
        {state.hasUnsent && (
          <Button size="sm" onClick={() => setDiscarding(true)}>
            Discard changes
          </Button>
        )}
      </div>
      <ConfirmDialog
        open={isDiscarding}
        onOpenChange={setDiscarding}
        title="Discard your unsaved changes?"
        consequence="The text goes back to what the server has. Copy what you want to keep first."
        confirmLabel="Discard changes"
        onConfirm={discard}
      />
    </Banner>
  );
}
