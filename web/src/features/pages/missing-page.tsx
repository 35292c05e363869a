import {
  callOf,
  can,
  Member,
  Page,
  restorePage,
  Trash,
  TRASH_DAYS,
  trashSet,
} from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { FileQuestion, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { formatLongDate, dayOf } from '../../ui/calendar-date';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonRows } from '../../ui/skeleton';
import { UNKNOWN_MEMBER } from '../members/member-avatar';
import { useWorkRights } from '../members/use-work-rights';
import { ScreenHeader } from '../workspaces/screen-header';
import { usePageCrumbs } from './page-crumbs';
import { pagesLink } from './page-link';
import { pageTitle } from './page-title';
import { usePageHome } from './use-page-home';

/** What the address of a page shows while the user has no such page. */
export function MissingPage({ pageId }: { pageId: string | undefined }): ReactElement {
  const { projectId } = usePageHome();
  const { slug } = useSession();
  const rights = useWorkRights();
  const { perform } = usePerform();
  const link = useLink();
  const { status } = useSet(trashSet(projectId));
  const trash = useRow(Trash, pageId);
  const deleter = useRow(Member, trash?.created_by)?.display_name ?? UNKNOWN_MEMBER;
  const isHere = trash?.entity === Page.name && trash.project_id === projectId;
  const deleted = isHere ? (trash.row as Page) : undefined;
  const crumbs = usePageCrumbs(undefined);

  function content(): ReactElement {
    const back = (
      <Button asChild>
        <Link {...pagesLink(slug, projectId)}>Back to pages</Link>
      </Button>
    );
    if (trash && deleted) {
      const canRestore = can.managePage(rights, deleted);
      const day = formatLongDate(dayOf(trash.created_at));
      const label = `“${pageTitle(deleted)}” restored`;
      const restore = (): unknown => perform(callOf(restorePage, { id: deleted.id }), { label });
      return (
        <EmptyState
          icon={<Trash2 />}
          title="This page is in the trash"
          text={`${deleter} deleted it on ${day}. ${canRestore ? 'You' : 'Its owner or an admin'} can restore it for ${TRASH_DAYS} days from then.`}
          action={
            <>
              {canRestore && (
                <Button variant="primary" onClick={restore}>
                  Restore
                </Button>
              )}
              {back}
            </>
          }
        />
      );
    }
    if (link === 'connecting' || (link === 'online' && status === 'loading')) {
      return <SkeletonRows count={4} />;
    }
    return (
      <EmptyState
        icon={<FileQuestion />}
        title="Page not found"
        text="It may have been deleted, or made private to its owner."
        action={back}
      />
    );
  }

  return (
    <>
      <ScreenHeader crumbs={[...crumbs, deleted ? pageTitle(deleted) : 'Page']} />
      {content()}
    </>
  );
}
