import { moduleStatus, type Module, type ModuleStatus } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import clsx from 'clsx';
import { useEffect, useRef, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import { useSession } from '../../data/session-context';
import { shortcutOf } from '../../ui/commands';
import { ContextMenu } from '../../ui/context-menu';
import { Skeleton } from '../../ui/skeleton';
import { FavoriteStar } from '../favorites/favorite-star';
import { CommandItems } from '../issues/issue-commands';
import { PlanMenu, usePlanCommands } from '../planning/plan-menu';
import { percentOf, PlanProgress } from '../planning/plan-progress';
import { PlanSize } from '../planning/plan-row';
import { usePlanDrag } from '../planning/use-plan-drag';
import { MODULES } from './module-kit';
import type { ModuleListing } from './module-listing';
import { ModuleProperty } from './module-property';
import { countsIn } from './module-search';

const STEPS: Record<string, number> = { 'Shift ArrowLeft': -1, 'Shift ArrowRight': 1 };

interface ModuleCardProps {
  listing: ModuleListing;
  module: Module;
  column: readonly Module[];
  /** The module whose card takes the focus when it arrives in another column. */
  followedRef: RefObject<string | undefined>;
}

export function ModuleCard({
  listing,
  module,
  column,
  followedRef,
}: ModuleCardProps): ReactElement {
  const { actions, canReorder, move } = listing;
  const { id, name, status } = module;
  const counts = listing.counts && countsIn(listing.counts, module);
  const commands = usePlanCommands(MODULES, module);
  const { ref, edgeClass, moves } = usePlanDrag(
    id,
    canReorder ? column : undefined,
    (movedId, nextId) => move(movedId, { status, nextId }),
    actions !== undefined,
  );
  const sections = moves.length > 0 ? [moves, commands] : [commands];
  const property = { module, onEdit: actions?.editOf(module), look: 'chip' } as const;

  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (followedRef.current !== id) return;
    followedRef.current = undefined;
    link.current?.focus();
  }, [followedRef, id]);

  function moveTo(next: ModuleStatus | undefined): void {
    if (!next || next === status) return;
    followedRef.current = id;
    move(id, { status: next });
  }
  function moveOnKey(event: KeyboardEvent): void {
    const step = STEPS[shortcutOf(event.nativeEvent)];
    if (!step || !actions) return;
    event.preventDefault();
    moveTo(moduleStatus.options[moduleStatus.options.indexOf(status) + step]);
  }

  return (
    <ContextMenu items={<CommandItems sections={sections} />}>
      <li
        ref={ref}
        aria-label={name}
        className={clsx(
          'group relative isolate flex flex-col gap-2 rounded-lg border bg-raised p-2.5 pt-2 transition-colors hover:border-line-strong',
          edgeClass,
        )}
      >
        <div className="flex items-center gap-1">
          <span className="-ms-1 flex">
            <ModuleProperty
              name="status"
              module={module}
              onEdit={actions && ((patch) => moveTo(patch.status))}
              look="icon"
            />
          </span>
          <Link
            {...MODULES.link(useSession().slug, module)}
            ref={link}
            draggable={false}
            onKeyDown={moveOnKey}
            className="me-auto truncate rounded-xs font-medium after:absolute after:inset-0 after:-z-1"
          >
            <bdi>{name}</bdi>
          </Link>
          <FavoriteStar kind="module" id={id} />
          <ModuleProperty name="lead_id" {...property} look="icon" />
          <PlanMenu plan={module} sections={sections} />
        </div>
        {counts ? (
          <div className="pointer-events-none flex flex-col gap-1.5 text-sm text-second">
            <p className="flex justify-between">
              <PlanSize plan={module} counts={counts} /> <span>{percentOf(counts)}%</span>
            </p>
            <PlanProgress label={`Progress of ${name}`} counts={counts} />
          </div>
        ) : (
          <Skeleton className="h-7" />
        )}
        <div className="flex w-fit flex-wrap gap-1.5 empty:hidden">
          <ModuleProperty name="start_date" {...property} />
          <ModuleProperty name="target_date" {...property} />
          <ModuleProperty name="member_ids" {...property} />
        </div>
      </li>
    </ContextMenu>
  );
}
