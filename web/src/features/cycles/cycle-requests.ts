import { Signal } from '@slipway/shared-types';

export type CycleRequest =
  | { kind: 'create'; projectId: string }
  | { kind: 'edit' | 'end' | 'add-issues'; cycleId: string }
  | { kind: 'delete'; cycleId: string; onConfirm(): void };

/** Opens one of the cycles' dialogs. */
export const cycleRequests = new Signal<CycleRequest>();
