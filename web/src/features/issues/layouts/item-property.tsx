import clsx from 'clsx';
import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { addCalendarDays, formatLongDate, formatShortDate, today } from '../../../ui/calendar-date';
import { Chip } from '../../../ui/chip';
import { MemberAvatars } from '../../members/member-avatar';
import { StateIcon } from '../../states/state-icon';
import { PriorityIcon } from '../properties/priority-icon';
import { PROPERTIES, type Property } from '../properties/properties';
import { PropertyButton } from '../properties/property-button';
import type { PropertyFacts } from '../properties/use-property-facts';
import type { ItemProps } from './issue-item';

const MOST_LABELS = 2;
const ICON_BUTTON = '-mx-1 size-6 shrink-0 justify-center rounded-md enabled:hover:bg-line';
const CHIP_BUTTON = 'gap-1.5 rounded-full enabled:*:hover:border-line-strong';

const LOOKS: Record<Property, string> = {
  state_id: ICON_BUTTON,
  priority: ICON_BUTTON,
  assignee_ids: 'h-6 min-w-6 shrink-0 justify-center rounded-full text-third',
  label_ids: clsx(CHIP_BUTTON, 'min-w-0'),
  start_date: clsx(CHIP_BUTTON, 'shrink-0'),
  target_date: clsx(CHIP_BUTTON, 'shrink-0'),
};

interface ItemPropertyProps {
  property: Property;
  item: ItemProps;
  facts: PropertyFacts;
  /** Shows a button for a property that has no value, too. */
  offersEmpty?: boolean;
  className?: string;
}

/** Within half a year of today, the year goes without saying. */
function chipDate(day: string): string {
  const isNear = day > addCalendarDays(today(), -180) && day < addCalendarDays(today(), 180);
  return isNear ? formatShortDate(day) : formatLongDate(day);
}

/** A property at its smallest, for a row or a card. */
export function ItemProperty({
  property,
  item: { issue, context, isCursor },
  facts,
  offersEmpty,
  className,
}: ItemPropertyProps): ReactElement | null {
  const text = facts.text[property];
  if (!text && !(offersEmpty && context.canEdit)) return null;

  function value(): ReactElement | undefined {
    if (property === 'state_id') return facts.state && <StateIcon state={facts.state} />;
    if (property === 'priority') return <PriorityIcon priority={issue.priority} />;
    if (property === 'assignee_ids') {
      return text ? <MemberAvatars userIds={issue.assignee_ids} max={2} /> : <UserRound />;
    }
    const Icon = PROPERTIES[property].icon;
    if (!text) return <Chip icon={<Icon />} className="border-dashed" />;
    if (property === 'label_ids') return <LabelChips labels={facts.labels} />;
    const isLate = property === 'target_date' && facts.isOverdue;
    return (
      <Chip icon={<Icon />} tone={isLate ? 'danger' : 'neutral'}>
        {chipDate(issue[property] ?? '')}
      </Chip>
    );
  }

  return (
    <PropertyButton
      issueId={issue.id}
      property={property}
      text={text || 'None'}
      canEdit={context.canEdit}
      tabIndex={isCursor ? 0 : -1}
      className={clsx(LOOKS[property], className)}
    >
      {value()}
    </PropertyButton>
  );
}

function LabelChips({ labels }: Pick<PropertyFacts, 'labels'>): ReactElement {
  const shown = labels.length > MOST_LABELS ? labels.slice(0, MOST_LABELS - 1) : labels;
  return (
    <>
      {shown.map((label) => (
        <Chip key={label.id} color={label.color}>
          {label.name}
        </Chip>
      ))}
      {shown.length < labels.length && (
        <Chip className="shrink-0">+{labels.length - shown.length}</Chip>
      )}
    </>
  );
}
