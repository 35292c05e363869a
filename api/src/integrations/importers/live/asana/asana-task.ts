import { ASANA_STATES, type SourceState } from '@slipway/shared-types';
import type { SourceField, SourceIssue, SourcePerson, SourceSkip } from '../../source';
import { guessGroup, guessPriority } from '../guesses';
import { dayOf, instantOf, scheduled, titled } from '../translation';
import { asanaToHtml } from './asana-html';
import type { AsanaFieldValue, AsanaNamed, AsanaTask, TaskParts } from './asana-shapes';

const POINTS = /^(story )?points$|^estimate$/i;
const TYPES = new Map<unknown, string>([
  ['milestone', 'Milestone'],
  ['approval', 'Approval'],
]);

/** What is asked of Asana once. */
export interface AsanaProject {
  gid: string;
  priorityFieldGid?: string;
  /** By gid. A task names its people without their addresses. */
  people: ReadonlyMap<string, SourcePerson>;
}

export function stateOf({ gid, name }: AsanaNamed): SourceState {
  return { id: gid, name, group: guessGroup(name) ?? 'unstarted' };
}

function statusOf(task: AsanaTask, projectGid: string): SourceState {
  const section = task.memberships.find(({ project }) => project.gid === projectGid)?.section;
  const state = section ? stateOf(section) : { ...ASANA_STATES.unplaced, name: 'Todo' };
  const isClosed = state.group === 'completed' || state.group === 'cancelled';
  return task.completed && !isClosed ? { ...ASANA_STATES.completed, name: 'Done' } : state;
}

function fieldOf(
  field: AsanaFieldValue,
  personOf: (user: AsanaNamed) => SourcePerson,
): SourceField[] {
  const { name, number_value, enum_value, multi_enum_values, people_value } = field;
  const day = dayOf(field.date_value?.date);
  const text = field.text_value || field.display_value;
  if (typeof number_value === 'number') return [{ name, kind: 'number', value: number_value }];
  if (enum_value) return [{ name, kind: 'option', value: enum_value.name }];
  if (multi_enum_values.length > 0) {
    return [{ name, kind: 'options', value: multi_enum_values.map((option) => option.name) }];
  }
  if (people_value.length > 0) return [{ name, kind: 'people', value: people_value.map(personOf) }];
  if (day) return [{ name, kind: 'date', value: day }];
  return text ? [{ name, kind: 'text', value: text }] : [];
}

export function translateAsanaTask(
  task: AsanaTask,
  { stories, attachments, timeEntries }: TaskParts,
  project: AsanaProject,
  skips: SourceSkip[],
): SourceIssue {
  const personOf = ({ gid, name }: AsanaNamed): SourcePerson =>
    project.people.get(gid) ?? { id: gid, name: name || 'Former Asana user' };
  const authorOf = (user: AsanaNamed | null | undefined): SourcePerson | null =>
    user ? personOf(user) : null;
  const priority = task.custom_fields.find(({ gid }) => gid === project.priorityFieldGid);
  const points = task.custom_fields.find(
    ({ name, number_value }) => POINTS.test(name) && typeof number_value === 'number',
  );
  const others = task.custom_fields.filter((field) => field !== priority && field !== points);
  return {
    external_id: `asana:${task.gid}`,
    number: null,
    ...titled(task.name, asanaToHtml(task.html_notes ?? '')),
    status: statusOf(task, project.gid),
    priority: guessPriority(priority?.enum_value?.name ?? ''),
    priority_id: priority?.enum_value?.gid,
    labels: task.tags.map(({ name }) => name),
    ...scheduled(task.name, dayOf(task.start_on), dayOf(task.due_on), skips),
    created_at: instantOf(task.created_at),
    updated_at: instantOf(task.modified_at),
    completed_at: task.completed ? instantOf(task.completed_at) : null,
    author: authorOf(task.created_by),
    assignees: task.assignee ? [personOf(task.assignee)] : [],
    subscribers: task.followers.map(personOf),
    parent: task.parent && `asana:${task.parent.gid}`,
    modules: task.memberships
      .filter((membership) => membership.project.gid !== project.gid)
      .map(({ project: { gid, name } }) => ({ id: gid, name })),
    estimate: points?.number_value,
    type: task.custom_type?.name || TYPES.get(task.resource_subtype),
    fields: others.flatMap((field) => fieldOf(field, personOf)),
    relations: [
      ...task.dependencies.map(({ gid }) => ({
        type: 'blocked_by' as const,
        issue: `asana:${gid}`,
      })),
      ...task.dependents.map(({ gid }) => ({ type: 'blocking' as const, issue: `asana:${gid}` })),
    ],
    comments: stories
      .filter((story) => story.resource_subtype === 'comment_added')
      .map((story) => ({
        id: story.gid,
        author: authorOf(story.created_by),
        html: asanaToHtml(story.html_text ?? ''),
        created_at: instantOf(story.created_at),
      })),
    attachments: attachments.map((file) => {
      const is_external = (file.host ?? 'asana') !== 'asana';
      const url = (is_external ? file.view_url : undefined) ?? file.permanent_url ?? null;
      const created_at = instantOf(file.created_at);
      return { id: file.gid, name: file.name, size: file.size, url, is_external, created_at };
    }),
    worklogs: timeEntries.map((entry) => ({
      id: entry.gid,
      author: authorOf(entry.created_by),
      seconds: entry.duration_minutes * 60,
      // Noon is the same day in nearly every zone.
      created_at: instantOf(entry.entered_on && `${entry.entered_on}T12:00:00Z`),
    })),
    skips,
  };
}
