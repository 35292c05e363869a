import { callOf, deleteFavorite, moveFavorite, type Favorite } from '@slipway/shared-types';
import clsx from 'clsx';
import {
  ArrowDown,
  ArrowUp,
  Ellipsis,
  Folder,
  FolderInput,
  FolderOutput,
  Pencil,
  StarOff,
  Trash2,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { ContextMenu } from '../../ui/context-menu';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuSeparator, SubMenu } from '../../ui/menu-items';
import type { FavoriteItem } from './favorite-items';
import { useFavoriteDrag, type Landing } from './use-favorite-drag';

const LANDINGS: Record<Landing, string> = {
  before: 'shadow-[0_-2px_0_var(--accent)]',
  after: 'shadow-[0_2px_0_var(--accent)]',
  inside: 'rounded-md bg-selection',
};

interface FavoriteRowProps {
  item: FavoriteItem;
  all: readonly FavoriteItem[];
  onRename(folder: Favorite): void;
  /** Its link, or a folder's button. */
  children: ReactNode;
}

/** Can be dragged. Its menu does the same by keyboard. */
export function FavoriteRow({ item, all, onRename, children }: FavoriteRowProps): ReactElement {
  const { perform } = usePerform();
  const { row, name } = item;
  const siblings = all
    .filter((other) => other.row.parent === row.parent)
    .map((other) => other.row.id);
  const at = siblings.indexOf(row.id);
  const folders = all.filter(
    (other) => other.row.is_folder && !row.is_folder && other.row.id !== row.parent,
  );

  function move(id: string, parent: string | null, before_id?: string): void {
    if (before_id !== id)
      perform(callOf(moveFavorite, { id, parent, before_id }), { label: 'Favourite moved' });
  }
  /** The row is drawn anew in its new list. If that folder is closed, the folder takes the focus. */
  function refile(parent: string | null): void {
    move(row.id, parent);
    const controlOf = (id: string | null): HTMLElement | null =>
      document.querySelector(`[data-favorite="${id}"] > :first-child`);
    requestAnimationFrame(() => (controlOf(row.id) ?? controlOf(parent))?.focus());
  }
  const [setElement, landing] = useFavoriteDrag(row, (id, where) => {
    if (where === 'inside') move(id, row.id);
    else move(id, row.parent, siblings[where === 'before' ? at : at + 1]);
  });
  function remove(): void {
    const label = row.is_folder ? `Folder “${name}” deleted` : `“${name}” removed from favourites`;
    perform(callOf(deleteFavorite, { id: row.id }), { label, announce: true });
  }

  const items = (
    <>
      <MenuItem
        icon={<ArrowUp />}
        disabled={at === 0}
        onSelect={() => move(row.id, row.parent, siblings[at - 1])}
      >
        Move up
      </MenuItem>
      <MenuItem
        icon={<ArrowDown />}
        disabled={at === siblings.length - 1}
        onSelect={() => move(row.id, row.parent, siblings[at + 2])}
      >
        Move down
      </MenuItem>
      {folders.length > 0 && (
        <SubMenu label="Move to folder" icon={<FolderInput />}>
          {folders.map((folder) => (
            <MenuItem key={folder.row.id} icon={<Folder />} onSelect={() => refile(folder.row.id)}>
              {folder.name}
            </MenuItem>
          ))}
        </SubMenu>
      )}
      {row.parent && (
        <MenuItem icon={<FolderOutput />} onSelect={() => refile(null)}>
          Take out of the folder
        </MenuItem>
      )}
      {row.is_folder && (
        <MenuItem icon={<Pencil />} onSelect={() => onRename(row)}>
          Rename…
        </MenuItem>
      )}
      <MenuSeparator />
      <MenuItem icon={row.is_folder ? <Trash2 /> : <StarOff />} onSelect={remove}>
        {row.is_folder ? 'Delete folder' : 'Remove from favourites'}
      </MenuItem>
    </>
  );
  return (
    <ContextMenu items={items}>
      <div
        ref={setElement}
        data-favorite={row.id}
        className={clsx('group/favorite relative', landing && LANDINGS[landing])}
      >
        {children}
        <Menu
          trigger={
            <IconButton
              label={`Arrange ${name}`}
              size="xs"
              className="absolute end-1 top-1 opacity-0 group-hover/favorite:opacity-100 focus-visible:opacity-100 aria-expanded:opacity-100 pointer-coarse:opacity-100"
            >
              <Ellipsis />
            </IconButton>
          }
        >
          {items}
        </Menu>
      </div>
    </ContextMenu>
  );
}
