import { newId, NO_QUOTE, PageComment, pageCommentsSet } from '@slipway/shared-types';
import type { Page, Quote } from '@slipway/shared-types';
import type { Editor } from '@tiptap/react';
import { MessageSquare, MessageSquarePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { Tooltip } from '../../ui/tooltip';
import { CommentsPanel, type Tab } from './comments-panel';
import { draftKey, Drafts } from './drafts';
import { NewThreadCard } from './new-thread-card';
import { PlainText } from './quotes';
import { ReaderButton, selectedRange } from './reader-button';
import { threadAt, type Anchor } from './thread-anchors';
import { ThreadCard } from './thread-card';
import type { FrameProps } from './thread-frame';
import { COMMENT_SHORTCUT, threadRequested } from './thread-kit';
import { isDraftIn, quoteOf, threadsOf, type Thread } from './threads';
import { revealText, useAnchors } from './use-anchors';
import { useLinkedThread } from './use-linked-thread';

interface PageCommentsProps {
  page: Page;
  editor: Editor | null;
  buttonSlot: HTMLElement | null;
  panelSlot: HTMLElement | null;
}

const PANEL_SHORTCUT = 'Shift C';

const statusOf = ({ first }: Thread): Tab => (first.resolved_at ? 'resolved' : 'open');

/** A page's comment threads: a button for its header, a panel for its side, and the highlights. */
export default function PageComments(props: PageCommentsProps): ReactElement {
  return <CommentsOfPage key={props.page.id} {...props} />;
}

function CommentsOfPage({ page, editor, buttonSlot, panelSlot }: PageCommentsProps): ReactElement {
  const { userId } = useSession();
  const set = useSet(pageCommentsSet(page));
  const comments = useRows(PageComment, { page_id: page.id });
  const threads = useMemo(() => threadsOf(comments), [comments]);
  const [drafts] = useState(() => new Drafts(userId, page.id));
  const unsent = useSyncExternalStore(drafts.listen, drafts.all);
  const [tab, setTab] = useState<Tab>();
  const [activeId, setActiveId] = useState<string>();
  const panel = useRef<HTMLElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  const isLoaded = set.status === 'ready' || set.status === 'syncing';
  const starts = unsent.filter(
    (draft) =>
      draft.kind === 'thread' ||
      (isLoaded && draft.html && !threads.some((thread) => isDraftIn(thread, draft))),
  );
  const anchors: Anchor[] = [
    ...threads.map((one) => ({ id: one.id, status: statusOf(one), ...quoteOf(one.first) })),
    ...starts.map((draft) => ({ id: draft.id, status: 'draft' as const, ...quoteOf(draft) })),
  ];
  const order = useAnchors(editor, anchors, tab && activeId);
  const linked = useLinkedThread(threads, editor, order, (thread) => {
    setTab(thread ? statusOf(thread) : 'open');
    setActiveId(thread?.id);
  });
  const openCount = threads.filter((thread) => statusOf(thread) === 'open').length;

  function show(threadId: string): void {
    setTab('open');
    setActiveId(threadId);
  }

  function close(): void {
    if (panel.current?.contains(document.activeElement)) button.current?.focus();
    drafts.dropEmpty();
    linked.forget();
    setTab(undefined);
  }

  function toggle(): void {
    if (tab) return close();
    flushSync(() => setTab('open'));
    panel.current?.focus();
  }

  function startThread(quote: Quote): void {
    const id = newId();
    drafts.dropEmpty();
    drafts.keep({ kind: 'thread', id, html: '', ...quote });
    show(id);
  }

  /** With nothing selected, it goes to the thread at the caret, or starts one on the caret's line. */
  function commentOnSelection(): void {
    const range = editor && selectedRange(editor);
    if (!range) return startThread(NO_QUOTE);
    const { doc } = editor.state;
    const isCaret = range.from === range.to;
    const existing = isCaret && threadAt(editor.state, range.from);
    if (existing) {
      flushSync(() => show(existing));
      return panel.current?.querySelector<HTMLElement>('[aria-current="true"]')?.focus();
    }
    const caret = doc.resolve(range.from);
    const quote = new PlainText(doc).quote(
      isCaret ? { from: caret.start(), to: caret.end() } : range,
    );
    if (editor.isEditable) editor.commands.setTextSelection(range.to);
    else getSelection()?.removeAllRanges();
    startThread(quote.quote.trim() ? quote : NO_QUOTE);
  }

  const onRequest = useEffectEvent((from: Editor) => from === editor && commentOnSelection());
  useEffect(() => threadRequested.listen((from) => onRequest(from)), []);

  useEffect(() => {
    if (!editor || editor.isDestroyed) return undefined;
    const { view } = editor;
    const { dom } = view;
    function onClick({ target }: MouseEvent): void {
      if (!(target instanceof Element) || !getSelection()?.isCollapsed) return;
      const text = target.closest('.commented');
      const threadId = text ? threadAt(view.state, view.posAtDOM(text, 0)) : undefined;
      setActiveId(threadId);
      if (threadId) setTab('open');
    }
    dom.addEventListener('click', onClick);
    return () => dom.removeEventListener('click', onClick);
  }, [editor]);

  const comment = { icon: MessageSquarePlus, worksInText: true, run: commentOnSelection };
  useCommands([
    {
      label: tab ? 'Hide comments' : 'Show comments',
      icon: MessageSquare,
      shortcuts: [PANEL_SHORTCUT],
      run: toggle,
    },
    ...(page.archived_at ? [] : [{ ...comment, label: 'Comment', shortcuts: [COMMENT_SHORTCUT] }]),
  ]);

  function frameOf(id: string): FrameProps {
    function onActivate(): void {
      setActiveId(id);
      if (editor) revealText(editor, id);
    }
    return {
      isActive: id === activeId,
      isLost: editor !== null && !order.includes(id),
      onActivate,
    };
  }

  /** Threads on the whole page come first, and those whose text is gone last. */
  function rankOf(id: string, { quote }: Quote): number {
    if (!quote) return -1;
    return order.includes(id) ? order.indexOf(id) : order.length;
  }

  function cards(): ReactElement[] {
    const ofThreads = threads.flatMap((thread) => {
      const { id, first } = thread;
      const within = unsent.filter((draft) => isDraftIn(thread, draft));
      // A thread that someone resolves stays in view of whoever is writing in it.
      if (statusOf(thread) !== tab && within.length === 0) return [];
      const card = (
        <ThreadCard
          key={id}
          {...frameOf(id)}
          page={page}
          thread={thread}
          drafts={drafts}
          unsent={within}
        />
      );
      return { rank: rankOf(id, first), card };
    });
    const ofDrafts = (tab === 'open' ? starts : []).map((draft) => ({
      rank: rankOf(draft.id, draft),
      card: (
        <NewThreadCard
          key={draftKey(draft)}
          {...frameOf(draft.id)}
          page={page}
          editor={editor}
          draft={draft}
          drafts={drafts}
          onSent={setActiveId}
          onDone={() => (draft.quote && editor?.isEditable ? editor.view : panel.current)?.focus()}
        />
      ),
    }));
    return [...ofThreads, ...ofDrafts].toSorted((a, b) => a.rank - b.rank).map(({ card }) => card);
  }

  const hasUnsent = unsent.some(({ html }) => html);
  const headerButton = (
    <Tooltip
      content={hasUnsent ? 'Comments: you have unsent text' : 'Comments'}
      shortcut={PANEL_SHORTCUT}
    >
      <Button
        ref={button}
        size="sm"
        variant="ghost"
        icon={<MessageSquare />}
        aria-label={openCount > 0 ? `Comments, ${openCount} open` : 'Comments'}
        aria-expanded={tab !== undefined}
        className="px-1.25!"
        onClick={toggle}
      >
        {openCount > 0 && openCount}
        {hasUnsent && <span className="size-1.5 rounded-full bg-accent" />}
      </Button>
    </Tooltip>
  );
  const sidePanel = tab && (
    <CommentsPanel
      ref={panel}
      tab={tab}
      counts={{ open: openCount, resolved: threads.length - openCount }}
      set={set}
      isLinkDead={linked.isMissing && set.status === 'ready'}
      cards={cards()}
      onTab={setTab}
      onComment={page.archived_at ? undefined : () => startThread(NO_QUOTE)}
      onClose={close}
    />
  );
  return (
    <>
      {buttonSlot && createPortal(headerButton, buttonSlot)}
      {panelSlot && createPortal(sidePanel, panelSlot)}
      {editor && !page.archived_at && <ReaderButton editor={editor} onClick={commentOnSelection} />}
    </>
  );
}
