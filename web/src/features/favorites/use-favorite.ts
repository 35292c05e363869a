import {
  addFavorite,
  callOf,
  can,
  deleteFavorite,
  Favorite,
  FAVORED,
  favoriteId,
  type FavoriteKind,
} from '@slipway/shared-types';
import { Star, StarOff } from 'lucide-react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import type { Command } from '../../ui/commands';

/** The command that stars something or takes its star away, if the user may. */
export function useFavorite(
  kind: FavoriteKind,
  subjectId: string,
): (Command & { isOn: boolean }) | undefined {
  const id = favoriteId(useSession().userId, kind, subjectId);
  const { perform } = usePerform();
  const rights = useRights();
  const isOn = Boolean(useRow(Favorite, id));
  const subject = useRow(FAVORED[kind], subjectId);
  if (!subject || subject.archived_at) return undefined;
  const { project_id = subjectId } = subject;
  if (!isOn && !can.addFavorite(rights, kind, project_id)) return undefined;
  return {
    isOn,
    label: isOn ? `Remove ${kind} from favourites` : `Add ${kind} to favourites`,
    icon: isOn ? StarOff : Star,
    run() {
      const call = isOn
        ? callOf(deleteFavorite, { id })
        : callOf(addFavorite, { entity_type: kind, entity_identifier: subjectId });
      perform(call, { label: isOn ? 'Removed from favourites' : 'Added to favourites' });
    },
  };
}
