import type { FavoriteKind } from '@slipway/shared-types';
import clsx from 'clsx';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/icon-button';
import { useFavorite } from './use-favorite';

/** Narrow screens and touch screens have the command in the row's menu. */
const WHILE_OFF =
  'opacity-0 group-focus-within:opacity-100 group-hover:opacity-100 max-sm:hidden pointer-coarse:hidden';

interface FavoriteStarProps {
  kind: FavoriteKind;
  id: string;
}

/** For a row or a card, which is a `group`. An empty star waits for the pointer or the focus. */
export function FavoriteStar({ kind, id }: FavoriteStarProps): ReactElement | null {
  const command = useFavorite(kind, id);
  if (!command) return null;
  return (
    <IconButton
      label={command.label}
      className={clsx(!command.isOn && WHILE_OFF)}
      onClick={command.run}
    >
      <Star className={clsx(command.isOn && 'fill-star text-star')} />
    </IconButton>
  );
}
