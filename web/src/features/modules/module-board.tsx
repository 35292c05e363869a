import { dropTargetForElements } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { moduleStatus, type ModuleStatus } from '@slipway/shared-types';
import clsx from 'clsx';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from 'react';
import { useDragScroll } from '../../ui/use-viewport';
import { draggedPlanId } from '../planning/use-plan-drag';
import { ModuleCard } from './module-card';
import type { ModuleListing } from './module-listing';
import { STATUS_LOOKS } from './module-status';

export function ModuleBoard({ listing }: { listing: ModuleListing }): ReactElement {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const followedRef = useRef<string>(undefined);
  useDragScroll(scroller, 'horizontal');
  return (
    <div ref={setScroller} className="relative flex min-h-0 flex-1 gap-2 overflow-x-auto p-3">
      {moduleStatus.options.map((status) => (
        <Column key={status} {...{ listing, status, followedRef }} />
      ))}
    </div>
  );
}

function Column(props: {
  listing: ModuleListing;
  status: ModuleStatus;
  followedRef: RefObject<string | undefined>;
}): ReactElement {
  const { listing, status, followedRef } = props;
  const { label, icon } = STATUS_LOOKS[status];
  const modules = listing.modules.filter((module) => module.status === status);
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [isOver, setOver] = useState(false);
  const takes = useEffectEvent((id?: string) =>
    listing.modules.some((module) => module.id === id && module.status !== status),
  );
  const drop = useEffectEvent((id?: string) => {
    if (id) listing.move(id, { status, ...(listing.canReorder && { nextId: null }) });
  });
  useEffect(() => {
    if (!element) return undefined;
    return dropTargetForElements({
      element,
      canDrop: (event) => takes(draggedPlanId(event)),
      onDragEnter: () => setOver(true),
      onDragLeave: () => setOver(false),
      onDrop(event) {
        setOver(false);
        // A drop on a card's edge is that card's to handle.
        if (event.location.current.dropTargets[0]?.element === element) drop(draggedPlanId(event));
      },
    });
  }, [element]);

  return (
    <section
      ref={setElement}
      aria-label={label}
      className={clsx('flex w-72 shrink-0 flex-col rounded-xl', isOver ? 'bg-selection' : 'bg-app')}
    >
      <h2 className="flex h-10 shrink-0 items-center gap-2 px-3 font-medium">
        {icon}
        {label} <span className="font-normal text-second">{modules.length}</span>
      </h2>
      <ul className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto px-2 pb-2">
        {modules.map((module) => (
          <ModuleCard key={module.id} column={modules} {...{ listing, module, followedRef }} />
        ))}
      </ul>
    </section>
  );
}
