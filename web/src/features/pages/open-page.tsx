import { can, canWritePage, documentName, Page, PRIVATE_PAGE } from '@slipway/shared-types';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { Editor } from '@tiptap/react';
import { EyeOff, History, Printer, Users } from 'lucide-react';
import { useCallback, useRef, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Chip } from '../../ui/chip';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { SegmentedControl } from '../../ui/segmented-control';
import { DocumentEditor, type DocumentEditorHandle } from '../documents/document-editor';
import { PresenceAvatars } from '../members/presence-avatars';
import { AskButton } from '../assistant/entry-points';
import { FavoriteButton } from '../favorites/favorite-button';
import { useWorkRights } from '../members/use-work-rights';
import { PublishedMark } from '../publishing/published-mark';
import { ScreenHeader } from '../workspaces/screen-header';
import { FrozenBanner } from './frozen-banner';
import { LazyPart, PageComments, PageHistory } from './lazy-parts';
import { forPalette, pageCommands } from './page-commands';
import { usePageCrumbs } from './page-crumbs';
import { PageHeading } from './page-heading';
import { pageLink, pagesLink } from './page-link';
import { PageMenu } from './page-menu';
import { PageOutline } from './page-outline';
import { LATEST_VERSION } from './page-search';
import { pageTitle } from './page-title';
import './print.css';
import { Backlinks, SubPages } from './related-pages';
import { TreeToggle } from './tree-toggle';
import { usePageActions } from './use-page-actions';

const ACCESS_OPTIONS = [
  { value: 'public', label: 'Public', icon: <Users size={13} /> },
  { value: 'private', label: 'Private', icon: <EyeOff size={13} /> },
];

export function OpenPage({ page }: { page: Page }): ReactElement {
  const { slug, client } = useSession();
  const rights = useWorkRights();
  const navigate = useNavigate();
  const crumbs = usePageCrumbs(page);
  const handle = useRef<DocumentEditorHandle>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);
  const [buttonSlot, setButtonSlot] = useState<HTMLElement | null>(null);
  const [panelSlot, setPanelSlot] = useState<HTMLElement | null>(null);
  const isPrivate = page.access === PRIVATE_PAGE;

  const actions = usePageActions({
    html() {
      // Until the server has a new page, the text that it was made with is not in its editor.
      const first = client.replica.firstTexts.get(documentName(Page, page.id));
      if (!editor || !first) return editor?.getHTML();
      return first + (editor.isEmpty ? '' : editor.getHTML());
    },
    onGone() {
      const parent = page.parent_id && client.replica.get(Page, page.parent_id);
      void navigate(parent ? pageLink(slug, parent) : pagesLink(slug, page.project_id));
    },
  });

  const versionId = useSearch({ strict: false, select: (search) => search.version });
  const showVersion = useCallback(
    (version?: string, replace = true) =>
      void navigate({ to: '.', search: (search: object) => ({ ...search, version }), replace }),
    [navigate],
  );
  const showHistory = (): void => showVersion(LATEST_VERSION, false);
  const commands = pageCommands(page, rights, actions, {
    reading: [
      { label: 'History', icon: History, shortcuts: ['H'], run: showHistory },
      // The menu or the palette has to close first, and printing stops all rendering.
      { label: 'Print', icon: Printer, run: () => void setTimeout(() => window.print()) },
    ],
  });
  useCommands(forPalette(commands, 'Page'));

  return (
    <>
      <ScreenHeader crumbs={[...crumbs, pageTitle(page)]}>
        {/* On a phone its width sends the buttons to a second line, which leaves the breadcrumb room. */}
        <div ref={setStatusSlot} className="me-1 flex justify-end max-sm:min-w-28" />
        <PresenceAvatars entity={Page} row={page} />
        {can.managePage(rights, page) && (
          <SegmentedControl
            label="Who can see this page"
            options={ACCESS_OPTIONS}
            value={isPrivate ? 'private' : 'public'}
            onChange={() => actions.toggleAccess(page)}
            className="max-lg:hidden"
          />
        )}
        {isPrivate && (
          <Chip icon={<EyeOff />} className="lg:hidden">
            Private
          </Chip>
        )}
        <PublishedMark kind="page" id={page.id} />
        <AskButton about="page" id={page.id} />
        <FavoriteButton kind="page" id={page.id} />
        <div ref={setButtonSlot} className="contents" />
        <IconButton label="History" shortcut="H" onClick={showHistory}>
          <History />
        </IconButton>
        <TreeToggle page={page} />
        <PageMenu page={page} commands={() => commands} />
      </ScreenHeader>
      <div className="relative flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <FrozenBanner page={page} actions={actions} />
          <div className="@container relative flex min-h-0 flex-1">
            <div className="min-w-0 flex-1 overflow-y-auto">
              {page.color && (
                <div
                  className="-mb-2 h-14 sm:-mb-6"
                  style={{ background: `color-mix(in srgb, ${page.color} 22%, transparent)` }}
                />
              )}
              {/* Until both margins are wide enough for the outline, the text makes way for it. */}
              <div className="@min-[58rem]:@max-[70rem]:pe-44">
                <article
                  data-printed
                  className="mx-auto flex max-w-190 flex-col gap-5 px-5 pt-6 pb-24 sm:px-12 sm:pt-12"
                >
                  <PageHeading page={page} onEnter={() => handle.current?.focus()} />
                  <DocumentEditor
                    ref={handle}
                    entity={Page}
                    row={page}
                    canEdit={canWritePage(rights, page)}
                    label="Page text"
                    placeholder="Start writing, or type / for headings, lists, tables and more."
                    statusSlot={statusSlot}
                    onEditor={setEditor}
                  />
                  <SubPages page={page} actions={actions} />
                  <Backlinks page={page} />
                </article>
              </div>
            </div>
            {editor && <PageOutline editor={editor} />}
          </div>
        </div>
        <div ref={setPanelSlot} className="flex shrink-0" />
      </div>
      {editor && (
        <LazyPart name="The comments">
          <PageComments {...{ page, editor, buttonSlot, panelSlot }} />
        </LazyPart>
      )}
      {versionId && (
        <LazyPart name="The history" onFault={showVersion}>
          <PageHistory page={page} versionId={versionId} onShow={showVersion} />
        </LazyPart>
      )}
    </>
  );
}
