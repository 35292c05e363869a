import { z } from 'zod';
import {
  bySortOrder,
  kindOf,
  type IssueProperty,
  type PropertyKind,
} from '../entities/issue-property/issue-property';
import type { IssueType } from '../entities/issue-type/issue-type';
import type { Project } from '../entities/project/project';
import { id, name } from '../fields';
import { foldText } from '../fold-text';
import { dayTerm } from './day-terms';
import {
  ISSUE_FIELD_NAMES,
  ISSUE_FIELDS,
  NONE,
  orNone,
  person,
  type FieldName,
  type IssueField,
} from './issue-fields';
import { readNumberTerm } from './number-terms';
import { fieldOfProperty, isPropertyField, valueOfGroupKey } from './property-fields';

const numberTerm = z.string().refine(readNumberTerm, 'must be such as 5, >5, <=2.5 or 1..5');

const KINDS: Record<PropertyKind, Pick<IssueField, 'kind' | 'value' | 'holdsPeople'>> = {
  TEXT: { kind: 'text', value: name },
  DECIMAL: { kind: 'number', value: orNone(numberTerm) },
  OPTION: { kind: 'choice', value: orNone(id) },
  BOOLEAN: { kind: 'choice', value: orNone(z.enum(['true', 'false'])) },
  DATETIME: { kind: 'day', value: orNone(dayTerm) },
  ISSUE: { kind: 'choice', value: orNone(id) },
  USER: { kind: 'choice', value: orNone(person), holdsPeople: true },
};

/** The built-in fields, and the custom properties of some projects as fields like them. */
export interface FieldCatalog {
  names: readonly FieldName[];
  /** Also describes a property that is gone or hidden, which a saved view may still name. */
  of(field: FieldName): IssueField;
}

function wordOf(text: string): string {
  return (foldText(text).match(/[\p{L}\p{N}]+/gu) ?? []).join('_') || 'property';
}

function regroupOf({ id: key, is_multi }: IssueProperty): IssueField['regroup'] {
  const only = (group: string | undefined): { property_values: Record<string, string[]> } => ({
    property_values: {
      [key]: group === undefined || group === NONE ? [] : [valueOfGroupKey(group)],
    },
  });
  return (from, to) =>
    is_multi && to !== NONE ? { add: only(to), remove: only(from) } : { patch: only(to) };
}

interface Named {
  properties: readonly IssueProperty[];
  /** With these, properties of one name are told apart: `bug.severity`, `eng.bug.severity`. */
  types?: readonly IssueType[];
  projects?: readonly Project[];
}

export function fieldCatalog({ properties, types = [], projects = [] }: Named): FieldCatalog {
  const named = properties.toSorted(bySortOrder).map((property) => {
    const parts = [
      projects.find((project) => project.id === property.project_id)?.identifier ?? '',
      types.find((type) => type.id === property.issue_type)?.name ?? '',
      property.display_name,
    ];
    return {
      property,
      parts,
      words: [2, 1, 0].map((from) => parts.slice(from).map(wordOf).join('.')),
    };
  });
  const builtIn = Object.values(ISSUE_FIELDS).flatMap(({ word, filterKey }) => [word, filterKey]);
  const uses = new Map<string, number>();
  for (const word of [...builtIn, ...named.flatMap(({ words }) => words)]) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const described = new Map(
    named.map(({ property, parts, words }): [FieldName, IssueField] => {
      const filterKey = fieldOfProperty(property);
      const depth = words.findIndex((word) => uses.get(word) === 1);
      const where = parts
        .slice(depth < 0 ? 0 : 2 - depth, 2)
        .join(' ')
        .trim();
      const field = {
        ...KINDS[kindOf(property)],
        label: where ? `${property.display_name} (${where})` : property.display_name,
        filterKey,
        word: words[depth] ?? filterKey,
        aliases: words.filter((word) => !builtIn.includes(word)),
        isList: property.is_multi,
        canBeEmpty: true,
        regroup: regroupOf(property),
        property,
      };
      return [filterKey, field];
    }),
  );
  const gone = {
    label: 'Unknown property',
    kind: 'choice',
    value: name,
    canBeEmpty: true,
  } as const;
  return {
    names: [...ISSUE_FIELD_NAMES, ...described.keys()],
    of: (field) =>
      isPropertyField(field)
        ? (described.get(field) ?? { ...gone, filterKey: field, word: field })
        : ISSUE_FIELDS[field],
  };
}
