import type { JobOrigin } from '@slipway/shared-types';
import type { LiveSource, SourceIssue, SourcePage, SourceSkip } from '../../source';
import { END, resumed } from '../pages';
import type { Connection } from '../service-client';
import { inBatches, unlessRefused } from '../side-requests';
import { AsanaApi } from './asana-api';
import type { AsanaTask } from './asana-shapes';
import { stateOf, translateAsanaTask, type AsanaProject } from './asana-task';

/** A task and all of its subtasks, however deep. One that is in the project comes in its own turn. */
async function familyOf(
  api: AsanaApi,
  project: AsanaProject,
  task: AsanaTask,
  seen = new Set<string>(),
): Promise<SourceIssue[]> {
  if (seen.has(task.gid)) return [];
  seen.add(task.gid);
  const skips: SourceSkip[] = [];
  async function part<Item>(kind: SourceSkip['kind'], reading: Promise<Item[]>): Promise<Item[]> {
    const name = `The ${kind === 'issues' ? 'subtasks' : kind} of ${task.name}`;
    return (await unlessRefused(reading, (reason) => skips.push({ kind, name, reason }))) ?? [];
  }
  const parts = {
    stories: await part('comments', api.stories(task.gid)),
    attachments: await part('attachments', api.attachments(task.gid)),
    timeEntries: task.actual_time_minutes ? await part('worklogs', api.timeEntries(task.gid)) : [],
  };
  const subtasks = task.num_subtasks > 0 ? await part('issues', api.subtasks(task.gid)) : [];
  const family = [translateAsanaTask(task, parts, project, skips)];
  for (const subtask of subtasks) {
    if (subtask.memberships.some((place) => place.project.gid === project.gid)) continue;
    family.push(...(await familyOf(api, project, subtask, seen)));
  }
  return family;
}

/** The cursor is the number of subtasks so far, which Asana does not count, and Asana's offset. */
export function asanaSource(connection: Connection, origin: JobOrigin): LiveSource {
  const api = new AsanaApi(connection);
  const gid = origin.project.id;

  async function* pull(cursor: string | null): AsyncGenerator<SourcePage> {
    if (cursor === END) return;
    const count = await api.taskCount(gid);
    const warnings: string[] = [];
    const users = await unlessRefused(api.users(origin.workspace.id), (reason) => {
      warnings.push(`People’s addresses could not be read. ${reason}`);
    });
    const people = users?.map(({ gid: id, name, email }) => ({ id, name, email })) ?? [];
    if (cursor === null) {
      const statuses = (await api.sections(gid)).map(stateOf);
      yield { statuses, people, warnings, issues: [], total: count, cursor: '' };
    }
    const project = {
      gid,
      priorityFieldGid: origin.priority_field_id,
      people: new Map(people.map((person) => [person.id, person])),
    };
    const [, counted, offset] = /^(\d+) (.+)$/.exec(cursor ?? '') ?? [];
    yield* resumed(offset, async function* (from) {
      let subtasks = from ? Number(counted) : 0;
      for await (const { items, next } of api.tasks(gid, from)) {
        const issues = (await inBatches(items, (task) => familyOf(api, project, task))).flat();
        subtasks += issues.length - items.length;
        yield { issues, total: count + subtasks, cursor: next ? `${subtasks} ${next}` : END };
      }
    });
  }

  return { pull, openAttachment: ({ id }) => api.download(id) };
}
