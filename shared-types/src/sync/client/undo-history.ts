import { Refusal } from '../../refusal';
import { Signal } from '../../signal';
import type { MutationCall } from '../mutation';
import type { SyncClient } from './sync-client';

export interface UndoStep {
  /** What was done, as a sentence: "CHK-7 moved to Done". */
  label: string;
  calls: MutationCall[];
  /** The outbox keys of the calls that this step takes back. */
  keys: string[];
}

const MOST_STEPS = 100;

/** One tab's undo and redo. Both are ordinary mutations, worked out by each mutation's `undo`. */
export class UndoHistory {
  readonly changed = new Signal();
  private undoable: UndoStep[] = [];
  private redoable: UndoStep[] = [];

  constructor(private readonly client: SyncClient) {
    client.outbox.refusalArrived.listen(({ key }) => {
      this.undoable = this.undoable.filter((step) => !step.keys.includes(key));
      this.redoable = this.redoable.filter((step) => !step.keys.includes(key));
      this.changed.emit();
    });
  }

  get canUndo(): boolean {
    return this.undoable.length > 0;
  }

  get canRedo(): boolean {
    return this.redoable.length > 0;
  }

  /** Runs calls as one step. Returns the step, unless there is nothing to take back. */
  perform(calls: MutationCall[], label: string): UndoStep | undefined {
    const step = this.run(calls, label, this.undoable);
    if (step) this.redoable = [];
    this.changed.emit();
    return step;
  }

  /** Records something that the server has done for this tab, with the calls that take it back. */
  remember(calls: MutationCall[], label: string): void {
    this.undoable = [...this.undoable, { label, calls, keys: [] }].slice(-MOST_STEPS);
    this.redoable = [];
    this.changed.emit();
  }

  /** Takes back the last step, or the one given. Throws the refusal if it cannot be. */
  undo(step = this.undoable.at(-1)): UndoStep | undefined {
    return this.reverse(step, this.undoable, this.redoable);
  }

  redo(): UndoStep | undefined {
    return this.reverse(this.redoable.at(-1), this.redoable, this.undoable);
  }

  private reverse(
    step: UndoStep | undefined,
    from: UndoStep[],
    to: UndoStep[],
  ): UndoStep | undefined {
    if (!step || !from.includes(step)) return undefined;
    from.splice(from.indexOf(step), 1);
    try {
      this.run(step.calls, step.label, to);
    } finally {
      this.changed.emit();
    }
    return step;
  }

  /** Runs what it can. If any call is refused, throws that once the others have run. */
  private run(calls: MutationCall[], label: string, stack: UndoStep[]): UndoStep | undefined {
    const step: UndoStep = { label, calls: [], keys: [] };
    let refusal: Refusal | undefined;
    for (const call of calls) {
      try {
        const { queued, prediction } = this.client.mutate(call);
        step.keys.push(queued.key);
        if (prediction.kind === 'applied') step.calls.unshift(...prediction.undo());
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusal ??= error;
      }
    }
    const isUndoable = step.calls.length > 0;
    if (isUndoable) stack.push(step);
    if (stack.length > MOST_STEPS) stack.shift();
    if (refusal) throw refusal;
    return isUndoable ? step : undefined;
  }
}
