import { draggable } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { entityOn } from '@slipway/shared-types';
import type {
  FocusEvent,
  MouseEvent,
  PointerEvent,
  ReactElement,
  ReactNode,
  SyntheticEvent,
} from 'react';
import { useSession } from '../../../data/session-context';
import { ContextMenu } from '../../../ui/context-menu';
import { CommandItems, type IssueCommand } from '../issue-commands';
import type { Listing } from './listing';

interface Hit {
  element: HTMLElement;
  issueId: string;
  groupKey: string | undefined;
}

function closest({ target }: SyntheticEvent, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function hitOf(event: SyntheticEvent): Hit | undefined {
  const element = closest(event, '[data-issue-id]');
  const { issueId, listKey } = element?.dataset ?? {};
  return element && issueId ? { element, issueId, groupKey: listKey } : undefined;
}

const draggables = new WeakSet<HTMLElement>();

/** The library holds its elements weakly, so one that leaves the page needs no unregistering. */
function prepareDrag(element: HTMLElement): void {
  if (!element.draggable || draggables.has(element)) return;
  draggables.add(element);
  draggable({
    element,
    getInitialData: () => ({ issueId: element.dataset.issueId, groupKey: element.dataset.listKey }),
    onDragStart: () => element.style.setProperty('opacity', '0.4'),
    onDrop: () => element.style.removeProperty('opacity'),
  });
}

interface IssueAreaProps {
  listing: Listing;
  menu: IssueCommand[][];
  children: ReactNode;
}

/**
 * Handles the pointer for a whole layout, so that its issues need no handlers of their own. Any
 * element with `itemAttributes` can be pointed at, selected, peeked into and dragged.
 */
export function IssueArea({ listing, menu, children }: IssueAreaProps): ReactElement {
  const { cursor, selection, query, context } = listing;
  const { replica } = useSession().client;

  function onPointerDown(event: PointerEvent): void {
    const hit = hitOf(event);
    // Keeps a long press from opening the menu anywhere but on an issue.
    if (!hit) return event.pointerType === 'mouse' ? undefined : event.preventDefault();
    prepareDrag(hit.element);
    if (!event.shiftKey) cursor.pointAt(hit.issueId, hit.groupKey);
  }

  /** A range starts at the cursor, which would follow the focus. */
  function onMouseDown(event: MouseEvent): void {
    if (event.shiftKey && hitOf(event)) event.preventDefault();
  }

  function onFocus(event: FocusEvent): void {
    const hit = hitOf(event);
    if (hit) cursor.pointAt(hit.issueId, hit.groupKey);
  }

  function onContextMenu(event: MouseEvent): void {
    const hit = hitOf(event);
    if (!hit) return event.stopPropagation();
    cursor.pointAt(hit.issueId, hit.groupKey);
    if (!selection.ids.has(hit.issueId)) selection.clear();
  }

  function onClick(event: MouseEvent): void {
    const hit = hitOf(event);
    const issue = hit && replica.get(entityOn(query.shelf), hit.issueId);
    const isOnLink = closest(event, 'a') !== null;
    const hasModifier = event.ctrlKey || event.metaKey;
    if (!issue || event.defaultPrevented || (isOnLink && hasModifier)) return;
    event.preventDefault();
    // A click without a press is Enter on the title, and Enter opens.
    if (isOnLink && event.detail === 0) return context.actions.open(issue);
    const place = event.shiftKey && cursor.placeOf(issue.id, hit.groupKey);
    if (place) selection.extendTo(place);
    else if (hasModifier || closest(event, '[role=checkbox]'))
      selection.toggle(issue.id, hit.groupKey);
    else listing.peek(issue);
    hit.element.focus({ preventScroll: true });
  }

  return (
    <ContextMenu items={<CommandItems sections={menu} />}>
      <div className="flex min-h-0 flex-1 flex-col">
        <div
          className="contents"
          {...{ onPointerDown, onMouseDown, onFocus, onContextMenu, onClick }}
        >
          {children}
        </div>
      </div>
    </ContextMenu>
  );
}
