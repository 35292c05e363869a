import type { DisplayProperty } from '@slipway/shared-types';
import clsx from 'clsx';
import { Link2, ListTree, Paperclip, Tag } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Avatar } from '../../../ui/avatar';
import { dayOf, formatDate } from '../../../ui/calendar-date';
import { countOf } from '../../../ui/count-of';
import { TypeIcon } from '../../issue-types/type-icon';
import { UNKNOWN_MEMBER } from '../../members/member-avatar';
import { StateIcon } from '../../states/state-icon';
import { PriorityIcon } from '../properties/priority-icon';
import { PROPERTIES, type Property } from '../properties/properties';
import { PropertyButton } from '../properties/property-button';
import type { PropertyFacts } from '../properties/use-property-facts';
import type { ItemProps } from './issue-item';
import { pictureUrl } from '../../../data/pictures';

const MOST_SHOWN = 2;
const ICON_BUTTON = '-mx-1 size-6 shrink-0 justify-center rounded-md enabled:hover:bg-line';
const CHIP = 'h-5.5 rounded-full border bg-raised px-2 text-sm whitespace-nowrap';
/** A card has no room to spare for a frame around a number. */
const PLAIN_IN_CARD = 'in-data-card:border-0 in-data-card:bg-transparent in-data-card:px-0';
const DATE_CHIP = clsx(CHIP, 'shrink-0 gap-1.25 enabled:hover:border-line-strong');
const PLAN_CHIP = clsx(
  CHIP,
  'max-w-max min-w-8 gap-1.25 text-second in-data-card:grow in-data-card:basis-18 *:max-w-24 enabled:hover:border-line-strong',
);
/** The dot is drawn by the chip, which saves two elements for each label on screen. */
const LABEL_CHIP = clsx(
  CHIP,
  'max-w-48 min-w-0 in-data-card:max-w-28 truncate leading-5 before:me-1.25 before:inline-block before:size-1.75 before:rounded-full before:bg-(--dot) before:align-[1px]',
);

const LOOKS: Record<Property, string> = {
  type_id: ICON_BUTTON,
  state_id: ICON_BUTTON,
  priority: ICON_BUTTON,
  assignee_ids:
    'h-6 min-w-6 shrink-0 justify-center gap-0.5 rounded-full text-sm text-third in-data-card:[&>*+*]:-ms-1.5',
  label_ids:
    'max-w-max min-w-0 gap-1.5 rounded-full text-second in-data-card:grow in-data-card:basis-16 enabled:*:hover:border-line-strong',
  start_date: DATE_CHIP,
  target_date: DATE_CHIP,
  cycle_id: PLAN_CHIP,
  module_ids: PLAN_CHIP,
  estimate_point: clsx(DATE_CHIP, PLAIN_IN_CARD, 'text-second in-data-card:gap-0.75'),
};

/** Icons that nearly every issue shows are one path each, as a board draws dozens at once. */
const PATHS = {
  assignee_ids: 'M12 3a5 5 0 1 0 0 10 5 5 0 0 0 0-10M4 21a8 8 0 0 1 16 0',
  start_date: 'M4 5v14M9 12h11m-5-5 5 5-5 5',
  target_date:
    'M8 2v4m8-4v4M3 10h18M5 4h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2',
};

function pathIcon(name: keyof typeof PATHS, size: string): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      strokeLinecap="round"
      className={clsx('shrink-0 fill-none stroke-current stroke-2', size)}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

export function labelChips({ labels }: PropertyFacts, most = MOST_SHOWN): ReactNode {
  if (labels.length === 0)
    return (
      <span className={clsx(CHIP, 'flex items-center border-dashed')}>
        <Tag size={12} />
      </span>
    );
  const shown = labels.length > most ? labels.slice(0, 1) : labels;
  return (
    <>
      {shown.map(({ id, name, color }) => (
        <bdi key={id} className={LABEL_CHIP} style={{ '--dot': color } as CSSProperties}>
          {name}
        </bdi>
      ))}
      {shown.length < labels.length && (
        <span
          className={clsx(CHIP, PLAIN_IN_CARD, 'shrink-0 content-center')}
        >{`+${labels.length - shown.length}`}</span>
      )}
    </>
  );
}

