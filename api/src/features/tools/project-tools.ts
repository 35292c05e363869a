import {
  can,
  createCycle,
  Cycle,
  fieldOfProperty,
  fields,
  kindOf,
  Member,
  newId,
  ProjectMember,
  Refusal,
  ROLE_NAMES,
  statusOfCycle,
  todayIn,
  updateCycle,
  updateIssues,
  type FieldName,
  type Project,
} from '@slipway/shared-types';
import { z } from 'zod';
import { detailOf } from '../cycles/cycle-answers';
import { listCycles, cycleView } from '../cycles/cycle-list-routes';
import { glossaryOf } from './glossary';
import { Resolver } from './issue-input';
import { withoutBlanks } from './issue-summaries';
import { issueName, issueNamed, ownProjects, projectName, projectNamed } from './names';
import { defineTool, type Tool, type ToolScope } from './tool';

function briefOf({ identifier, name, description, archived_at }: Project): object {
  return withoutBlanks({ identifier, name, description, archived_at });
}

async function cycleOf(scope: ToolScope, cycle: Cycle): Promise<object> {
  const {
    name,
    description,
    status,
    start_date,
    end_date,
    total_issues,
    completed_issues,
    cancelled_issues,
    started_issues,
  } = await detailOf(scope, cycle, false);
  return withoutBlanks({
    name,
    description,
    status,
    start_date,
    end_date,
    total_issues,
    completed_issues,
    cancelled_issues,
    started_issues,
  });
}

const listProjects = defineTool({
  name: 'list_projects',
  description: 'Says who you are, and lists the projects that you have joined.',
  input: z.strictObject({}),
  writes: false,
  async run(scope) {
    const { display_name: you } = await scope.reader.read(Member, scope.rights.user_id);
    return { you, projects: (await ownProjects(scope)).map(briefOf) };
  },
});

const describeProject = defineTool({
  name: 'describe_project',
  description:
    'Gives the names that a project’s issues can use: states, labels, people, cycles, modules, estimates, and issue types with their custom properties.',
  input: z.strictObject({ project: projectName }),
  writes: false,
  async run(scope, input) {
    const project = await projectNamed(scope, input.project);
    const {
      states,
      cycles,
      types,
      properties,
      nameOf,
      choicesOf,
      fields: catalog,
    } = await glossaryOf(scope, [project]);
    const members = await scope.reader.list(ProjectMember, { project_id: project.id });
    const today = todayIn(project.timezone, scope.services.now());
    const namesIn = (field: FieldName): string[] => choicesOf(field).map(({ label }) => label);
    const propertiesOf = (typeId: string): object[] =>
      properties
        .filter((property) => property.issue_type === typeId && property.is_active)
        .map((property) =>
          withoutBlanks({
            name: property.display_name,
            query_key: catalog.of(fieldOfProperty(property)).word,
            kind: kindOf(property),
            is_required: property.is_required,
            is_multi: property.is_multi,
            options: kindOf(property) === 'OPTION' ? namesIn(fieldOfProperty(property)) : null,
          }),
        );
    return withoutBlanks({
      ...briefOf(project),
      today,
      states: states.map(({ name, group }) => ({ name, group })),
      labels: namesIn('label_ids'),
      people: members.map(({ member_id, role }) => ({
        name: nameOf(member_id),
        role: ROLE_NAMES[role],
      })),
      cycles: cycles
        .filter((cycle) => !cycle.archived_at && statusOfCycle(cycle, today) !== 'completed')
        .map(({ name }) => name),
      modules: namesIn('module_ids'),
      estimates: namesIn('estimate_point'),
      types: types
        .filter((type) => type.is_active)
        .map(({ id, name, is_default }) => ({ name, is_default, properties: propertiesOf(id) })),
    });
  },
});

const listProjectCycles = defineTool({
  name: 'list_cycles',
  description:
    'Lists a project’s cycles (sprints) with their dates and progress. query_issues gives a cycle’s issues.',
  input: z.strictObject({ project: projectName, status: cycleView.default('incomplete') }),
  writes: false,
  async run(scope, { project, status }) {
    const cycles = [];
    for (const cycle of await listCycles(scope, (await projectNamed(scope, project)).id, status))
      cycles.push(await cycleOf(scope, cycle));
    return { cycles };
  },
});

const issueNames = z.array(issueName).max(200).default([]);

const planCycle = defineTool({
  name: 'plan_cycle',
  description:
    'Creates a cycle or changes one, and puts issues in it or takes them out. An issue is in one cycle at most. A cycle has both dates or neither, and overlaps no other.',
  input: z.strictObject({
    project: projectName,
    cycle: z
      .string()
      .optional()
      .describe('An existing cycle’s name, or "current". Leave it out to create one'),
    name: fields.name.optional().describe('The name of a new cycle, or a new name'),
    description: fields.summary.optional(),
    start_date: fields.calendarDate.nullable().optional(),
    end_date: fields.calendarDate.nullable().optional(),
    add_issues: issueNames,
    remove_issues: issueNames,
  }),
  writes: true,
  async run(scope, { project: named, cycle, add_issues, remove_issues, ...patch }) {
    const project = await projectNamed(scope, named);
    can.editProjectWork.demand(scope.rights, project.id);
    const [added = [], removed = []] = await Promise.all(
      [add_issues, remove_issues].map((keys) =>
        Promise.all(keys.map((key) => issueNamed(scope, key))),
      ),
    );
    const stranger = added.findIndex((issue) => issue.project_id !== project.id);
    if (stranger >= 0)
      throw new Refusal('invalid', `${add_issues[stranger]} is not in ${project.identifier}.`);

    const id =
      cycle === undefined ? newId() : (await Resolver.of(scope, project)).id('cycle_id', cycle);
    if (cycle === undefined) {
      if (!patch.name)
        throw new Refusal('invalid', 'Give an existing “cycle”, or a “name” for a new one.');
      await scope.mutate(createCycle, { ...patch, name: patch.name, id, project_id: project.id });
    } else if (Object.keys(patch).length > 0) await scope.mutate(updateCycle, { id, patch });

    const edits = [
      ...added.map((issue) => ({ id: issue.id, patch: { cycle_id: id } })),
      ...removed
        .filter((issue) => issue.cycle_id === id)
        .map((issue) => ({ id: issue.id, patch: { cycle_id: null } })),
    ];
    if (edits.length > 0) await scope.mutate(updateIssues, { edits });
    return cycleOf(scope, await scope.reader.read(Cycle, id));
  },
});

export const PROJECT_TOOLS: Tool[] = [listProjects, describeProject, listProjectCycles, planCycle];
