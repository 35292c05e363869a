import { parseOrRefuse, Refusal } from '../../refusal';
import { REFERENCE_SET } from '../entity';
import { loadedMutation, runMutation, type MutationCall } from '../mutation';
import type { RowSource } from '../row-source';
import { Transaction, type MutationContext } from '../transaction';

export type Prediction =
  | { kind: 'applied'; tx: Transaction; undo(): MutationCall[] }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'unknown' };

/** Runs a call on local rows. A row that may only be unloaded means "unknown", not "no" (rule W2). */
export function predict(rows: RowSource, call: MutationCall, context: MutationContext): Prediction {
  const mutation = loadedMutation(call.name);
  // A newer build in another tab may have queued it.
  if (!mutation) return { kind: 'unknown' };

  let hasMissed = false;
  const watched: RowSource = {
    get(entity, id) {
      const row = rows.get(entity, id);
      hasMissed ||= !row && entity.set?.kind !== REFERENCE_SET;
      return row;
    },
    list: (entity, query) => rows.list(entity, query),
  };

  try {
    const args = parseOrRefuse(mutation.args, call.args);
    const tx = new Transaction(watched, context);
    runMutation(tx, mutation, args);
    return { kind: 'applied', tx, undo: () => mutation.undo?.(tx, args) ?? [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (hasMissed && error.code === 'not_found') return { kind: 'unknown' };
    return { kind: 'refused', refusal: error };
  }
}
