import { can, type Page } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { useWorkRights } from '../members/use-work-rights';
import type { PageActions } from './use-page-actions';

/** Says that a page is archived or locked, and offers the way out. */
export function FrozenBanner(props: { page: Page; actions: PageActions }): ReactElement | null {
  const { page, actions } = props;
  const canManage = can.managePage(useWorkRights(), page);
  if (!page.archived_at && !page.is_locked) return null;
  const [state, way, leave] = page.archived_at
    ? (['archived', 'Restore', actions.toggleArchive] as const)
    : (['locked', 'Unlock', actions.toggleLock] as const);
  const button = (
    <Button size="sm" onClick={() => leave(page)}>
      {way}
    </Button>
  );
  return (
    <Banner className="mx-4 mt-3 shrink-0" action={canManage && button}>
      This page is {state}, so nobody can edit it.
      {!canManage && ` Its owner or an admin can ${way.toLowerCase()} it.`}
    </Banner>
  );
}
