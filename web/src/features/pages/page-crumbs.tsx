import { Page, pagesAbove } from '@slipway/shared-types';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { useChangesOf } from '../../data/use-rows';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { PageIcon } from './page-icon';
import { pageLink, pagesLink } from './page-link';
import { pageTitle } from './page-title';
import { usePageHome } from './use-page-home';

const PARENTS_SHOWN = 2;

/** The steps of a breadcrumb that lead to a page. Those of distant parents fold into a menu. */
export function usePageCrumbs(page: Page | undefined): ReactNode[] {
  const { slug, client } = useSession();
  const { projectId, above, listName } = usePageHome();
  const navigate = useNavigate();
  useChangesOf(Page);
  const parents = page ? pagesAbove(client.replica, page).reverse() : [];
  const folded = parents.length > PARENTS_SHOWN ? parents.slice(0, -1) : [];
  const more = (
    <button type="button" aria-label="Pages further up" className="px-1 hover:text-main">
      …
    </button>
  );
  const menu = (
    <Menu key="folded" trigger={more}>
      {folded.map((parent) => (
        <MenuItem
          key={parent.id}
          icon={<PageIcon page={parent} />}
          onSelect={() => void navigate(pageLink(slug, parent))}
        >
          {pageTitle(parent)}
        </MenuItem>
      ))}
    </Menu>
  );
  return [
    ...above,
    <Link key="list" {...pagesLink(slug, projectId)} activeOptions={{ exact: true }}>
      {listName}
    </Link>,
    ...(folded.length > 0 ? [menu] : []),
    ...parents.slice(folded.length).map((parent) => (
      <Link key={parent.id} {...pageLink(slug, parent)} dir="auto">
        {pageTitle(parent)}
      </Link>
    )),
  ];
}
