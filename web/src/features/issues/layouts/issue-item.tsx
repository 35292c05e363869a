import { Issue } from '@slipway/shared-types';
import clsx from 'clsx';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { useRow } from '../../../data/use-rows';
import { CheckboxMark } from '../../../ui/checkbox';
import type { ItemContext, Listing } from './listing';

export interface ItemProps {
  issue: Issue;
  groupKey: string;
  context: ItemContext;
  isCursor: boolean;
  isPeeked: boolean;
  isSelected: boolean;
  /** True while any issue is selected. */
  isSelecting: boolean;
  wantsFocus: boolean;
}

type Shown = Pick<ItemProps, 'issue' | 'context'>;

/** The props of an issue's row or card. They are stable while nothing about it changes. */
export function itemProps(listing: Listing, issue: Issue, groupKey: string): ItemProps {
  const { cursor, sections, selection, context, peekId } = listing;
  const isCursor =
    cursor.issue?.id === issue.id && sections[cursor.place?.section ?? -1]?.key === groupKey;
  return {
    issue,
    groupKey,
    context,
    isCursor,
    isPeeked: issue.id === peekId,
    isSelected: selection.ids.has(issue.id),
    isSelecting: selection.ids.size > 0,
    wantsFocus: isCursor && cursor.isRevealing,
  };
}

type Attributes = ComponentProps<'div'> & Record<`data-${string}`, string>;

/** What makes an element stand for an issue. `IssueArea` handles its events. */
export function itemAttributes(item: ItemProps, className: string): Attributes {
  const { issue, groupKey, context, isCursor, isPeeked, isSelected, wantsFocus } = item;
  return {
    ref: wantsFocus ? context.takeFocus : undefined,
    'data-issue-id': issue.id,
    'data-list-key': groupKey,
    'aria-current': isPeeked || undefined,
    draggable: context.canEdit(issue) || undefined,
    tabIndex: -1,
    className: clsx(
      'cursor-pointer -outline-offset-1 select-none focus-visible:outline-1',
      isPeeked || isSelected ? 'bg-selection' : isCursor ? 'bg-hover' : 'hover:bg-hover',
      className,
    ),
  };
}

/** Whether the mouse is over the element that is given the handlers. */
export function useHover(): [boolean, ComponentProps<'div'>] {
  const [isHovered, setHovered] = useState(false);
  return [
    isHovered,
    {
      onPointerEnter: (event) => setHovered(event.pointerType === 'mouse'),
      onPointerLeave: () => setHovered(false),
    },
  ];
}

export function SelectBox({
  item,
  className,
}: {
  item: ItemProps;
  className: string;
}): ReactElement {
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={item.isSelected}
      aria-label={`Select ${item.context.actions.nameOf(item.issue)}`}
      tabIndex={-1}
      className={clsx('flex shrink-0 items-center justify-center', className)}
    >
      <CheckboxMark checked={item.isSelected} />
    </button>
  );
}

/**
 * A real link, so that it can be opened in a new tab. A plain click is the item's. It takes the
 * direction of its text, so its margins must be left and right, not start and end. `isInText`
 * leaves that to the block around it, whose ellipsis then stands where the text ends.
 */
export function TitleLink({
  issue,
  context,
  tabIndex,
  className,
  isInText,
}: Shown & { tabIndex?: number; className: string; isInText?: boolean }): ReactElement {
  return (
    <a
      tabIndex={tabIndex}
      href={context.actions.urlOf(issue)}
      draggable={false}
      dir={isInText ? undefined : 'auto'}
      data-field="name"
      className={clsx('rounded-xs text-left normal-nums', !issue.name && 'text-second', className)}
    >
      {issue.name || 'Untitled draft'}
    </a>
  );
}

/** Render it only for a sub-issue. */
export function ParentKey({
  issue,
  context,
  className,
}: Shown & { className?: string }): ReactElement | null {
  const parent = useRow(Issue, issue.parent_id);
  if (!parent) return null;
  const key = context.keyOf(parent);
  return (
    <span
      dir="ltr"
      title={`Sub-issue of ${key}: ${parent.name}`}
      className={clsx('text-sm whitespace-nowrap text-second', className)}
    >
      {`${key} ›`}
    </span>
  );
}
