import {
  Cycle,
  EstimatePoint,
  IssueProperty,
  IssueType,
  Label,
  Module,
  PropertyOption,
  State,
  type Activity,
} from '@slipway/shared-types';
import type { ExportedChange } from '../../integrations/importers/own/export-format';
import type { Names } from './export-names';

type Keys = ReadonlyMap<string, string>;

/** The ids in an entry that may be issues'. */
export function issuesNamedIn({ field, old_identifier, new_identifier }: Activity): string[] {
  if (!['parent', 'sub_issue', 'relation', 'property'].includes(field)) return [];
  return [old_identifier, new_identifier].filter((id) => id !== null);
}

function subjectOf(
  names: Names,
  keys: Keys,
  { field, project_id }: Activity,
  id: string,
): ExportedChange['from'] | undefined {
  // A row of a project that the issue has left would be taken for its namesake in this one.
  const here = <R extends { project_id: string }>(row: R | undefined): R | undefined =>
    row?.project_id === project_id ? row : undefined;
  switch (field) {
    case 'state':
      return here(names.get(State, id))?.name;
    case 'labels':
      return here(names.get(Label, id))?.name;
    case 'type':
      return here(names.get(IssueType, id))?.name;
    case 'estimate':
      return here(names.get(EstimatePoint, id))?.value;
    case 'cycle':
      return here(names.get(Cycle, id))?.id;
    case 'modules':
      return here(names.get(Module, id))?.id;
    default:
      return names.person(id) ?? keys.get(id) ?? here(names.get(PropertyOption, id))?.name;
  }
}

export function exportedChange(names: Names, keys: Keys, entry: Activity): ExportedChange {
  const { created_at, field, verb, old_value, new_value } = entry;
  const subject = (id: string | null): ExportedChange['from'] =>
    id && (subjectOf(names, keys, entry, id) ?? '');
  const property = names.get(IssueProperty, entry.property ?? null);
  return {
    author: names.person(entry.actor),
    created_at,
    field,
    verb,
    old_value,
    new_value,
    from: subject(entry.old_identifier),
    to: subject(entry.new_identifier),
    property: entry.property
      ? {
          was: entry.comment ?? '',
          type: names.get(IssueType, property?.issue_type ?? null)?.name ?? null,
          name: property?.display_name ?? null,
        }
      : undefined,
  };
}
