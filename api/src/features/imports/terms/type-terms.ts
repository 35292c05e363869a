import {
  createIssueType,
  createOption,
  createProperty,
  derivedId,
  IssueProperty,
  IssueType,
  kindOf,
  LIMITS,
  PropertyOption,
  type PropertyKind,
} from '@slipway/shared-types';
import type { Run } from '../import-step';
import { keyOfName, nameFrom } from '../read/source-keys';
import type { Survey, SurveyedField } from '../read/survey';
import { rowsOfProject, TermFinder, type Term } from './term';

const KIND_NAMES: Record<PropertyKind, string> = {
  TEXT: 'text',
  DECIMAL: 'number',
  OPTION: 'dropdown',
  BOOLEAN: 'yes or no',
  DATETIME: 'date',
  USER: 'member',
  ISSUE: 'issue',
};

/** The id that the default type gets if the import has to switch types on. */
export function firstTypeId(projectId: string): string {
  return derivedId('import', projectId, 'first type');
}

export function optionKeyOf(fieldKey: string, name: string): string {
  return `${fieldKey} ${keyOfName(name)}`;
}

function propertyFrom({
  kind,
  is_multi,
  is_long,
}: SurveyedField): Pick<
  IssueProperty,
  'property_type' | 'relation_type' | 'is_multi' | 'settings'
> {
  const isRelation = kind === 'USER' || kind === 'ISSUE';
  return {
    property_type: isRelation ? 'RELATION' : kind,
    relation_type: isRelation ? kind : null,
    is_multi,
    settings: is_long ? { display_format: 'multi-line' } : {},
  };
}

function fieldTerms(
  issue_type: string,
  surveyed: [string, SurveyedField][],
  properties: IssueProperty[],
  options: PropertyOption[],
): Term[] {
  const named = properties.map(({ id, display_name }) => ({ id, name: display_name }));
  const finder = new TermFinder('properties', IssueProperty, issue_type, named);
  const kinds = new Map(properties.map((one) => [keyOfName(one.display_name), kindOf(one)]));
  const optionFinders = new Map<string, TermFinder>();
  return surveyed.flatMap(([key, field]) => {
    const isTaken = (kinds.get(keyOfName(field.name)) ?? field.kind) !== field.kind;
    const display_name = isTaken
      ? nameFrom(`${field.name} (${KIND_NAMES[field.kind]})`)
      : field.name;
    kinds.set(keyOfName(display_name), field.kind);
    const term = finder.find(
      key,
      display_name,
      (tx, id) => createProperty.run(tx, { id, issue_type, display_name, ...propertyFrom(field) }),
      `${field.kind} ${keyOfName(field.name)}`,
    );
    const property = term.id;
    const own = options.filter((option) => option.property === property);
    const choices =
      optionFinders.get(property) ?? new TermFinder('options', PropertyOption, property, own);
    optionFinders.set(property, choices);
    const offered = [...field.options.values()]
      .slice(0, LIMITS.propertyOptions)
      .map((name) =>
        choices.find(
          optionKeyOf(key, name),
          name,
          (tx, id) => createOption.run(tx, { id, property, name }),
          keyOfName(name),
        ),
      );
    return [term, ...offered];
  });
}

/** Types, then each type's properties with their options. */
export async function typeTerms(
  run: Run,
  survey: Survey,
): Promise<{ terms: Term[]; defaultTypeId: string }> {
  const { project_id } = run.job;
  const types = await rowsOfProject(run, IssueType);
  const properties = await rowsOfProject(run, IssueProperty);
  const options = await rowsOfProject(run, PropertyOption);
  const usual = types.find((type) => type.is_default) ?? {
    id: firstTypeId(project_id),
    name: 'Task',
  };
  const finder = new TermFinder('types', IssueType, project_id, [usual, ...types]);
  const terms = [...survey.types].map(([key, name]) =>
    finder.find(key, name, (tx, id) => createIssueType.run(tx, { id, project_id, name })),
  );
  const typeIds = new Map([['', usual.id], ...terms.map(({ key, id }) => [key, id] as const)]);
  for (const typeId of new Set(typeIds.values())) {
    const surveyed = [...survey.fields].filter(([, field]) => typeIds.get(field.type) === typeId);
    const own = properties.filter((property) => property.issue_type === typeId);
    for (const term of fieldTerms(typeId, surveyed, own, options)) terms.push(term);
  }
  return { terms, defaultTypeId: usual.id };
}
