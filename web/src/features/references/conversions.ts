import { Refusal, type MutationCall, type SyncClient } from '@slipway/shared-types';
import { closeHistory, isHistoryTransaction } from '@tiptap/pm/history';
import type { Node as EditorNode } from '@tiptap/pm/model';
import { Selection, type Transaction } from '@tiptap/pm/state';
import type { Editor } from '@tiptap/react';
import { ySyncPluginKey, yUndoPluginKey } from '@tiptap/y-tiptap';
import { countOf } from '../../ui/count-of';
import { dismissToast, toast } from '../../ui/toast';
import type { Line } from './issue-lines';

const TOAST_KEY = 'conversion';

export interface NewIssue {
  id: string;
  line: Line;
  call: MutationCall;
}

interface Converted {
  id: string;
  line: Line;
  /** The outbox key of the call that made the issue. */
  key: string;
  isTakenBack: boolean;
  /** The calls that delete the issue or, once it is taken back, restore it. */
  reversal: MutationCall[];
}

function chipsIn(doc: EditorNode): Map<string, number> {
  const chips = new Map<string, number>();
  doc.descendants(({ type, attrs }, position) => {
    if (type.name === 'reference' && !chips.has(attrs['id'])) chips.set(attrs['id'], position);
  });
  return chips;
}

/**
 * The lines of one editor that have become issues. Text and issues must go back together, so the
 * editor's undo does both, and the app's, which outlives the editor, knows nothing of them.
 */
export class Conversions {
  private readonly converted: Converted[] = [];

  constructor(
    private readonly editor: Editor,
    private readonly client: SyncClient,
  ) {
    const stopListening = client.outbox.refusalArrived.listen(({ key }) =>
      this.putLinesBack(this.converted.filter((one) => one.key === key)),
    );
    editor.on('transaction', ({ transaction }) => this.followUndo(transaction));
    editor.on('destroy', () => {
      stopListening();
      dismissToast(TOAST_KEY);
    });
  }

  convert(issues: readonly NewIssue[], projectName: string): void {
    const made: Converted[] = [];
    let refusal: Refusal | undefined;
    for (const { id, line, call } of issues) {
      const outcome = this.run(call);
      if (outcome instanceof Refusal) refusal ??= outcome;
      else made.push({ id, line, isTakenBack: false, ...outcome });
    }
    const { tr, schema } = this.editor.state;
    for (const {
      id,
      line: { position, node },
    } of made.toReversed()) {
      const chip = schema.node('reference', { entity: 'issue', id });
      tr.replaceWith(position + 1, position + node.nodeSize - 1, chip);
    }
    this.dispatchAsOneStep(tr.setSelection(Selection.near(tr.selection.$to, -1)));
    this.converted.push(...made);

    if (refusal) {
      const message = `${countOf(issues.length - made.length, 'line')} could not become issues`;
      return void toast({ kind: 'error', message, detail: refusal.message, key: TOAST_KEY });
    }
    const message = `${countOf(made.length, 'issue')} created in ${projectName}`;
    const undo = (): void => this.putLinesBack(this.takeBack(made));
    toast({ kind: 'success', message, action: { label: 'Undo', run: undo }, key: TOAST_KEY });
  }

  private run(call: MutationCall): Pick<Converted, 'key' | 'reversal'> | Refusal {
    try {
      const { queued, prediction } = this.client.mutate(call);
      return { key: queued.key, reversal: prediction.kind === 'applied' ? prediction.undo() : [] };
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** Gives those that it could reverse. An issue that has been worked on since is not deleted. */
  private reverse(some: readonly Converted[]): Converted[] {
    return some.filter((one) => {
      const outcome = one.reversal[0] && this.run(one.reversal[0]);
      if (!outcome || outcome instanceof Refusal) return false;
      one.reversal = outcome.reversal;
      one.isTakenBack = !one.isTakenBack;
      return true;
    });
  }

  private takeBack(some: readonly Converted[]): Converted[] {
    const standing = some.filter((one) => !one.isTakenBack);
    const deleted = this.reverse(standing);
    const kept = standing.length - deleted.length;
    toast({
      kind: 'info',
      message: `Undone: ${countOf(deleted.length, 'issue')} moved to the trash`,
      detail: kept > 0 ? `Left alone: ${countOf(kept, 'issue')} changed since.` : undefined,
      key: TOAST_KEY,
    });
    return deleted;
  }

  private putLinesBack(some: readonly Converted[]): void {
    if (some.length === 0 || !this.editor.isEditable) return;
    const { tr } = this.editor.state;
    const chips = chipsIn(tr.doc);
    const placed = some
      .filter(({ id }) => chips.has(id))
      .map(({ id, line }) => ({ line, at: chips.get(id) ?? 0 }));
    for (const { line, at } of placed.toSorted((a, b) => b.at - a.at)) {
      tr.replaceWith(at, at + 1, line.node.content);
    }
    this.dispatchAsOneStep(tr);
  }

  private followUndo(tr: Transaction): void {
    const isUndo = isHistoryTransaction(tr) || tr.getMeta(ySyncPluginKey)?.isUndoRedoOperation;
    if (!isUndo || !tr.docChanged) return;
    const [chipsBefore, chips] = [chipsIn(tr.before), chipsIn(tr.doc)];
    const [textBefore, text] = [tr.before.textContent, tr.doc.textContent];
    // A chip also goes when its pasting is undone, but then no words come back.
    const areWordsBack = ({ node: { textContent: words } }: Line): boolean =>
      text.split(words).length > textBefore.split(words).length;

    const undone = this.converted.filter(
      ({ id, line }) => chipsBefore.has(id) && !chips.has(id) && areWordsBack(line),
    );
    if (undone.some((one) => !one.isTakenBack)) this.takeBack(undone);
    const redone = this.reverse(
      this.converted.filter((one) => one.isTakenBack && chips.has(one.id)),
    );
    if (redone.length === 0) return;
    const message = `Redone: ${countOf(redone.length, 'issue')} restored`;
    toast({ kind: 'success', message, key: TOAST_KEY });
  }

  /** Undo would otherwise take it together with the typing just before or after. */
  private dispatchAsOneStep(tr: Transaction): void {
    const { view } = this.editor;
    const shared = yUndoPluginKey.getState(view.state)?.undoManager;
    shared?.stopCapturing();
    view.dispatch(closeHistory(tr));
    shared?.stopCapturing();
    view.dispatch(closeHistory(view.state.tr));
  }
}
