import {
  fieldOfProperty,
  fields,
  kindOf,
  priority,
  Refusal,
  statusOfCycle,
  todayIn,
  type CustomValues,
  type FieldName,
  type Issue,
  type Project,
  type issuePatch,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { WorkspaceScope } from '../../core/http/scopes';
import { glossaryOf, type Glossary } from './glossary';
import { markdown } from './markdown';
import { issueName, issueNamed, oneNamed } from './names';

export const names = z.array(z.string()).max(100);
const value = z.union([z.string(), z.number(), z.boolean()]);

export const issueInput = z
  .strictObject({
    title: fields.name,
    description: markdown,
    state: z.string().describe('A state’s name, such as "In Progress"'),
    priority,
    assignees: names.describe('People’s names or e-mail addresses, or "me". Replaces the list'),
    labels: names.describe('Names of existing labels. Replaces the list'),
    modules: names.describe('Names of modules. Replaces the list'),
    cycle: z.string().nullable().describe('A cycle’s name, or "current"'),
    estimate: z
      .union([z.string(), z.number()])
      .nullable()
      .describe('One of the project’s estimates'),
    parent: issueName.nullable(),
    start_date: fields.calendarDate.nullable(),
    due_date: fields.calendarDate.nullable(),
    type: z.string().describe('An issue type’s name'),
    properties: z
      .record(z.string(), z.union([value, z.array(value), z.null()]))
      .describe(
        'Custom properties of the issue’s type by name, such as {"Severity": "High"}. Null empties one',
      ),
  })
  .partial();
type IssueInput = z.infer<typeof issueInput>;

/** Turns names into the ids that they have in one project. */
export class Resolver {
  private constructor(
    private readonly scope: WorkspaceScope,
    private readonly project: Project,
    private readonly glossary: Glossary,
  ) {}

  static async of(scope: WorkspaceScope, project: Project): Promise<Resolver> {
    return new Resolver(scope, project, await glossaryOf(scope, [project]));
  }

  id(field: FieldName, name: string): string {
    const { holdsPeople, word } = this.glossary.fields.of(field);
    if (holdsPeople && name === 'me') return this.scope.rights.user_id;
    if (field === 'cycle_id' && name === 'current') return this.currentCycle();
    return oneNamed(holdsPeople ? 'person' : word, this.glossary.choicesOf(field), name);
  }

  ids(field: FieldName, given: string[] | undefined): string[] | undefined {
    return given?.map((name) => this.id(field, name));
  }

  /** Holds only the fields that were given. */
  async patch(input: IssueInput, issue?: Issue): Promise<z.input<typeof issuePatch>> {
    const { state, cycle, estimate, parent, type, properties } = input;
    const type_id = type === undefined ? undefined : this.id('type_id', type);
    const patch = {
      name: input.title,
      priority: input.priority,
      start_date: input.start_date,
      target_date: input.due_date,
      state_id: state === undefined ? undefined : this.id('state_id', state),
      assignee_ids: this.ids('assignee_ids', input.assignees),
      label_ids: this.ids('label_ids', input.labels),
      module_ids: this.ids('module_ids', input.modules),
      cycle_id: cycle && this.id('cycle_id', cycle),
      estimate_point:
        estimate === null || estimate === undefined
          ? estimate
          : this.id('estimate_point', String(estimate)),
      parent_id: parent && (await issueNamed(this.scope, parent)).id,
      type_id,
      property_values: properties && (await this.values(properties, type_id ?? issue?.type_id)),
    };
    return Object.fromEntries(Object.entries(patch).filter(([, given]) => given !== undefined));
  }

  private currentCycle(): string {
    const today = todayIn(this.project.timezone, this.scope.services.now());
    const cycle = this.glossary.cycles.find((one) => statusOfCycle(one, today) === 'current');
    if (!cycle) throw new Refusal('not_found', `${this.project.identifier} has no running cycle.`);
    return cycle.id;
  }

  private async values(
    given: NonNullable<IssueInput['properties']>,
    typeId: string | null | undefined,
  ): Promise<CustomValues> {
    const { types, properties } = this.glossary;
    const type = typeId ?? types.find((one) => one.is_default)?.id;
    const own = properties.filter((property) => property.issue_type === type && property.is_active);
    const choices = own.map(({ id, display_name }) => ({ value: id, label: display_name }));
    const values: CustomValues = {};
    for (const [name, wanted] of Object.entries(given)) {
      const id = oneNamed('property', choices, name);
      const property = own.find((one) => one.id === id);
      if (!property) continue;
      const kind = kindOf(property);
      const reading = [wanted ?? []].flat().map(async (text) => {
        if (kind === 'ISSUE') return (await issueNamed(this.scope, String(text))).id;
        return kind === 'USER' || kind === 'OPTION'
          ? this.id(fieldOfProperty(property), String(text))
          : String(text);
      });
      values[id] = await Promise.all(reading);
    }
    return values;
  }
}
