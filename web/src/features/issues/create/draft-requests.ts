import { Signal } from '@slipway/shared-types';

/** Carries the id of the draft to open. */
export const draftRequested = new Signal<string>();

/** Opens the create dialog on a draft. */
export function openDraft(draftId: string): void {
  draftRequested.emit(draftId);
}
