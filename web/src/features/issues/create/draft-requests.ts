import { Signal, type Issue } from '@slipway/shared-types';

export type DialogRequest =
  { kind: 'new' } | { kind: 'draft'; id: string } | { kind: 'duplicate'; original: Issue };

export const dialogRequested = new Signal<DialogRequest>();

/** Opens the dialog for a new issue, in the project and with the filters that are on screen. */
export function openCreateIssue(): void {
  dialogRequested.emit({ kind: 'new' });
}

/** Opens the create dialog on a draft, or on a form that could not become one. */
export function openDraft(id: string): void {
  dialogRequested.emit({ kind: 'draft', id });
}

export function openDuplicate(original: Issue): void {
  dialogRequested.emit({ kind: 'duplicate', original });
}
