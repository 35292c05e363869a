import {
  callOf,
  deletePage,
  PRIVATE_PAGE,
  PUBLIC_PAGE,
  updatePage,
  type Page,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { copyText } from '../../ui/copy-text';
import { toast } from '../../ui/toast';
import { pageTitle } from './page-title';

export interface PageActions {
  copyLink(page: Page): Promise<void>;
  toggleAccess(page: Page): void;
  remove(page: Page): void;
  /** The caller renders it. */
  dialog: ReactElement | undefined;
}

/** `onGone` is called when an action has taken a page out of the user's sight. */
export function usePageActions(onGone?: () => void): PageActions {
  const { slug, userId } = useSession();
  const { perform } = usePerform();
  const [hiding, setHiding] = useState<Page>();

  function setAccess(page: Page, access: Page['access']): boolean {
    const label = `“${pageTitle(page)}” is now ${access === PRIVATE_PAGE ? 'private' : 'public'}`;
    const announce = page.owned_by === userId;
    return perform(callOf(updatePage, { id: page.id, patch: { access } }), { label, announce });
  }

  return {
    async copyLink(page) {
      const link = absoluteUrl(`/${slug}/projects/${page.project_id}/pages/${page.id}`);
      if (await copyText(link)) toast({ kind: 'success', message: 'Link copied' });
      else toast({ kind: 'error', message: 'The link could not be copied', detail: link });
    },
    toggleAccess(page) {
      if (page.access === PRIVATE_PAGE) setAccess(page, PUBLIC_PAGE);
      else if (page.owned_by === userId) setAccess(page, PRIVATE_PAGE);
      else setHiding(page);
    },
    remove(page) {
      const options = { label: `“${pageTitle(page)}” deleted`, announce: true };
      if (perform(callOf(deletePage, { id: page.id }), options)) onGone?.();
    },
    dialog: hiding && (
      <ConfirmDialog
        open
        onOpenChange={() => setHiding(undefined)}
        title={`Make “${pageTitle(hiding)}” private?`}
        consequence="You will no longer see it. Only its owner can open it or make it public again."
        confirmLabel="Make private"
        onConfirm={() => setAccess(hiding, PRIVATE_PAGE) && onGone?.()}
      />
    ),
  };
}
