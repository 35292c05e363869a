import { Signal, type Page } from '@slipway/shared-types';

export interface ImportRequest {
  kind: 'import';
  projectId: string | null;
  parentId: string | null;
  isPrivate?: boolean;
  /** Files that were dropped, which need no picking. */
  files?: File[];
}

export type PageRequest =
  { kind: 'move'; page: Page } | { kind: 'hide'; page: Page; hide(): void } | ImportRequest;

/** Asks for one of the pages' dialogs. */
export const pageRequests = new Signal<PageRequest>();
