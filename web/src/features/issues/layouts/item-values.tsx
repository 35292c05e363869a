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

const CHIP =
  'h-5.5 max-w-44 min-w-0 gap-1 rounded-full border bg-raised px-2 text-sm whitespace-nowrap text-second enabled:hover:border-line-strong';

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

/** A chip for each custom property that an issue has a value for. */
export function itemValues({ issue, context, isCursor }: ItemProps): ReactNode {
  return context.custom.map((property) => {
    const { id, issue_type, display_name } = property;
    const values = issue.property_values[id];
    if (!values || issue_type !== issue.type_id) return null;
    const text = valueText(context.rows, property, values);
    return (
      <PropertyButton
        key={id}
        issueId={issue.id}
        property={fieldOfProperty(property)}
        label={display_name}
        text={text}
        canEdit={context.canEditIn(issue.project_id)}
        tabIndex={isCursor ? 0 : -1}
        className={CHIP}
      >
        <bdi className="shrink-3 truncate">{display_name}</bdi>
        <bdi className="truncate text-main">{text}</bdi>
      </PropertyButton>
    );
  });
}
