import { draggable } from '@atlaskit/pragmatic-drag-and-drop/adapter/element-adapter';
import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import { TypeIcon } from '../../../issue-types/type-icon';
import { StateIcon } from '../../../states/state-icon';
import { SelectBox, TitleLink, useHover, type ItemProps } from '../issue-item';

interface IssueLabelProps extends ItemProps {
  length: string;
  isLate: boolean;
  /** The dependencies that its dates break, in words. */
  problems: string;
}

/** An issue's cell in the left column. The row is reordered by dragging it. */
export const IssueLabel = memo(function IssueLabel(props: IssueLabelProps) {
  const { length, isLate, problems, ...item } = props;
  const { issue, context, groupKey, isCursor, isSelecting } = item;
  const [isHovered, hover] = useHover();
  const ref = useRef<HTMLDivElement>(null);
  const type = context.properties.issue_type && context.types.get(issue.type_id ?? '');
  const state = context.states.get(issue.state_id);
  const canDrag = context.canEdit(issue);

  useEffect(() => {
    const element = ref.current;
    if (!element || !canDrag) return;
    return draggable({
      element,
      getInitialData: () => ({ issueId: issue.id, groupKey }),
      onDragStart: () => element.style.setProperty('opacity', '0.4'),
      onDrop: () => element.style.removeProperty('opacity'),
    });
  }, [canDrag, issue.id, groupKey]);

  return (
    <div ref={ref} className="flex h-full items-center gap-2 ps-8 pe-3 @max-3xs:ps-6.5" {...hover}>
      {(isHovered || isCursor || isSelecting) && (
        <SelectBox item={item} className="absolute inset-y-0 start-1 w-6 @max-3xs:start-0" />
      )}
      {context.properties.key && (
        <span
          className="shrink-0 text-sm whitespace-nowrap text-second @max-3xs:hidden"
          style={{ minWidth: `${context.keyWidth}ch` }}
        >
          {context.keyOf(issue)}
        </span>
      )}
      {state && <StateIcon state={state} />}
      {type && (
        <span className="flex @max-3xs:hidden">
          <TypeIcon type={type} />
        </span>
      )}
      <TitleLink issue={issue} context={context} className="mr-auto truncate" />
      {problems && (
        <span role="img" aria-label={problems} title={problems} className="shrink-0 text-danger">
          <TriangleAlert size={13} />
        </span>
      )}
      {(length || isLate) && (
        <span
          className={clsx(
            'shrink-0 text-sm @max-3xs:sr-only',
            isLate ? 'text-danger' : 'text-second',
          )}
        >
          {length || 'Overdue'}
          {length && isLate && <span className="sr-only">, overdue</span>}
        </span>
      )}
    </div>
  );
});
