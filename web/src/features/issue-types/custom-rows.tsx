import {
  bySortOrder,
  fieldOfProperty,
  IssueProperty,
  IssueType,
  kindOf,
  type Issue,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useSession } from '../../data/session-context';
import { IconButton } from '../../ui/icon-button';
import { IssueName } from '../activity/names';
import { PropertyRow } from '../issues/detail/property-row';
import { PropertyButton } from '../issues/properties/property-button';
import { useIssueActions } from '../issues/use-issue-actions';
import { usePropertiesOf } from './use-properties';
import { valueText } from './value-text';

interface CustomRowsProps {
  issue: Issue;
  canEdit: boolean;
}

/** The rows of an issue's custom properties, and of the values that it has kept from other types. */
export function CustomRows({ issue, canEdit }: CustomRowsProps): ReactElement {
  const { replica } = useSession().client;
  const actions = useIssueActions();
  const own = usePropertiesOf(issue.project_id, issue.type_id);
  const kept = Object.keys(issue.property_values)
    .flatMap((id) => replica.get(IssueProperty, id) ?? [])
    .filter((property) => !own.includes(property))
    .sort(bySortOrder);
  const textOf = (property: IssueProperty): string =>
    valueText(replica, property, issue.property_values[property.id]);

  function ownValue(property: IssueProperty): ReactNode {
    const text = textOf(property);
    const linked = kindOf(property) === 'ISSUE' ? (issue.property_values[property.id] ?? []) : [];
    const look = text
      ? 'line-clamp-6 whitespace-pre-line'
      : property.is_required
        ? 'text-danger'
        : 'text-third';
    const shown = text || (property.is_required ? 'Required' : 'None');
    return (
      <div className="flex flex-wrap items-center">
        {linked.map((id) => (
          <span key={id} className="px-1.5 py-1.25">
            <IssueName id={id} />
          </span>
        ))}
        {(canEdit || linked.length === 0) && (
          <PropertyButton
            issueId={issue.id}
            property={fieldOfProperty(property)}
            label={property.display_name}
            text={shown}
            canEdit={canEdit}
            className="min-h-7.5 flex-1 rounded-md px-1.5 py-1 enabled:hover:bg-hover"
          >
            <bdi className={clsx('wrap-anywhere', linked.length > 0 ? 'text-third' : look)}>
              {linked.length > 0 ? 'Change' : shown}
            </bdi>
          </PropertyButton>
        )}
      </div>
    );
  }

  function keptValue(property: IssueProperty): ReactNode {
    const { id, display_name, issue_type } = property;
    const why =
      issue_type === issue.type_id
        ? 'inactive'
        : `kept from ${replica.get(IssueType, issue_type)?.name}`;
    const clear = (): void =>
      actions.edit(
        issue,
        { patch: { property_values: { [id]: [] } } },
        `left with no ${display_name}`,
        true,
      );
    return (
      <div className="flex min-h-7.5 items-start gap-1 py-1.25 ps-1.5 text-second">
        <span className="min-w-0 flex-1 wrap-anywhere">
          <bdi className="line-clamp-6">{textOf(property)}</bdi>{' '}
          <span className="block truncate text-sm text-third">{why}</span>
        </span>
        {canEdit && (
          <IconButton label={`Clear ${display_name}`} size="xs" onClick={clear}>
            <X size={13} />
          </IconButton>
        )}
      </div>
    );
  }

  return (
    <>
      {[...own, ...kept].map((property) => (
        <PropertyRow key={property.id} label={property.display_name} title={property.description}>
          {own.includes(property) ? ownValue(property) : keptValue(property)}
        </PropertyRow>
      ))}
    </>
  );
}
