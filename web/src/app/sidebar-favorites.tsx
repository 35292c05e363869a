import type { Favorite } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { Folder, FolderOpen, FolderPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { storageName } from '../data/address';
import { useFavoriteItems, type FavoriteItem } from '../features/favorites/favorite-items';
import { FavoriteRow } from '../features/favorites/favorite-row';
import { FolderDialog } from '../features/favorites/folder-dialog';
import { IconButton } from '../ui/icon-button';
import { useStoredValue } from '../ui/stored-value';
import { NAV_LINK_CLASS } from './nav-link';

export function SidebarFavorites(): ReactElement | null {
  const all = useFavoriteItems();
  const [closed, setClosed] = useStoredValue<string[]>(storageName('closed-folders'), []);
  const [naming, setNaming] = useState<{ folder?: Favorite }>();
  if (all.length === 0) return null;

  function entry(item: FavoriteItem): ReactElement {
    const { row, name, icon, link } = item;
    const isOpen = row.is_folder && !closed.includes(row.id);
    const className = clsx(NAV_LINK_CLASS, 'w-full pe-7', row.parent && 'ps-6.5');
    const toggle = (): void =>
      setClosed(isOpen ? [...closed, row.id] : closed.filter((id) => id !== row.id));
    return (
      <li key={row.id}>
        <FavoriteRow item={item} all={all} onRename={(folder) => setNaming({ folder })}>
          {link ? (
            <Link {...link} draggable={false} className={className}>
              {icon}
              <bdi className="truncate">{name}</bdi>
            </Link>
          ) : (
            <button type="button" aria-expanded={isOpen} onClick={toggle} className={className}>
              {isOpen ? <FolderOpen /> : <Folder />}
              <bdi className="truncate">{name}</bdi>
            </button>
          )}
        </FavoriteRow>
        {isOpen && (
          <ul aria-label={name}>{all.filter((inner) => inner.row.parent === row.id).map(entry)}</ul>
        )}
      </li>
    );
  }

  return (
    <>
      <div className="mt-3 flex h-7 items-center justify-between ps-2 pe-1 text-sm font-medium text-second">
        Favourites
        <IconButton label="New folder" size="xs" onClick={() => setNaming({})}>
          <FolderPlus />
        </IconButton>
      </div>
      <ul aria-label="Favourites">{all.filter(({ row }) => !row.parent).map(entry)}</ul>
      {naming && <FolderDialog {...naming} onClose={() => setNaming(undefined)} />}
    </>
  );
}
