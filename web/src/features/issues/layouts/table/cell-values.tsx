import type { ReactNode } from 'react';
import { TypeIcon } from '../../../issue-types/type-icon';
import { ProjectIcon } from '../../../projects/project-icon';
import { StateIcon } from '../../../states/state-icon';
import { PriorityIcon } from '../../properties/priority-icon';
import type { PropertyFacts } from '../../properties/use-property-facts';
import { ParentKey, SelectBox, TitleLink, type ItemProps } from '../issue-item';
import { avatars, labelChips } from '../item-property';

function withIcon(icon: ReactNode, text: string): ReactNode {
  return (
    <>
      <span aria-hidden className="flex shrink-0 items-center gap-0.5 text-sm">
        {icon}
      </span>
      <bdi className="truncate">{text}</bdi>
    </>
  );
}

export function title(item: ItemProps): ReactNode {
  const { issue, context, isCursor, isSelecting } = item;
  const visibility = isCursor || isSelecting ? '' : 'invisible group-hover/row:visible';
  return (
    <>
      <SelectBox item={item} className={`-ms-1.5 -me-1 h-full w-6 ${visibility}`} />
      {context.properties.key && (
        <span
          className="shrink-0 text-sm @max-md:hidden"
          style={{ minWidth: `${context.keyWidth}ch` }}
        >
          {context.keyOf(issue)}
        </span>
      )}
      {issue.parent_id && <ParentKey issue={issue} context={context} className="@max-md:hidden" />}
      <TitleLink
        issue={issue}
        context={context}
        tabIndex={-1}
        className={issue.name ? 'truncate text-main' : 'truncate'}
      />
    </>
  );
}

export function project({ issue, context }: ItemProps): ReactNode {
  const row = context.projects.get(issue.project_id);
  return row && withIcon(<ProjectIcon project={row} />, row.name);
}

export function state(_item: ItemProps, facts: PropertyFacts): ReactNode {
  return facts.state && withIcon(<StateIcon state={facts.state} />, facts.text.state_id);
}

export function issueType(_item: ItemProps, { type }: PropertyFacts): ReactNode {
  return type && withIcon(<TypeIcon type={type} />, type.name);
}

export function priority({ issue }: ItemProps, { text }: PropertyFacts): ReactNode {
  return withIcon(<PriorityIcon priority={issue.priority} />, text.priority);
}

export function assignees(item: ItemProps, { text }: PropertyFacts): ReactNode {
  return text.assignee_ids && withIcon(avatars(item), text.assignee_ids);
}

export function labels(_item: ItemProps, facts: PropertyFacts): ReactNode {
  if (facts.labels.length === 0) return null;
  return (
    <span title={facts.text.label_ids} className="flex min-w-0 gap-1">
      {labelChips(facts)}
    </span>
  );
}

export function dueDate(_item: ItemProps, { text, isOverdue }: PropertyFacts): ReactNode {
  if (!isOverdue) return text.target_date;
  return (
    <span title="Overdue" className="text-danger">
      {text.target_date}
    </span>
  );
}
