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
  type Transaction,
} from '@slipway/shared-types';
import type { ExportedType } from '../../../integrations/importers/own/export-format';
import type { ImportRow } from '../import-row';
import type { Run } from '../import-step';
import { keyOfName, nameFrom } from '../read/source-keys';
import type { Survey, SurveyedField } from '../read/survey';
import { parentsFirst, rowsOfProject, TermFinder, type Term, type Vocabulary } from './term';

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

function optionTerms(
  property: string,
  key: string,
  field: SurveyedField,
  finder: TermFinder,
): Term[] {
  const details = new Map(field.details?.options.map((one) => [keyOfName(one.name), one]));
  const ids = new Map<string, string>();
  return parentsFirst(field.options, (option) => details.get(option)?.parent)
    .slice(0, LIMITS.propertyOptions)
    .map(([option, name]) => {
      const given = details.get(option);
      const parent = (given?.parent && ids.get(keyOfName(given.parent))) || null;
      const term = finder.find(
        optionKeyOf(key, name),
        name,
        (tx, id) => createOption.run(tx, { ...given, id, property, name, parent }),
        option,
      );
      ids.set(option, term.id);
      return term;
    });
}

/** What the project has, and what the source's people and issues are here. */
interface Known {
  properties: IssueProperty[];
  options: PropertyOption[];
  people: Vocabulary;
  issueIds: ReadonlyMap<string, string>;
}

function defaultsOf({ kind, details }: SurveyedField, options: Term[], known: Known): string[] {
  return (details?.default_value ?? []).flatMap((value) => {
    if (typeof value !== 'string') return known.people.idOf('people', value.id) ?? [];
    if (kind === 'OPTION') return options.find(({ name }) => name === nameFrom(value))?.id ?? [];
    return kind === 'ISSUE' ? (known.issueIds.get(value) ?? []) : value;
  });
}

function fieldTerms(issue_type: string, surveyed: [string, SurveyedField][], known: Known): Term[] {
  const properties = known.properties.filter((property) => property.issue_type === issue_type);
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
      (tx, id) => {
        const given = { ...propertyFrom(field), ...field.details, options: [], default_value: [] };
        createProperty.run(tx, { ...given, id, issue_type, display_name });
        // What a default names may come later. It is checked each time that it is used.
        const default_value = defaultsOf(field, offered, known);
        tx.update(IssueProperty, tx.read(IssueProperty, id), { default_value });
      },
      `${field.kind} ${keyOfName(field.name)}`,
    );
    const property = term.id;
    const own = known.options.filter((option) => option.property === property);
    const choices =
      optionFinders.get(property) ?? new TermFinder('options', PropertyOption, property, own);
    optionFinders.set(property, choices);
    const offered: Term[] = optionTerms(property, key, field, choices);
    return [term, ...offered];
  });
}

/** For a type that the import has just made. Which is the default is the project's own matter. */
export function describeType(
  tx: Transaction,
  job: ImportRow,
  survey: Survey,
  id: string,
  details: ExportedType | undefined,
): void {
  if (!details) return;
  // Types are listed by age.
  const place = [...survey.typeDetails.values()].indexOf(details);
  const created_at = new Date(Date.parse(job.created_at) + place).toISOString();
  const { properties: _properties, is_default: _isDefault, ...given } = details;
  const type = tx.read(IssueType, id);
  const is_active = given.is_active || type.is_default;
  tx.update(IssueType, type, { ...given, name: nameFrom(given.name), is_active, created_at });
}

export function defaultTypeOf({ typeDetails }: Survey): ExportedType | undefined {
  return [...typeDetails.values()].find((type) => type.is_default);
}

/** Types, then each type's properties with their options. */
export async function typeTerms(
  run: Run,
  survey: Survey,
  people: Vocabulary,
): Promise<{ terms: Term[]; defaultTypeId: string }> {
  const { project_id } = run.job;
  const types = await rowsOfProject(run, IssueType);
  const known: Known = {
    properties: await rowsOfProject(run, IssueProperty),
    options: await rowsOfProject(run, PropertyOption),
    people,
    issueIds: survey.issueIds,
  };
  const usual = types.find((type) => type.is_default) ?? {
    id: firstTypeId(project_id),
    name: defaultTypeOf(survey)?.name ?? 'Task',
  };
  const finder = new TermFinder('types', IssueType, project_id, [usual, ...types]);
  const terms = [...survey.types].map(([key, name]) =>
    finder.find(key, name, (tx, id) => {
      createIssueType.run(tx, { id, project_id, name });
      describeType(tx, run.job, survey, id, survey.typeDetails.get(key));
    }),
  );
  const typeIds = new Map([['', usual.id], ...terms.map(({ key, id }) => [key, id] as const)]);
  for (const typeId of new Set(typeIds.values())) {
    const surveyed = [...survey.fields].filter(([, field]) => typeIds.get(field.type) === typeId);
    for (const term of fieldTerms(typeId, surveyed, known)) terms.push(term);
  }
  return { terms, defaultTypeId: usual.id };
}
