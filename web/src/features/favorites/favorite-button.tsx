import type { FavoriteKind } from '@slipway/shared-types';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { useFavorite } from './use-favorite';

/** For the header of a screen. */
export function FavoriteButton({
  kind,
  id,
}: {
  kind: FavoriteKind;
  id: string;
}): ReactElement | null {
  const command = useFavorite(kind, id);
  // The others have it among their menu's commands, which the palette lists.
  useCommands(command && (kind === 'project' || kind === 'page') ? [command] : []);
  if (!command) return null;
  return (
    <IconButton label={command.label} onClick={command.run}>
      <Star className={command.isOn ? 'fill-star text-star' : undefined} />
    </IconButton>
  );
}
