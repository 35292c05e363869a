import { MessageSquare, MessageSquarePlus, X } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import { useLink, type SetState } from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { SegmentedControl } from '../../ui/segmented-control';
import { Skeleton } from '../../ui/skeleton';

export type Tab = 'open' | 'resolved';

interface CommentsPanelProps {
  tab: Tab;
  counts: Record<Tab, number>;
  set: SetState;
  /** The address names a comment that the page does not have. */
  isLinkDead: boolean;
  cards: ReactNode[];
  onTab(tab: Tab): void;
  /** Starts a thread on the whole page. Left out where nobody can comment. */
  onComment: (() => void) | undefined;
  onClose(): void;
  ref: Ref<HTMLElement>;
}

export function CommentsPanel(props: CommentsPanelProps): ReactElement {
  const { tab, counts, set, isLinkDead, cards, onTab, onComment, onClose, ref } = props;
  const isOffline = useLink() === 'offline';
  const isLoaded = set.status === 'ready' || set.status === 'syncing';

  function notice(): ReactNode {
    if (isLoaded) return cards.length === 0 && emptyState();
    if (isOffline)
      return <Banner kind="info">Earlier comments will load once you are online.</Banner>;
    if (set.status === 'loading') return <Skeleton className="h-24 shrink-0" />;
    return (
      <Banner kind="error">
        The comments could not be loaded. {set.error}{' '}
        <Button size="sm" onClick={set.retry}>
          Try again
        </Button>
      </Banner>
    );
  }

  function emptyState(): ReactElement {
    const isOffered = tab === 'open' && onComment;
    return (
      <EmptyState
        icon={<MessageSquare />}
        title={`No ${tab} threads`}
        text={isOffered && 'Select some text to comment on it.'}
        action={isOffered && <Button onClick={onComment}>Comment on the whole page</Button>}
        className="py-4!"
      />
    );
  }

  return (
    <aside
      ref={ref}
      aria-label="Comments"
      tabIndex={-1}
      className="flex flex-col bg-surface outline-none max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:h-[55dvh] max-md:rounded-t-xl max-md:border-t max-md:shadow-overlay md:h-full md:w-80 md:border-s print:hidden"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="flex h-header shrink-0 items-center gap-1 border-b px-3">
        <SegmentedControl
          label="Threads to show"
          value={tab}
          onChange={onTab}
          options={[
            { value: 'open', label: `Open ${counts.open || ''}`.trim() },
            { value: 'resolved', label: `Resolved ${counts.resolved || ''}`.trim() },
          ]}
          className="me-auto"
        />
        {onComment && (
          <IconButton label="New thread on the whole page" onClick={onComment}>
            <MessageSquarePlus />
          </IconButton>
        )}
        <IconButton label="Close comments" shortcut="Escape" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-3">
        {!onComment && <Banner kind="info">An archived page takes no comments.</Banner>}
        {isLinkDead && <Banner kind="info">The linked comment is no longer on this page.</Banner>}
        {notice()}
        {cards}
      </div>
    </aside>
  );
}
