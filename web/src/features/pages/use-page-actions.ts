import {
  archivePage,
  callOf,
  copyOfPage,
  createPage,
  deletePage,
  Label,
  movePage,
  newId,
  Page,
  pageLevelsUnder,
  pagePath,
  PRIVATE_PAGE,
  PUBLIC_PAGE,
  updatePage,
  can,
} from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { absoluteUrl } from '../../data/address';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { copyLink } from '../../ui/copy-link';
import { countOf } from '../../ui/count-of';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';
import { useWorkRights } from '../members/use-work-rights';
import { accessChange } from './access-change';
import { downloadPage, pageApiPath } from './page-download';
import { pageLink } from './page-link';
import { pageRequests } from './page-requests';
import { pageTitle } from './page-title';
import type { PagePlace } from './tree-rows';
import { useOpenPages } from './use-open-pages';

export interface PageActions {
  open(page: Pick<Page, 'id' | 'project_id'>): void;
  create(projectId: string | null, given?: { parent_id?: string; isPrivate?: boolean }): void;
  copyLink(page: Page): void;
  duplicate(page: Page): void;
  download(page: Page, format: 'markdown' | 'html'): void;
  move(page: Page, place: PagePlace): void;
  toggleAccess(page: Page): void;
  toggleLock(page: Page): void;
  toggleArchive(page: Page): void;
  remove(page: Page): void;
}

/** What the screen of an open page knows. */
interface OpenText {
  /** The text on screen, once it has loaded. */
  html(): string | undefined;
  /** Called when an action has taken the page out of the user's sight. */
  onGone(): void;
}

/** A copy has none of the page's comments, so nothing in its text is marked as discussed. */
function withoutThreads(html: string): string {
  return html.replaceAll(/<span data-thread="[^"]*"/g, '<span');
}

export function usePageActions(text?: OpenText): PageActions {
  const { slug, userId, client } = useSession();
  const { replica } = client;
  const rights = useWorkRights();
  const { perform } = usePerform();
  const { setOpen } = useOpenPages();
  const navigate = useNavigate();
  const open: PageActions['open'] = (page) => void navigate(pageLink(slug, page));

  /** Names a page with the sub-pages that go where it goes. */
  function branchName(page: Page, follows: (other: Page) => boolean = () => true): string {
    const goes = (other: Page): boolean => can.managePage(rights, other) && follows(other);
    const count = pageLevelsUnder(replica, page, goes).flat().length;
    return `“${pageTitle(page)}”${count > 0 ? ` and ${countOf(count, 'sub-page')}` : ''}`;
  }

  async function duplicate(page: Page): Promise<void> {
    let html = text?.html();
    try {
      const path = `${pageApiPath(slug, page)}/`;
      html ??= (await request<{ description_html: string }>('GET', path)).description_html;
    } catch (error) {
      const message = `“${pageTitle(page)}” was not duplicated`;
      return void toast({ kind: 'error', message, detail: errorMessage(error) });
    }
    const parent = page.parent_id ? replica.get(Page, page.parent_id) : undefined;
    const labels = page.label_ids.flatMap((id) => replica.get(Label, id) ?? []);
    const copy = { ...copyOfPage(page, parent, labels), id: newId() };
    const call = callOf(createPage, { ...copy, description_html: withoutThreads(html) });
    if (perform(call, { label: `“${pageTitle(page)}” duplicated`, announce: true })) open(copy);
  }

  return {
    open,
    create(project_id, { parent_id, isPrivate } = {}) {
      const page = { id: newId(), project_id, ...(parent_id && { parent_id }) };
      const call = callOf(createPage, { ...page, ...(isPrivate && { access: PRIVATE_PAGE }) });
      if (perform(call, { label: 'Page created' })) open(page);
    },
    copyLink: (page) => void copyLink(absoluteUrl(pagePath(slug, page))),
    duplicate: (page) => void duplicate(page),
    download: (page, format) => void downloadPage(slug, page, format),
    move(page, { parent_id, before_id }) {
      const parent = parent_id ? replica.get(Page, parent_id) : undefined;
      const isReparented = parent_id !== page.parent_id;
      const where = parent ? ` into “${pageTitle(parent)}”` : ' to the top level';
      const label = `“${pageTitle(page)}” moved${isReparented ? where : ''}`;
      const call = callOf(movePage, { id: page.id, parent_id, ...(before_id && { before_id }) });
      if (perform(call, { label, announce: isReparented }) && parent) setOpen([parent.id], true);
    },
    toggleAccess(page) {
      const { calls, label } = accessChange(replica, page, userId);
      if (page.access !== PUBLIC_PAGE || page.owned_by === userId) {
        return void perform(calls, { label, announce: true });
      }
      function hide(): void {
        if (!perform(calls, { label })) return;
        toast({ kind: 'success', message: label });
        text?.onGone();
      }
      pageRequests.emit({ kind: 'hide', page, hide });
    },
    toggleLock(page) {
      const call = callOf(updatePage, { id: page.id, patch: { is_locked: !page.is_locked } });
      perform(call, { label: `“${pageTitle(page)}” ${page.is_locked ? 'unlocked' : 'locked'}` });
    },
    toggleArchive(page) {
      const name = branchName(page, (other) => other.archived_at === page.archived_at);
      perform(callOf(archivePage, { id: page.id, is_archived: !page.archived_at }), {
        label: `${name} ${page.archived_at ? 'restored' : 'archived'}`,
        announce: true,
      });
    },
    remove(page) {
      const options = { label: `${branchName(page)} deleted`, announce: true };
      if (perform(callOf(deletePage, { id: page.id }), options)) text?.onGone();
    },
  };
}
