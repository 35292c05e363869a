import {
  createComment,
  createCycle,
  createEstimate,
  createModule,
  createView,
  postCycleUpdate,
  relateIssues,
  updateCycle,
  updateIssue,
  type Issue,
} from '@slipway/shared-types';
import { endCycle } from '../features/cycles/carry-over';
import { BLOCKS, COMMENTS, COURSES, CYCLES, MODULES, POINTS, type Course } from './booking-story';
import type { DemoIssue } from './demo-content';
import { dateOfDay, FIRST_DAY, userIdOf, type Script } from './script';

export interface Stage {
  script: Script;
  project_id: string;
  issues: readonly DemoIssue[];
  idOf(...parts: (string | number)[]): string;
  stateOf(state: DemoIssue[1]): string | undefined;
}

function setUpPlans({ script, project_id, idOf }: Stage): void {
  const points = POINTS.map((value) => ({ value: String(value), new_id: idOf('point', value) }));
  script.add(FIRST_DAY, 'maya', createEstimate, {
    id: idOf('estimate'),
    project_id,
    type: 'points',
    name: 'Fibonacci',
    points,
  });

  for (const [index, { name, first, last }] of CYCLES.entries()) {
    const id = idOf('cycle', index);
    const patch = { start_date: dateOfDay(first), end_date: dateOfDay(last) };
    script.add(FIRST_DAY, 'maya', createCycle, { id, project_id, name });
    // Dated only at its end, or the server would close a past cycle while its story is being told.
    script.add(Math.min(last + 0.9, -1), 'maya', updateCycle, { id, patch });
    if (last < 0) script.add(last + 0.9, 'maya', endCycle, { id });
  }
  script.add(-1, 'jonas', postCycleUpdate, {
    id: idOf('update'),
    cycle_id: idOf('cycle', 2),
    status: 'at_risk',
    description: 'The double charge came in mid-cycle. The deck plan may slip to make room for it.',
  });

  for (const [key, { name, status, lead, first, last }] of Object.entries(MODULES)) {
    script.add(FIRST_DAY, lead, createModule, {
      id: idOf('module', key),
      project_id,
      name,
      status,
      lead_id: userIdOf(lead),
      member_ids: [userIdOf(lead)],
      start_date: dateOfDay(first),
      target_date: dateOfDay(last),
    });
  }
}

/** The day on which an issue is written: shortly before anything else happens to it. */
export function arrivalOf(number: number): number {
  const { added, cycles: [cycle = 2] = [] } = COURSES[number] ?? {};
  return added ?? Math.min(-1, (CYCLES[cycle]?.first ?? 0) - 2 - (number % 9));
}

function followCourse(stage: Stage, number: number, course: Course): void {
  const { script, issues, idOf, stateOf } = stage;
  const { points, cycles = [], module, added, start, end, parent } = course;
  const [, state = 'backlog', , , [by = 'maya'] = []] = issues[number - 1] ?? [];
  const edit = (day: number, patch: Partial<Issue>): void =>
    script.add(day, by, updateIssue, { id: idOf('issue', number), patch });

  edit(arrivalOf(number), {
    estimate_point: idOf('point', points),
    module_ids: module ? [idOf('module', module)] : [],
    start_date: start === undefined ? null : dateOfDay(start),
    ...(state === 'completed' && { target_date: dateOfDay(end ?? 0) }),
  });
  if (parent)
    edit(Math.max(arrivalOf(number), arrivalOf(parent)), { parent_id: idOf('issue', parent) });
  for (const [turn, index] of cycles.entries()) {
    const first = CYCLES[index]?.first ?? 0;
    const cycle_id = idOf('cycle', index);
    if (turn > 0) edit(first, { cycle_id });
    else edit(added ?? Math.min(first - 1, -1), { cycle_id, state_id: stateOf('unstarted') });
  }
  if (start !== undefined && start < 0) edit(start + 0.4, { state_id: stateOf('started') });
  if (end !== undefined) edit(end + 0.6, { state_id: stateOf(state) });
}

/** Five weeks of planning and work, so that the charts have something to show. */
export function tellStory(stage: Stage): void {
  const { script, project_id, idOf } = stage;
  setUpPlans(stage);
  for (const [number, course] of Object.entries(COURSES))
    followCourse(stage, Number(number), course);
  for (const [first, dependent] of BLOCKS) {
    script.add(-1, 'maya', relateIssues, {
      issue_id: idOf('issue', first),
      relation_type: 'blocking',
      issue_ids: [idOf('issue', dependent)],
    });
  }
  for (const [index, [issue, by, day, comment_html]] of COMMENTS.entries()) {
    script.add(day + 0.5, by, createComment, {
      id: idOf('comment', index),
      issue_id: idOf('issue', issue),
      comment_html,
    });
  }
  script.add(-1, 'maya', createView, {
    id: idOf('view'),
    project_id,
    name: 'Open bugs',
    filters: { labels: [idOf('Bug')], not: { state_group: ['completed', 'cancelled'] } },
    display_filters: { group_by: 'priority' },
  });
}
