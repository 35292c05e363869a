import { Member } from '@slipway/shared-types';
import type { WorkspaceSession } from '../../data/workspace-session';
import { UNKNOWN_MEMBER } from '../members/member-avatar';

/** Keeps a mention's element showing the person's name as it is now. Returns what stops that. */
export function showCurrentName(
  { client, watchers }: WorkspaceSession,
  element: HTMLElement,
): () => void {
  const userId = element.dataset['id'] ?? '';
  function show(): void {
    element.textContent = `@${client.replica.get(Member, userId)?.display_name ?? UNKNOWN_MEMBER}`;
  }
  show();
  return watchers.watch(userId, show);
}
