import {
  fieldOfProperty,
  type DisplayProperties,
  type IssueProperty,
  type Layout,
} from '@slipway/shared-types';
import type { ReactNode } from 'react';
import { valueText } from '../../issue-types/value-text';
import { PropertyButton } from '../properties/property-button';
import type { ItemProps } from './issue-item';

const CHIP = 'h-5.5 rounded-full border bg-raised px-2 text-sm whitespace-nowrap text-second';

/** Unless the user has chosen, a table shows every property, and a row or card all but texts. */
export function isCustomShown(
  property: IssueProperty,
  chosen: DisplayProperties,
  layout: Layout,
): boolean {
  return (
    chosen[fieldOfProperty(property)] ??
    (layout === 'spreadsheet' || property.property_type !== 'TEXT')
  );
}

/** What a chip's padding and the gap after it take, in letters. */
const CHIP_MARGIN = 4;

/**
 * A chip for each custom property that an issue has a value for, as far as there is `room`, in
 * letters. The others are counted, which is better than all of them being unreadable.
 */
export function itemValues({ issue, context, isCursor }: ItemProps, room: number): ReactNode {
  let used = 0;
  const all = context.custom.flatMap((property) => {
    const values = issue.property_values[property.id];
    if (!values || property.issue_type !== issue.type_id) return [];
    const text = valueText(context.rows, property, values);
    const isFirst = used === 0;
    used += property.display_name.length + text.length + CHIP_MARGIN;
    return { property, text, fits: isFirst || used <= room };
  });
  const rest = all.filter(({ fits }) => !fits);
  return (
    <>
      {all.slice(0, all.length - rest.length).map(({ property, text }) => (
        <PropertyButton
          key={property.id}
          issueId={issue.id}
          property={fieldOfProperty(property)}
          label={property.display_name}
          text={text}
          canEdit={context.canEdit(issue)}
          tabIndex={isCursor ? 0 : -1}
          className={`${CHIP} max-w-44 min-w-0 gap-1 enabled:hover:border-line-strong`}
        >
          <bdi className="shrink-3 truncate">{property.display_name}</bdi>
          <bdi className="truncate text-main">{text}</bdi>
        </PropertyButton>
      ))}
      {rest.length > 0 && (
        <span
          data-field="property_rest"
          title={rest.map(({ property, text }) => `${property.display_name}: ${text}`).join('\n')}
          className={`${CHIP} relative shrink-0 leading-5`}
        >{`+${rest.length}`}</span>
      )}
    </>
  );
}
