import { z } from 'zod';
import type { JsonEntry } from '../json/json-entries';
import { flag, listOf, readEntry, text } from '../json/json-values';
import { plainToHtml } from '../plain-to-html';
import type { SourceField, SourcePerson } from '../source';
import { readEstimate } from '../tables/cell-values';
import { sectionStatus } from './asana-csv';
import type { FileKnowledge, FileReader, IssueDetails, IssueDraft } from './file-format';
import { hashOf } from './stable-ids';

const named = z.object({ gid: text, name: text, email: text });
type Named = z.infer<typeof named>;

const customField = z.object({
  name: text,
  display_value: text,
  text_value: text,
  number_value: text,
  enum_value: named.nullish(),
  multi_enum_values: listOf(named),
  people_value: listOf(named),
  date_value: z.object({ date: text }).nullish(),
});

const taskSchema = z.object({
  gid: text,
  /** In older exports. */
  id: text,
  name: text,
  notes: text,
  completed: flag,
  completed_at: text,
  created_at: text,
  modified_at: text,
  start_on: text,
  due_on: text,
  due_at: text,
  resource_subtype: text,
  assignee: named.nullish(),
  created_by: named.nullish(),
  parent: named.nullish(),
  followers: listOf(named),
  tags: listOf(named),
  projects: listOf(named),
  dependencies: listOf(named),
  dependents: listOf(named),
  memberships: listOf(z.object({ project: named.nullish(), section: named.nullish() })),
  custom_fields: listOf(customField),
  attachments: listOf(z.object({ gid: text, name: text, permanent_url: text, view_url: text })),
  stories: listOf(
    z.object({
      gid: text,
      type: text,
      resource_subtype: text,
      text,
      created_at: text,
      created_by: named.nullish(),
    }),
  ),
  subtasks: listOf(z.unknown()),
});
type Task = z.infer<typeof taskSchema>;

const PRIORITY = /^priority$/i;
const POINTS = /^(?:story )?points$/i;

export async function asanaJson(entries: () => AsyncIterable<JsonEntry>): Promise<FileReader> {
  const project = await exportedProject(readTasks(entries()));
  return {
    format: 'asana_json',
    idPrefix: 'asana:',
    async *drafts() {
      for await (const found of readTasks(entries())) yield translate(found, project);
    },
  };
}

interface FoundTask {
  task: Task;
  place: string;
  parent: string;
}

/** Each task, followed by its subtasks at any depth. */
async function* readTasks(entries: AsyncIterable<JsonEntry>): AsyncGenerator<FoundTask> {
  let position = 0;
  function* walk(value: unknown, parent: string): Generator<FoundTask> {
    const place = `task ${(position += 1)}`;
    const task = readEntry(taskSchema, value, place);
    yield { task, place, parent: task.parent?.gid || parent };
    for (const subtask of task.subtasks) yield* walk(subtask, task.gid || task.id);
  }
  for await (const { value } of entries) yield* walk(value, '');
}

/** A task has a section in each of its projects. The file is of the one that most tasks are in. */
async function exportedProject(tasks: AsyncIterable<FoundTask>): Promise<string | undefined> {
  const counts = new Map<string, number>();
  for await (const { task } of tasks) {
    for (const { project } of task.memberships) {
      if (project) counts.set(project.gid, (counts.get(project.gid) ?? 0) + 1);
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function peopleOf(users: (Named | null | undefined)[]): SourcePerson[] {
  return users.flatMap((user) => {
    const name = user?.name || user?.email || user?.gid;
    return name ? { id: user.gid || name, name, email: user.email || null } : [];
  });
}

function translate({ task, place, parent }: FoundTask, project: string | undefined): IssueDraft {
  const membership = task.memberships.find((each) => each.project?.gid === project);
  const section = (membership ?? task.memberships[0])?.section?.name ?? '';
  return {
    place,
    id: task.gid || task.id,
    title: task.name,
    status: sectionStatus(section),
    outcome: task.completed ? 'completed' : undefined,
    priority: valueOf(task, PRIORITY),
    labels: task.tags.map(({ name }) => name),
    dates: {
      start: task.start_on,
      target: task.due_on || task.due_at,
      created: task.created_at,
      updated: task.modified_at,
      completed: task.completed_at,
    },
    parent,
    relations: [
      ...task.dependencies.map(({ gid }) => ({ type: 'blocked_by' as const, issue: gid })),
      ...task.dependents.map(({ gid }) => ({ type: 'blocking' as const, issue: gid })),
    ],
    details: (file) => detailsOf(task, section, file),
  };
}

function valueOf(task: Task, name: RegExp): string {
  const field = task.custom_fields.find((each) => name.test(each.name));
  return field?.enum_value?.name || field?.number_value || field?.display_value || '';
}

function detailsOf(task: Task, section: string, file: FileKnowledge): IssueDetails {
  const projects = [...task.projects, ...task.memberships.flatMap(({ project }) => project ?? [])];
  const others = task.custom_fields.filter(
    ({ name }) => !PRIORITY.test(name) && !POINTS.test(name),
  );
  const fields = others.flatMap((field) => fieldOf(field, file) ?? []);
  return {
    description_html: plainToHtml(task.notes),
    author: peopleOf([task.created_by])[0] ?? null,
    assignees: peopleOf([task.assignee]),
    subscribers: peopleOf(task.followers),
    type: task.resource_subtype === 'milestone' ? 'Milestone' : null,
    estimate: readEstimate(valueOf(task, POINTS)),
    modules: [...new Set(projects.map(({ name }) => name))]
      .filter(Boolean)
      .map((name) => ({ name })),
    fields: section ? [{ name: 'Section', kind: 'option', value: section }, ...fields] : fields,
    attachments: task.attachments.map(({ gid, name, permanent_url, view_url }) => ({
      id: gid || name,
      name,
      url: permanent_url || view_url || null,
    })),
    comments: task.stories
      .filter((story) => story.resource_subtype === 'comment_added' || story.type === 'comment')
      .map((story) => ({
        id: story.gid || hashOf(story.created_at + story.text),
        author: peopleOf([story.created_by])[0] ?? null,
        html: plainToHtml(story.text),
        created_at: file.instant(story.created_at),
      })),
  };
}

function fieldOf(field: z.infer<typeof customField>, file: FileKnowledge): SourceField | undefined {
  const { name, multi_enum_values: options, people_value: people } = field;
  const day = file.day(field.date_value?.date ?? '');
  if (day) return { name, kind: 'date', value: day };
  if (field.enum_value) return { name, kind: 'option', value: field.enum_value.name };
  if (options.length > 0) return { name, kind: 'options', value: options.map((each) => each.name) };
  if (people.length > 0) return { name, kind: 'people', value: peopleOf(people) };
  const number = parseFloat(field.number_value);
  if (Number.isFinite(number)) return { name, kind: 'number', value: number };
  const value = field.text_value || field.display_value;
  return value ? { name, kind: 'text', value } : undefined;
}
