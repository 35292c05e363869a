import {
  BOOLEAN_NAMES,
  bySortOrder,
  compareTypes,
  fieldCatalog,
  Issue,
  IssueProperty,
  IssueType,
  kindOf,
  NONE,
  Project,
  PropertyOption,
  valueOfGroupKey,
  type FieldCatalog,
  type PropertyField,
  type RowSource,
} from '@slipway/shared-types';
import { useMemo } from 'react';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import type { PickerOption } from '../../ui/picker';
import { choices, type FieldChoices } from '../issues/properties/field-choices';
import { TypeIcon } from './type-icon';
import { valueName } from './value-text';

const BOOLEANS = Object.entries(BOOLEAN_NAMES).map(([value, label]) => ({ value, label }));

/** The fields of some projects, whose ids are joined by commas. */
export function useFieldCatalog(idText: string): FieldCatalog {
  const projects = useRows(Project);
  const types = useRows(IssueType);
  const all = useRows(IssueProperty);
  return useMemo(() => {
    const properties = all.filter((property) => idText.includes(property.project_id));
    return fieldCatalog({ properties, types, projects });
  }, [idText, projects, types, all]);
}

export function issueOption(rows: RowSource, property: IssueProperty, value: string): PickerOption {
  const title = rows.get(Issue, value)?.name;
  return { value, label: valueName(rows, property, value), hint: title, keywords: [title ?? ''] };
}

/** For a property whose values come from no list. Of issues, it offers those that are pointed at. */
function openChoices(rows: RowSource, property: IssueProperty, none: PickerOption): FieldChoices {
  const isIssue = kindOf(property) === 'ISSUE';
  return {
    get offered() {
      const issues = isIssue ? rows.list(Issue, { where: {} }) : [];
      const ids = new Set(issues.flatMap((issue) => issue.property_values[property.id] ?? []));
      return [...ids].map((id) => issueOption(rows, property, id));
    },
    assignable: [],
    isOpenEnded: true,
    describe(key) {
      if (key === NONE) return none;
      if (isIssue) return issueOption(rows, property, key);
      return { value: key, label: valueName(rows, property, valueOfGroupKey(key)) };
    },
  };
}

export interface CustomChoices {
  fields: FieldCatalog;
  type_id: FieldChoices;
  /** `people` are the choices of a property that holds members. */
  ofProperty(field: PropertyField, people: FieldChoices): FieldChoices;
}

/** The types and the custom values of some projects, whose ids are joined by commas. */
export function useCustomChoices(idText: string): CustomChoices {
  const { replica } = useSession().client;
  const fields = useFieldCatalog(idText);
  const projects = useRows(Project);
  const allTypes = useRows(IssueType);
  const allOptions = useRows(PropertyOption);

  return useMemo(() => {
    const types = allTypes.filter((type) => idText.includes(type.project_id)).sort(compareTypes);
    const ofType = (type: IssueType): PickerOption => ({
      value: type.id,
      label: type.name,
      icon: <TypeIcon type={type} />,
      hint: idText.includes(',')
        ? projects.find(({ id }) => id === type.project_id)?.identifier
        : undefined,
    });
    const ofOption = ({ id, name }: PropertyOption): PickerOption => ({ value: id, label: name });
    const isActive = (row: { is_active: boolean }): boolean => row.is_active;
    return {
      fields,
      type_id: {
        ...choices(types.map(ofType), [{ value: NONE, label: 'No type' }], 'Unknown type'),
        assignable: types.filter(isActive).map(ofType),
      },
      ofProperty(field, people) {
        const { property } = fields.of(field);
        const none = { value: NONE, label: property ? `No ${property.display_name}` : 'None' };
        if (!property) return choices([], [none], 'Unknown value');
        const kind = kindOf(property);
        if (kind === 'USER') return people;
        // “No Regression” would read as the answer “No”.
        if (kind === 'BOOLEAN')
          return choices(BOOLEANS, [{ ...none, label: 'Not set' }], 'Unknown value');
        if (kind !== 'OPTION') return openChoices(replica, property, none);
        const options = allOptions
          .filter((option) => option.property === property.id)
          .sort(bySortOrder);
        return {
          ...choices(options.map(ofOption), [none], 'Deleted option'),
          assignable: options.filter(isActive).map(ofOption),
        };
      },
    };
  }, [idText, replica, fields, projects, allTypes, allOptions]);
}
