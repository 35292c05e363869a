import { callOf, can, LIMITS, Page, PRIVATE_PAGE, updatePage } from '@slipway/shared-types';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { FileQuestion, Link2, Lock, Trash2, Users } from 'lucide-react';
import type { Editor } from '@tiptap/react';
import { Suspense, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { usePerform } from '../../data/use-perform';
import { useRights, useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { EditableText } from '../../ui/editable-text';
import { EmptyState } from '../../ui/empty-state';
import { SegmentedControl } from '../../ui/segmented-control';
import { SkeletonRows } from '../../ui/skeleton';
import { DocumentEditor, type DocumentEditorHandle } from '../documents/document-editor';
import { PresenceAvatars } from '../members/presence-avatars';
import { ScreenHeader } from '../workspaces/screen-header';
import { Outline, PageComments } from './page-companions';
import { pagesLink } from './page-link';
import { usePageHome } from './use-page-home';
import { PageMenu } from './page-menu';
import { pageTitle, UNTITLED } from './page-title';
import { usePageActions } from './use-page-actions';

const ACCESS_OPTIONS = [
  { value: 'public', label: 'Public', icon: <Users size={13} /> },
  { value: 'private', label: 'Private', icon: <Lock size={13} /> },
];

export function PageScreen(): ReactElement {
  const home = usePageHome();
  const page = useRow(Page, useParams({ strict: false }).pageId);
  const list = pagesLink(useSession().slug, home.projectId);
  const navigate = useNavigate();
  const isCatchingUp = useLink() === 'connecting';

  const trail = [
    ...home.above,
    <Link key="pages" {...list} activeOptions={{ exact: true }}>
      {home.listName}
    </Link>,
  ];

  function content(): ReactNode {
    if (page?.project_id === home.projectId) {
      const leave = (): void => void navigate(list);
      return <OpenPage key={page.id} page={page} trail={trail} onGone={leave} />;
    }
    const back = (
      <Button asChild>
        <Link {...list}>Back to pages</Link>
      </Button>
    );
    return (
      <>
        <ScreenHeader crumbs={[...trail, 'Page']} />
        {isCatchingUp ? (
          <SkeletonRows count={4} />
        ) : (
          <EmptyState
            icon={<FileQuestion />}
            title="Page not found"
            text="It may have been deleted, or made private to its owner."
            action={back}
          />
        )}
      </>
    );
  }

  return <div className="flex min-h-0 min-w-0 flex-1 flex-col">{content()}</div>;
}

interface OpenPageProps {
  page: Page;
  trail: ReactNode[];
  onGone: () => void;
}

function OpenPage({ page, trail, onGone }: OpenPageProps): ReactElement {
  const rights = useRights();
  const canEdit = can.editPage(rights, page);
  const canManage = can.managePage(rights, page);
  const { submit } = usePerform();
  const actions = usePageActions(onGone);
  const editor = useRef<DocumentEditorHandle>(null);
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);

  const [text, setText] = useState<Editor | null>(null);
  const [buttonSlot, setButtonSlot] = useState<HTMLElement | null>(null);
  const [panelSlot, setPanelSlot] = useState<HTMLElement | null>(null);

  useCommands([
    { label: 'Copy link to page', icon: Link2, run: () => void actions.copyLink(page) },
    ...(canManage ? [{ label: 'Delete page', icon: Trash2, run: () => actions.remove(page) }] : []),
  ]);

  function rename(name: string): void {
    submit(callOf(updatePage, { id: page.id, patch: { name } }), { label: 'Page renamed' });
  }

  return (
    <>
      <ScreenHeader crumbs={[...trail, pageTitle(page)]}>
        <div ref={setStatusSlot} className="me-1" />
        <PresenceAvatars entity={Page} row={page} />
        {canManage && (
          <SegmentedControl
            label="Who can see this page"
            options={ACCESS_OPTIONS}
            value={page.access === PRIVATE_PAGE ? 'private' : 'public'}
            onChange={() => actions.toggleAccess(page)}
            className="max-sm:hidden"
          />
        )}
        <div ref={setButtonSlot} className="contents" />
        <PageMenu page={page} actions={actions} />
      </ScreenHeader>
      <div className="relative flex min-h-0 flex-1">
        <div className="relative flex min-w-0 flex-1">
          <div className="min-w-0 flex-1 overflow-y-auto">
            <article className="mx-auto flex max-w-184 flex-col gap-4 px-5 pt-6 pb-24 sm:px-8 sm:pt-12">
              <EditableText
                recordId={page.id}
                value={page.name}
                onSave={rename}
                onEnter={() => editor.current?.focus()}
                label="Page title"
                placeholder={UNTITLED}
                maxLength={LIMITS.name}
                readOnly={!canEdit}
                autoFocus={canEdit && !page.name}
                className="text-title font-semibold"
              />
              <DocumentEditor
                ref={editor}
                entity={Page}
                row={page}
                canEdit={canEdit}
                label="Page text"
                placeholder="Start writing. Type # for a heading, - for a list, [] for a task."
                statusSlot={statusSlot}
                onEditor={setText}
              />
            </article>
          </div>
          <Suspense>{text && <Outline editor={text} />}</Suspense>
        </div>
        <div ref={setPanelSlot} className="flex shrink-0" />
      </div>
      <Suspense>
        {text && (
          <PageComments page={page} editor={text} buttonSlot={buttonSlot} panelSlot={panelSlot} />
        )}
      </Suspense>
      {actions.dialog}
    </>
  );
}
