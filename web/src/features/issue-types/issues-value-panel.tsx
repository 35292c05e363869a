import {
  IssueProperty,
  IssueType,
  propertyIdOf,
  type Issue,
  type PropertyField,
} from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { useIssueActions } from '../issues/use-issue-actions';
import { ValuePanel } from './value-panel';

interface IssuesValuePanelProps {
  issues: readonly Issue[];
  field: PropertyField;
  /** Whether the change may take an issue out of sight. */
  announces: boolean;
  onDone: () => void;
}

/** Edits a custom property of those of some issues whose type has it. */
export function IssuesValuePanel({
  issues,
  field,
  announces,
  onDone,
}: IssuesValuePanelProps): ReactElement {
  const actions = useIssueActions();
  const property = useRow(IssueProperty, propertyIdOf(field));
  const type = useRow(IssueType, property?.issue_type);
  const having = issues.filter((issue) => issue.type_id === type?.id);
  const [first, second] = having;
  if (!property || !first) {
    return (
      <p tabIndex={-1} className="p-3 text-second outline-none">
        Only issues of the type <bdi>“{type?.name}”</bdi> have this property.
      </p>
    );
  }
  return (
    <ValuePanel
      property={property}
      lists={having.map((issue) => issue.property_values[property.id] ?? [])}
      onEdit={(edit, outcome) =>
        second
          ? actions.editAll(having, () => edit, outcome)
          : actions.edit(first, edit, outcome, announces)
      }
      onDone={onDone}
    />
  );
}
