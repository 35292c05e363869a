import {
  bySortOrder,
  compareByAge,
  comparePlansManually,
  compareStates,
  compareText,
  compareTypes,
  Cycle,
  Estimate,
  EstimatePoint,
  IssueProperty,
  IssueType,
  kindOf,
  Label,
  lastInstantOf,
  Module,
  ModuleLink,
  Project,
  ProjectMember,
  PropertyOption,
  State,
  type Entity,
  type Row,
} from '@slipway/shared-types';
import {
  externalIdOf,
  projectSettings,
  type ExportedEstimates,
  type ExportedProject,
  type ExportedProperty,
  type ProjectCatalog,
} from '../../integrations/importers/own/export-format';
import { groupOf, type Names } from './export-names';

function defaultsOf(names: Names, property: IssueProperty): ExportedProperty['default_value'] {
  const values = property.default_value;
  switch (kindOf(property)) {
    case 'OPTION':
      return names.each(PropertyOption, values).map(({ name }) => name);
    case 'USER':
      return names.people(values);
    case 'ISSUE':
      return values.map(externalIdOf);
    default:
      return values;
  }
}

function propertyOf(
  names: Names,
  property: IssueProperty,
  options: PropertyOption[],
): ExportedProperty {
  return {
    name: property.name,
    display_name: property.display_name,
    description: property.description,
    property_type: property.property_type,
    relation_type: property.relation_type,
    logo_props: property.logo_props,
    sort_order: property.sort_order,
    is_required: property.is_required,
    is_active: property.is_active,
    is_multi: property.is_multi,
    settings: property.settings,
    default_value: defaultsOf(names, property),
    options: options
      .filter((option) => option.property === property.id)
      .map(({ name, description, logo_props, sort_order, is_active, is_default, parent }) => ({
        name,
        description,
        logo_props,
        sort_order,
        is_active,
        is_default,
        parent: names.get(PropertyOption, parent)?.name ?? null,
      })),
  };
}

function estimatesOf(systems: Estimate[], points: EstimatePoint[]): ExportedEstimates | null {
  const system = systems.find((one) => one.last_used);
  if (!system) return null;
  return {
    name: system.name,
    description: system.description,
    type: system.type,
    points: points
      .filter((point) => point.estimate_id === system.id)
      .sort((a, b) => a.key - b.key)
      .map(({ value, description }) => ({ value, description })),
  };
}

/** Any other cycle ends by itself, wherever it is. */
function earlyEndOf({ end_date, ended_at }: Cycle, timezone: string): string | null {
  return end_date && ended_at && ended_at < lastInstantOf(end_date, timezone) ? ended_at : null;
}

function catalogOf(names: Names, { id: projectId, timezone }: Project): ProjectCatalog {
  const own = <R extends Row & { project_id: string }>(entity: Entity<R>): R[] =>
    names.all(entity).filter((row) => row.project_id === projectId);
  const states = own(State).filter((state) => !state.replaced_by);
  const properties = own(IssueProperty).sort(bySortOrder);
  const options = own(PropertyOption).sort(bySortOrder);
  const links = own(ModuleLink).sort(compareByAge);
  return {
    statuses: states.sort(compareStates).map((state) => {
      const { name, group, color, description } = state;
      return { name, group, color, description, is_default: state.default };
    }),
    labels: own(Label)
      .sort(bySortOrder)
      .map(({ name, color, sort_order, parent }) => ({
        name,
        color,
        sort_order,
        parent: names.get(Label, parent)?.name ?? null,
      })),
    cycles: own(Cycle)
      .sort(comparePlansManually)
      .map((cycle) => ({
        ...groupOf(cycle),
        lead: names.person(cycle.owned_by),
        archived_at: cycle.archived_at,
        ended_at: earlyEndOf(cycle, timezone),
      })),
    modules: own(Module)
      .sort(comparePlansManually)
      .map((module) => ({
        ...groupOf(module),
        status: module.status,
        lead: names.person(module.lead_id),
        members: names.people(module.member_ids),
        archived_at: module.archived_at,
        links: links
          .filter((link) => link.module_id === module.id)
          .map(({ url, title }) => ({ url, title })),
      })),
    estimates: estimatesOf(own(Estimate), own(EstimatePoint)),
    types: own(IssueType)
      .sort(compareTypes)
      .map(({ id, name, description, logo_props, is_active, is_default, level }) => ({
        name,
        description,
        logo_props,
        is_active,
        is_default,
        level,
        properties: properties
          .filter((property) => property.issue_type === id)
          .map((property) => propertyOf(names, property, options)),
      })),
  };
}

/** A project's settings, and all that its issues can refer to, whether or not one does. */
export function exportedProject(names: Names, id: string): ExportedProject | undefined {
  const project = names.get(Project, id);
  if (!project) return undefined;
  const members = names
    .all(ProjectMember)
    .filter((membership) => membership.project_id === id)
    .sort((a, b) => compareText(a.member_id, b.member_id))
    .flatMap(({ member_id, role }) => names.people([member_id]).map((one) => ({ ...one, role })));
  return {
    id,
    name: project.name,
    identifier: project.identifier,
    settings: projectSettings.parse(project),
    lead: names.person(project.project_lead),
    members,
    catalog: catalogOf(names, project),
  };
}
