import { ReactRenderer, type Editor } from '@tiptap/react';
import { Sparkles } from 'lucide-react';
import { useEffect, useState } from 'react';
import { toast } from '../../../ui/toast';
import type { TextKit, TextPlace } from '../../documents/text-kit';
import { useCanAsk } from '../use-assistant';

interface Situation {
  canAsk: boolean;
  documentName: string | undefined;
}

async function openDialog(editor: Editor, documentName: string | undefined): Promise<void> {
  const { RewritingDialog } = await import('./rewriting-dialog');
  if (editor.isDestroyed) return;
  function onClose(): void {
    dialog.destroy();
    // Until the dialog has gone, it holds the focus.
    if (!editor.isDestroyed) editor.commands.focus();
  }
  const props = { editor, documentName, onClose };
  const dialog = new ReactRenderer(RewritingDialog, { editor, props });
}

/** An editor reads its kit once, and outlives a change of plan or endpoint. */
function adaptingKit(first: Situation): { kit: TextKit; adapt(next: Situation): void } {
  let situation = first;
  const rewrite = {
    label: 'Rewrite with AI',
    icon: Sparkles,
    isOffered: () => situation.canAsk,
    run: (editor: Editor) =>
      void openDialog(editor, situation.documentName).catch(() =>
        toast({
          kind: 'error',
          message: 'The assistant could not be loaded. Check your connection.',
        }),
      ),
  };
  return {
    kit: { extensions: [], selectionActions: [rewrite] },
    adapt: (next) => void (situation = next),
  };
}

/** The selection toolbar's way to the text operations. The result is stable. */
export function useRewritingKit({ documentName }: TextPlace): TextKit {
  const canAsk = useCanAsk();
  const [{ kit, adapt }] = useState(() => adaptingKit({ canAsk, documentName }));
  useEffect(() => adapt({ canAsk, documentName }), [adapt, canAsk, documentName]);
  return kit;
}
