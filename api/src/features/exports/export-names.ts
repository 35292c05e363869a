import {
  bySortOrder,
  comparePlansManually,
  compareStates,
  compareText,
  Cycle,
  Estimate,
  EstimatePoint,
  IssueProperty,
  IssueType,
  Label,
  Member,
  MemberContact,
  Module,
  ModuleLink,
  Project,
  ProjectMember,
  PropertyOption,
  State,
  type Entity,
  type Row,
} from '@slipway/shared-types';
import type { Reader } from '../../core/reads/reader';
import type { ExportedCatalog } from '../../integrations/importers/own/export-format';

type Person = ExportedCatalog['people'][number];
type Group = ExportedCatalog['cycles'][number];

const OF_PROJECTS: Entity[] = [
  State,
  Label,
  Cycle,
  Module,
  ModuleLink,
  ProjectMember,
  Estimate,
  EstimatePoint,
  IssueType,
  IssueProperty,
  PropertyOption,
];

export function statusOf({ name, group, color }: State): ExportedCatalog['statuses'][number] {
  return { name, group, color };
}

export function groupOf(plan: Cycle | Module): Group {
  const { id, name, description, start_date } = plan;
  return {
    id,
    name,
    description,
    start_date,
    end_date: 'end_date' in plan ? plan.end_date : plan.target_date,
  };
}

/** The rows that exported issues refer to by id, as far as the asker may read them. */
export class Names {
  private readonly rows = new Map<Entity, Map<string, Row>>();
  private readonly named = new Set<string>();

  static async load(reader: Reader, projectIds: string[]): Promise<Names> {
    const names = new Names();
    for (const entity of OF_PROJECTS)
      names.add(entity, await reader.find(entity, { project_id: { $in: projectIds } }));
    for (const entity of [Project, Member, MemberContact] as Entity[])
      names.add(entity, await reader.list(entity));
    return names;
  }

  get<R extends Row>(entity: Entity<R>, id: string | null): R | undefined {
    return this.rows.get(entity)?.get(id ?? '') as R | undefined;
  }

  each<R extends Row>(entity: Entity<R>, ids: readonly (string | null)[]): R[] {
    return ids.flatMap((id) => this.get(entity, id) ?? []);
  }

  all<R extends Row>(entity: Entity<R>): R[] {
    return [...(this.rows.get(entity)?.values() ?? [])] as R[];
  }

  people(ids: readonly string[]): Person[] {
    return this.each(Member, ids).map(({ id, display_name: name }) => {
      this.named.add(id);
      return { id, name, email: this.get(MemberContact, id)?.email ?? null };
    });
  }

  person(id: string | null): Person | null {
    return (id && this.people([id])[0]) || null;
  }

  properties(): IssueProperty[] {
    return this.all(IssueProperty).sort(bySortOrder);
  }

  /** Of all the projects together. Its people are those who have been asked for so far. */
  catalog(): ExportedCatalog {
    const byProject = <R extends { project_id: string }>(rows: R[]): R[] => {
      const identifierOf = (row: R): string => this.get(Project, row.project_id)?.identifier ?? '';
      return rows.sort((a, b) => compareText(identifierOf(a), identifierOf(b)));
    };
    const states = this.all(State).filter((state) => !state.replaced_by);
    const labels = byProject(this.all(Label).sort(bySortOrder));
    const types = new Set(
      this.all(Estimate).flatMap((system) => (system.last_used ? system.type : [])),
    );
    return {
      statuses: byProject(states.sort(compareStates)).map(statusOf),
      labels: labels.map((label) => label.name),
      label_colors: Object.fromEntries(labels.map(({ name, color }) => [name, color])),
      people: this.people([...this.named]),
      cycles: byProject(this.all(Cycle).sort(comparePlansManually)).map(groupOf),
      modules: byProject(this.all(Module).sort(comparePlansManually)).map(groupOf),
      estimate_type: types.size === 1 ? [...types][0] : undefined,
    };
  }

  private add(entity: Entity, rows: Row[]): void {
    this.rows.set(entity, new Map(rows.map((row) => [row.id, row])));
  }
}
