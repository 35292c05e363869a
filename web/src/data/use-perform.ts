import { Refusal, type MutationCall, type UndoStep } from '@slipway/shared-types';
import { useMemo } from 'react';
import { toast } from '../ui/toast';
import { refusalWords } from './failures';
import { useSession } from './session-context';
import type { WorkspaceSession } from './workspace-session';

const TOAST_KEY = 'history';

export interface PerformOptions {
  /** What was done, as a sentence: "CHK-7 moved to Done". Undo and redo repeat it. */
  label: string;
  /** Show it in a toast with an Undo button: for changes that take something out of sight. */
  announce?: boolean;
}

export interface Performer {
  /** Runs calls as one undoable step. A refusal is shown in a toast, and the result is false. */
  perform(calls: MutationCall | MutationCall[], options: PerformOptions): boolean;
  /** The same for a form, which shows the `Refusal` that this throws beside its fields. */
  submit(calls: MutationCall | MutationCall[], options: PerformOptions): void;
  undo(): void;
  redo(): void;
}

function showingRefusal(title: string, work: () => void, call?: MutationCall): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast({ kind: 'error', ...refusalWords(call, error.toBody(), title), key: TOAST_KEY });
    return false;
  }
}

function createPerformer({ history }: WorkspaceSession): Performer {
  function offerUndo(message: string, step?: UndoStep): void {
    const action = { label: 'Undo', shortcut: 'Mod Z', run: () => undo(step) };
    toast({ kind: 'success', message, action, key: TOAST_KEY });
  }

  function undo(chosen?: UndoStep): void {
    showingRefusal('That could not be undone', () => {
      const step = history.undo(chosen);
      if (!step) return void toast({ kind: 'info', message: 'Nothing to undo', key: TOAST_KEY });
      const action = { label: 'Redo', shortcut: 'Mod Shift Z', run: redo };
      toast({ kind: 'info', message: `Undone: ${step.label}`, action, key: TOAST_KEY });
    });
  }

  function redo(): void {
    showingRefusal('That could not be redone', () => {
      const step = history.redo();
      if (step) offerUndo(`Redone: ${step.label}`);
      else toast({ kind: 'info', message: 'Nothing to redo', key: TOAST_KEY });
    });
  }

  const submit: Performer['submit'] = (calls, { label, announce }) => {
    const step = history.perform([calls].flat(), label);
    if (announce && step) offerUndo(label, step);
    else if (announce) toast({ kind: 'success', message: label, key: TOAST_KEY });
  };

  return {
    submit,
    perform: (calls, options) =>
      showingRefusal('That was not changed', () => submit(calls, options), [calls].flat()[0]),
    undo: () => undo(),
    redo,
  };
}

/** The one way screens change synced rows. The result is stable for the life of the workspace. */
export function usePerform(): Performer {
  const session = useSession();
  return useMemo(() => createPerformer(session), [session]);
}
