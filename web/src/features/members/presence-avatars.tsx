import type { Entity, Row } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { usePresence } from '../../data/use-presence';
import { MemberAvatars } from './member-avatar';

interface PresenceAvatarsProps<R extends Row> {
  entity: Entity<R>;
  row: R;
}

/** Shows who else has a row open, and tells them that the user has. */
export function PresenceAvatars<R extends Row>({
  entity,
  row,
}: PresenceAvatarsProps<R>): ReactElement | null {
  const others = usePresence(entity, row);
  if (others.length === 0) return null;
  return (
    <div role="group" aria-label="Also here" className="flex">
      <MemberAvatars userIds={others} size="md" max={4} />
    </div>
  );
}
