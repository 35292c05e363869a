import { documentName, type Entity, type Row } from '@slipway/shared-types';
import { useEffect, useSyncExternalStore } from 'react';
import { useSession } from './session-context';

/** Shows the user as being at a row (a project's board, an issue, a page) and gives who else is. */
export function usePresence<R extends Row>(entity: Entity<R>, row: R): readonly string[] {
  const { presence } = useSession();
  const place = documentName(entity, row.id);
  const isOnServer = row.seq > 0;
  useEffect(() => (isOnServer ? presence.visit(place) : undefined), [presence, place, isOnServer]);
  return useSyncExternalStore(presence.changed.listen, () => presence.othersAt(place));
}
