import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Chip } from '../../../ui/chip';
import { MemberAvatars } from '../../members/member-avatar';
import { StateIcon } from '../../states/state-icon';
import { TypeIcon } from '../../issue-types/type-icon';
import { PriorityIcon } from './priority-icon';
import { PROPERTIES, type Property, type PropertyValues } from './properties';
import type { PropertyFacts } from './use-property-facts';

interface PropertyValueProps {
  property: Property;
  values: PropertyValues;
  facts: PropertyFacts;
  placeholder: string;
}

/** A property written out in full. */
export function PropertyValue({
  property,
  values,
  facts,
  placeholder,
}: PropertyValueProps): ReactElement {
  const text = facts.text[property];
  const Icon = PROPERTIES[property].icon;

  if (property === 'label_ids' && text) {
    return (
      <span className="flex min-w-0 flex-wrap gap-1">
        {facts.labels.map((label) => (
          <Chip key={label.id} color={label.color}>
            {label.name}
          </Chip>
        ))}
      </span>
    );
  }

  function icon(): ReactElement {
    if (property === 'state_id' && facts.state) return <StateIcon state={facts.state} />;
    if (property === 'type_id' && facts.type) return <TypeIcon type={facts.type} />;
    if (property === 'priority') return <PriorityIcon priority={values.priority} />;
    if (property === 'assignee_ids' && text) {
      return <MemberAvatars userIds={values.assignee_ids} max={4} />;
    }
    return <Icon className="opacity-80" />;
  }

  const isLate = property === 'target_date' && facts.isOverdue;
  const isCrowded = property === 'assignee_ids' && values.assignee_ids.length > 1;
  return (
    <span
      className={clsx(
        'flex min-w-0 items-center gap-1.5',
        isLate && 'text-danger',
        !text && 'text-third',
      )}
    >
      {icon()}
      {!isCrowded && <bdi className="truncate">{text || placeholder}</bdi>}
    </span>
  );
}
