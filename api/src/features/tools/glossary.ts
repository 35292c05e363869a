import {
  bySortOrder,
  compareStates,
  Cycle,
  Estimate,
  EstimatePoint,
  fieldCatalog,
  IssueProperty,
  IssueType,
  isPropertyField,
  kindOf,
  Label,
  Member,
  MemberContact,
  Module,
  PRIORITIES,
  PropertyOption,
  State,
  STATE_GROUPS,
  type Choice,
  type FieldCatalog,
  type FieldName,
  type Project,
  type Vocabulary,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import { choiceOf } from './names';

/** The names that some projects' issues are described by, both ways. */
export interface Glossary extends Vocabulary {
  projects: Project[];
  states: State[];
  cycles: Cycle[];
  types: IssueType[];
  properties: IssueProperty[];
  /** The name of a state, label, person or the like; anything else as it is. */
  nameOf(id: string): string;
}

function fixedChoices(named: Record<string, { name: string }>): Choice[] {
  return Object.entries(named).map(([value, { name }]) => ({ value, label: name }));
}

async function peopleOf({ reader }: WorkspaceScope): Promise<Choice[]> {
  const emails = new Map((await reader.list(MemberContact)).map(({ id, email }) => [id, email]));
  return (await reader.list(Member)).map(({ id, display_name, first_name, last_name }) => ({
    value: id,
    label: display_name,
    keywords: [emails.get(id) ?? '', first_name, `${first_name} ${last_name}`.trim()].filter(
      Boolean,
    ),
  }));
}

export async function glossaryOf(scope: WorkspaceScope, projects: Project[]): Promise<Glossary> {
  const { reader } = scope;
  const inScope = { project_id: { $in: projects.map(({ id }) => id) } };
  const [allStates, labels, cycles, modules, systems, points, types, properties, options, people] =
    await Promise.all([
      reader.find(State, { ...inScope, replaced_by: null }),
      reader.find(Label, inScope),
      reader.find(Cycle, inScope),
      reader.find(Module, inScope),
      reader.find(Estimate, { ...inScope, last_used: true }),
      reader.find(EstimatePoint, inScope),
      reader.find(IssueType, inScope),
      reader.find(IssueProperty, inScope),
      reader.find(PropertyOption, inScope),
      peopleOf(scope),
    ]);
  const states = allStates.toSorted(compareStates);
  const identifiers = new Map(projects.map(({ id, identifier }) => [id, identifier]));
  // A state or a label is told from its namesakes by its project: ENG/Todo.
  const inProjects = (rows: { id: string; name: string; project_id: string }[]): Choice[] =>
    rows.map((row) => ({
      ...choiceOf(row),
      keywords: [`${identifiers.get(row.project_id)}/${row.name}`],
    }));
  const sizes = points
    .toSorted((a, b) => a.key - b.key)
    .map((point) => ({ ...point, name: point.value }));

  const builtIn: Partial<Record<FieldName, Choice[]>> = {
    state_id: inProjects(states),
    state_group: fixedChoices(STATE_GROUPS),
    priority: fixedChoices(PRIORITIES),
    label_ids: inProjects(labels),
    cycle_id: inProjects(cycles),
    module_ids: inProjects(modules),
    estimate_point: inProjects(
      sizes.filter((size) => systems.some(({ id }) => id === size.estimate_id)),
    ),
    type_id: inProjects(types),
    project_id: projects.map((project) => ({
      ...choiceOf(project),
      keywords: [project.identifier],
    })),
  };
  const catalog: FieldCatalog = fieldCatalog({ properties, types, projects });
  const rows = [...states, ...labels, ...cycles, ...modules, ...sizes, ...types, ...options];
  const names = new Map(
    [...rows.map(choiceOf), ...people].map(({ value, label }) => [value, label]),
  );

  function choicesOf(field: FieldName): Choice[] {
    const { holdsPeople, property } = catalog.of(field);
    if (holdsPeople) return people;
    if (!isPropertyField(field) || !property) return builtIn[field] ?? [];
    if (kindOf(property) === 'BOOLEAN')
      return fixedChoices({ true: { name: 'Yes' }, false: { name: 'No' } });
    return options
      .filter((option) => option.property === property.id)
      .toSorted(bySortOrder)
      .map(choiceOf);
  }

  return {
    fields: catalog,
    choicesOf,
    projects,
    states,
    cycles,
    types,
    properties,
    nameOf: (id) => names.get(id) ?? id,
  };
}