export function avatars({ issue: { assignee_ids }, context }: ItemProps): ReactNode {
  if (assignee_ids.length === 0) return pathIcon('assignee_ids', 'size-icon');
  return (
    <>
      {assignee_ids.slice(0, MOST_SHOWN).map((id) => (
        <Avatar
          key={id}
          id={id}
          name={context.members.get(id)?.display_name ?? UNKNOWN_MEMBER}
          src={pictureUrl(context.members.get(id)?.avatar_url)}
          decorative
        />
      ))}
      {assignee_ids.length > MOST_SHOWN && `+${assignee_ids.length - MOST_SHOWN}`}
    </>
  );
}

/**
 * Gives the function that draws an issue's properties at their smallest, unless they are switched
 * off. With `offersEmpty` it draws a button for a property that has no value, too.
 */
export function itemProperty(
  item: ItemProps,
  facts: PropertyFacts,
  mostLabels = MOST_SHOWN,
): (property: Property, offersEmpty?: boolean) => ReactNode {
  const { issue, context, isCursor } = item;
  const canEdit = context.canEdit(issue);

  function value(property: Property): ReactNode {
    if (property === 'state_id') return facts.state && <StateIcon state={facts.state} />;
    if (property === 'type_id') return facts.type && <TypeIcon type={facts.type} />;
    if (property === 'priority') return <PriorityIcon priority={issue.priority} />;
    if (property === 'assignee_ids') return avatars(item);
    if (property === 'label_ids') return labelChips(facts, mostLabels);
    if (property !== 'start_date' && property !== 'target_date') {
      const Icon = PROPERTIES[property].icon;
      return (
        <>
          <Icon size={12} />
          <bdi className="truncate">{facts.text[property]}</bdi>
        </>
      );
    }
    const day = issue[property];
    return (
      <>
        {pathIcon(property, 'size-3')}
        {day && formatDate(day, context.today)}
      </>
    );
  }

  return (property, offersEmpty) => {
    const text = facts.text[property];
    if (!context.properties[PROPERTIES[property].shownAs]) return null;
    if (!text && !(offersEmpty && canEdit)) return null;
    const isLate = property === 'target_date' && facts.isOverdue;
    const dateLook = property.endsWith('_date') && [
      isLate ? 'text-danger' : 'text-second',
      !text && 'border-dashed',
    ];
    return (
      <PropertyButton
        issueId={issue.id}
        property={property}
        label={PROPERTIES[property].label}
        text={text || 'None'}
        canEdit={canEdit}
        tabIndex={isCursor ? 0 : -1}
        className={clsx(LOOKS[property], dateLook)}
      >
        {value(property)}
      </PropertyButton>
    );
  };
}

const COUNTS = [
  { shownAs: 'sub_issue_count', field: 'sub_issues_count', noun: 'sub-issue', icon: ListTree },
  { shownAs: 'attachment_count', field: 'attachment_count', noun: 'attachment', icon: Paperclip },
  { shownAs: 'link', field: 'link_count', noun: 'link', icon: Link2 },
] as const;

/** How many sub-issues, attachments and links an issue has, where it has any. */
export function itemCounts({ issue, context }: ItemProps): ReactNode {
  return COUNTS.map(({ shownAs, field, noun, icon: Icon }) => {
    if (!context.properties[shownAs] || issue[field] === 0) return null;
    const name = countOf(issue[field], noun);
    return (
      <span
        key={field}
        role="img"
        aria-label={name}
        title={name}
        className="flex shrink-0 items-center gap-0.5 text-sm text-second"
      >
        <Icon size={12} />
        {issue[field]}
      </span>
    );
  });
}

/** When an issue was created and last updated, if the user has switched those on. */
export function recordDates({ issue, context }: ItemProps): ReactNode {
  const part = (name: DisplayProperty, word: string, instant: string): string[] =>
    context.properties[name] ? [`${word} ${formatDate(dayOf(instant), context.today)}`] : [];
  const parts = [
    ...part('created_on', 'Created', issue.created_at),
    ...part('updated_on', 'Updated', issue.updated_at),
  ];
  return (
    parts.length > 0 && (
      <span className="shrink-0 truncate text-sm text-second">{parts.join(' · ')}</span>
    )
  );
}
