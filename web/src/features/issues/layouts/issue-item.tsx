import { draggable } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import type { Issue } from '@slipway/shared-types';
import clsx from 'clsx';
import { useEffect, useRef, useState } from 'react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import type { ItemContext } from './listing';

export interface ItemProps {
  issue: Issue;
  groupKey: string;
  context: ItemContext;
  isCursor: boolean;
  isPeeked: boolean;
  wantsFocus: boolean;
}

interface IssueItemProps extends ItemProps {
  className: string;
  /** `isInHand` while the pointer or the cursor is on it. */
  children: (isInHand: boolean) => ReactNode;
}

/** What a row and a card share: they can be pointed at, peeked into and dragged. */
export function IssueItem({
  issue,
  groupKey,
  context,
  isCursor,
  isPeeked,
  wantsFocus,
  className,
  children,
}: IssueItemProps): ReactElement {
  const { canEdit, pointAt, peek, onRevealed } = context;
  const issueId = issue.id;
  const ref = useRef<HTMLDivElement>(null);
  const [isDragged, setDragged] = useState(false);
  const [isHovered, setHovered] = useState(false);

  useEffect(() => {
    if (!ref.current || !canEdit) return;
    return draggable({
      element: ref.current,
      getInitialData: () => ({ issueId, groupKey }),
      onDragStart: () => setDragged(true),
      onDrop: () => setDragged(false),
    });
  }, [issueId, groupKey, canEdit]);

  useEffect(() => {
    if (!wantsFocus) return;
    ref.current?.focus({ preventScroll: true });
    onRevealed();
  }, [wantsFocus, onRevealed]);

  function handleClick(event: MouseEvent<HTMLElement>): void {
    const isOnLink = event.target instanceof Element && event.target.closest('a');
    if (isOnLink && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    // A click without a press is Enter on the title, and Enter opens.
    if (isOnLink && event.detail === 0) return context.actions.open(issue);
    event.currentTarget.focus({ preventScroll: true });
    peek(issueId);
  }

  return (
    <div
      ref={ref}
      data-issue-id={issueId}
      aria-current={isPeeked || undefined}
      tabIndex={-1}
      onClick={handleClick}
      onFocus={() => pointAt(issueId, groupKey)}
      onPointerDown={() => pointAt(issueId, groupKey)}
      onPointerEnter={(event) => setHovered(event.pointerType === 'mouse')}
      onPointerLeave={() => setHovered(false)}
      className={clsx(
        'cursor-pointer -outline-offset-1 select-none focus-visible:outline-1',
        isPeeked && 'bg-selection',
        !isPeeked && (isCursor ? 'bg-hover' : 'hover:bg-hover'),
        isDragged && 'opacity-40',
        className,
      )}
    >
      {children(isHovered || isCursor)}
    </div>
  );
}

/** A real link, so that it can be opened in a new tab. A plain click is the item's. */
export function TitleLink({
  issue,
  context,
  className,
}: Pick<ItemProps, 'issue' | 'context'> & { className: string }): ReactElement {
  return (
    <a
      href={context.actions.urlOf(issue)}
      draggable={false}
      dir="auto"
      data-field="name"
      className={clsx('rounded-xs text-left normal-nums', className)}
    >
      {issue.name}
    </a>
  );
}
