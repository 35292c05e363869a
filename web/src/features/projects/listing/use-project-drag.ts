import {
  draggable,
  dropTargetForElements,
} from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import { combine } from '@atlaskit/pragmatic-drag-and-drop/utils/combine';
import { useEffect, useEffectEvent, useState, type RefCallback } from 'react';
import type { ProjectGroup } from './project-groups';
import type { ItemProps, ProjectListing, Spot } from './use-project-listing';

function takes(group: ProjectGroup, projectId: unknown): boolean {
  const isInside = group.projects.some(({ id }) => id === projectId);
  return typeof projectId === 'string' && (isInside || group.patch !== undefined);
}

/** Makes a card or row draggable and, in manual order, a place to drop others. */
export function useProjectDrag({ listing, group, project }: ItemProps): {
  ref: RefCallback<HTMLElement>;
  side?: Spot['side'];
} {
  const [element, ref] = useState<HTMLElement | null>(null);
  const [side, setSide] = useState<Spot['side']>();
  const isManual = listing.choices.sort_by === 'manual';
  const isMovable = isManual || listing.groups.some(({ patch }) => patch);
  const canDrag = isMovable && listing.editOf(project) !== undefined;

  const accepts = useEffectEvent(
    (id: unknown) => isManual && id !== project.id && takes(group, id),
  );
  const sideFor = useEffectEvent((id: unknown): Spot['side'] => {
    const from = group.projects.findIndex((other) => other.id === id);
    return from >= 0 && from < group.projects.indexOf(project) ? 'after' : 'before';
  });
  const drop = useEffectEvent((id: string, at: Spot['side']) =>
    listing.move(id, group, { project, side: at }),
  );

  useEffect(() => {
    if (!element) return;
    const target = dropTargetForElements({
      element,
      canDrop: ({ source }) => accepts(source.data['projectId']),
      onDragEnter: ({ source }) => setSide(sideFor(source.data['projectId'])),
      onDragLeave: () => setSide(undefined),
      onDrop: ({ source: { data } }) => {
        setSide(undefined);
        drop(String(data['projectId']), sideFor(data['projectId']));
      },
    });
    if (!canDrag) return target;
    return combine(
      target,
      draggable({ element, getInitialData: () => ({ projectId: project.id }) }),
    );
  }, [element, canDrag, project.id]);

  return { ref, side };
}

/** Lets a project from another group be dropped anywhere in this one. */
export function useGroupDrop(
  listing: ProjectListing,
  group: ProjectGroup,
): { ref: RefCallback<HTMLElement>; isOver: boolean } {
  const [element, ref] = useState<HTMLElement | null>(null);
  const [isOver, setOver] = useState(false);
  const accepts = useEffectEvent(
    (id: unknown) => takes(group, id) && !group.projects.some((project) => project.id === id),
  );
  const drop = useEffectEvent((id: string) => {
    const last = group.projects.at(-1);
    listing.move(id, group, last && { project: last, side: 'after' });
  });

  useEffect(() => {
    if (!element) return;
    return dropTargetForElements({
      element,
      canDrop: ({ source }) => accepts(source.data['projectId']),
      onDragEnter: () => setOver(true),
      onDragLeave: () => setOver(false),
      onDrop: ({ source, location }) => {
        setOver(false);
        if (location.current.dropTargets[0]?.element === element)
          drop(String(source.data['projectId']));
      },
    });
  }, [element]);

  return { ref, isOver };
}
