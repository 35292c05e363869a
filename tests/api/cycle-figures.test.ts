import { CycleFigures, Issue, newId, progressOf, SWEEP_STEP } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { CarryOver, endCycle } from '../../api/src/features/cycles/carry-over';
import { endCyclesJob } from '../../api/src/features/cycles/frozen-figures';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

const APRIL = { start_date: '2027-04-01', end_date: '2027-04-14' };

/** A project with points worth 1, 2, 3, 5 and 8, and a cycle in the first half of April. */
async function planned(timezone = 'UTC') {
  server.time = '2027-03-30T12:00:00Z';
  const { admin } = team;
  const { P, states, project } = await createProject(team, { timezone });
  const values = [1, 2, 3, 5, 8].map((value) => ({ value }));
  const system = await admin.post(`${P}/estimates/`, { type: 'points', points: values });
  const points = Object.fromEntries(system.points.map(({ id, value }) => [value, id]));
  const cycle = await admin.post(`${P}/cycles/`, { name: 'April', ...APRIL });
  const add = (worth, fields = {}) =>
    admin.post(`${P}/issues/`, {
      name: 'Work',
      cycle_id: cycle.id,
      state_id: states.unstarted,
      estimate_point: points[worth],
      ...fields,
    });
  const edit = (issue, patch) => admin.patch(`${P}/issues/${issue.id}/`, patch);
  return {
    admin,
    P,
    C: `${P}/cycles/${cycle.id}`,
    project,
    states,
    system,
    points,
    cycle,
    add,
    edit,
  };
}

/** Many copies of an issue, in one commit. */
async function copy(issue, count) {
  const mutation = {
    name: 'test.copy',
    args: z.object({ ids: z.array(z.string()) }),
    policy: () => undefined,
    run(tx, { ids }) {
      const row = tx.get(Issue, issue.id);
      for (const id of ids) tx.create(Issue, { ...row, id, seq: 0, sequence_id: 0 });
    },
  };
  const ids = Array.from({ length: count }, () => newId());
  await server.services.pipeline.mutate(
    { workspace_id: team.workspace.id, user_id: team.admin.id },
    mutation,
    { ids },
  );
}

// At the end of each day in Los Angeles.
// prettier-ignore
const FORTNIGHT = [
  // day  scope started done cancelled left | points: scope done left | added removed
  [1,     5,    1,      0,   0,        5,             19,   0,   19,    0,    0],
  [2,     5,    0,      1,   0,        4,             19,   1,   18,    0,    0],
  [3,     6,    0,      1,   0,        5,             22,   1,   21,    1,    0],
  [4,     6,    0,      2,   0,        4,             22,   3,   19,    0,    0],
  [5,     5,    0,      2,   0,        3,             14,   3,   11,    0,    1],
  [6,     5,    1,      1,   0,        4,             14,   2,   12,    0,    0],
  [7,     5,    1,      1,   0,        4,             14,   2,   12,    0,    0],
  [8,     5,    1,      1,   0,        4,             14,   2,   12,    0,    0],
  [9,     5,    1,      1,   0,        4,             14,   2,   12,    0,    0],
  [10,    5,    1,      1,   1,        3,             14,   2,   9,     0,    0],
  [11,    5,    1,      1,   1,        3,             17,   2,   12,    0,    0],
  [12,    4,    1,      1,   1,        2,             14,   2,   9,     0,    1],
  [13,    4,    0,      2,   1,        1,             14,   3,   8,     0,    0],
  [14,    5,    0,      3,   1,        1,             16,   11,  2,     1,    0],
];

test('every day of a two-week cycle has the figures that its work gives, though the server was off for some', async () => {
  const { admin, P, C, states, points, add, edit } = await planned('America/Los_Angeles');
  const on = (day, time = '12:00') => {
    server.time = new Date(
      `2027-04-${String(day).padStart(2, '0')}T${time}:00-07:00`,
    ).toISOString();
  };
  const [a, b, c, d, e] = [await add(1), await add(2), await add(3), await add(5), await add(8)];
  on(1);
  await edit(a, { state_id: states.started });
  on(2, '23:30');
  await edit(a, { state_id: states.completed });
  on(3, '00:00');
  const f = await add(3);
  on(4);
  await edit(b, { state_id: states.completed });
  on(5);
  await admin.delete(`${C}/cycle-issues/${e.id}/`);
  on(6);
  await edit(a, { state_id: states.started });
  const halfway = await admin.get(`${C}/analytics/?type=issues`);
  expect(Object.values(halfway.completion_chart)).toEqual([
    5,
    4,
    5,
    4,
    3,
    4,
    ...Array(8).fill(null),
  ]);

  await server.stop();
  on(10);
  await server.start();
  await edit(c, { state_id: states.cancelled });
  on(11);
  await edit(d, { estimate_point: points[8] });
  on(12);
  await admin.delete(`${P}/issues/${f.id}/`);
  on(13);
  await edit(a, { state_id: states.completed });
  on(14, '23:59');
  await edit(d, { state_id: states.completed });
  const g = await add(2);
  expect((await admin.get(`${C}/`)).status).toBe('current');

  await server.stop();
  on(19);
  await server.start();
  await edit(g, { state_id: states.completed });
  const cycle = await admin.get(`${C}/`);
  const played = (await admin.get(`${C}/cycle-progress/`)).map((day) => [
    Number(day.date.slice(8)),
    day.total_issues,
    day.started_issues,
    day.completed_issues,
    day.cancelled_issues,
    cycle.distribution.completion_chart[day.date],
    day.total_estimate_points,
    day.completed_estimate_points,
    cycle.estimate_distribution.completion_chart[day.date],
    day.added_issues,
    day.removed_issues,
  ]);
  expect(played).toEqual(FORTNIGHT);
  expect(cycle).toMatchObject({
    status: 'completed',
    ended_at: '2027-04-15T06:59:59.999Z',
    total_issues: 5,
    completed_issues: 3,
  });
});

test('one issue done and one cancelled leave nothing to do', async () => {
  const { admin, C, states, add } = await planned();
  server.time = '2027-04-01T09:00:00Z';
  await add(3, { state_id: states.completed });
  await add(5, { state_id: states.cancelled });
  for (const type of ['issues', 'points']) {
    const { completion_chart, assignees } = await admin.get(`${C}/analytics/?type=${type}`);
    expect(completion_chart['2027-04-01']).toBe(0);
    expect(assignees).toMatchObject([{ assignee_id: null, total_issues: 2, pending_issues: 0 }]);
  }
  expect(progressOf(await admin.get(`${C}/progress/`))).toBe(1);
});

test('a cycle that ends with 2 of 30 done still shows 30 scoped, 2 done and 28 carried', async () => {
  const { admin, P, C, states, add, edit } = await planned();
  server.time = '2027-04-05T09:00:00Z';
  await copy(await add(1), 27);
  const done = await add(2, { state_id: states.completed });
  await add(2, { state_id: states.completed });
  const next = await admin.post(`${P}/cycles/`, { name: 'Next' });

  const ended = await admin.post(`${C}/transfer-issues/`, { new_cycle_id: next.id });
  expect(ended).toMatchObject({
    status: 'completed',
    total_issues: 30,
    completed_issues: 2,
    unstarted_issues: 28,
    carried_issues: 28,
  });
  expect(ended.progress.at(-1)).toMatchObject({
    date: '2027-04-05',
    total_issues: 30,
    removed_issues: 0,
  });
  expect((await admin.get(`${P}/cycles/${next.id}/progress/`)).total_issues).toBe(28);
  expect((await admin.get(`${C}/cycle-issues/`)).total_count).toBe(2);

  await edit(done, { state_id: states.started, estimate_point: null });
  await admin.delete(`${P}/cycles/${next.id}/`);
  server.time = '2027-06-01T00:00:00Z';
  expect(await admin.get(`${C}/`)).toEqual(ended);
});

test('changes to estimates, states and the time zone after the last day do not reach the figures', async () => {
  const changes = [
    ({ admin, P, system, points }) =>
      admin.patch(`${P}/estimates/${system.id}/estimate-points/${points[8]}/`, { value: 13 }),
    ({ admin, P }, state) => admin.patch(`${P}/states/${state.id}/`, { group: 'cancelled' }),
    ({ admin, P }) => admin.patch(`${P}/`, { timezone: 'Pacific/Honolulu' }),
  ];
  for (const change of changes) {
    const plan = await planned();
    const state = await plan.admin.post(`${plan.P}/states/`, {
      name: 'Review',
      group: 'started',
      color: '#336699',
    });
    await plan.add(8, { state_id: state.id });
    server.time = '2027-04-15T00:00:01Z';
    await change(plan, state);
    expect(await plan.admin.get(`${plan.C}/`)).toMatchObject({
      ended_at: '2027-04-14T23:59:59.999Z',
      started_issues: 1,
      started_estimate_points: 8,
    });
  }
});

test('a cycle that nobody reads is frozen by the server itself', async () => {
  const { cycle, add } = await planned();
  await add(5);
  server.time = '2027-04-20T00:00:00Z';
  await endCyclesJob.run(server.services, new AbortController().signal);
  await expect
    .poll(() => server.services.tables.get(CycleFigures, team.workspace.id, cycle.id), {
      timeout: 20_000,
    })
    .toMatchObject({ figures: { total_issues: 1, total_estimate_points: 5 } });
});

test('a cycle ends without a target, and its issues can be moved on later', async () => {
  const { admin, P, C, add } = await planned();
  await add(1);
  expect((await admin.call('POST', `${C}/transfer-issues/`, {})).status).toBe(400);
  server.time = '2027-04-05T09:00:00Z';
  const old = await admin.post(`${P}/cycles/`, {
    name: 'March',
    start_date: '2027-03-01',
    end_date: '2027-03-14',
  });
  const refused = await admin.call('POST', `${C}/transfer-issues/`, { new_cycle_id: old.id });
  expect(refused.body.error).toBe('The cycle “March” is over, and takes no more issues.');
  expect((await admin.get(`${C}/`)).status).toBe('current');

  expect(await admin.post(`${C}/transfer-issues/`, {})).toMatchObject({
    status: 'completed',
    carried_issues: 0,
  });
  const dates = (start_date) => ({ start_date, end_date: '2027-04-19' });
  expect((await admin.post(`${P}/cycles/date-check/`, dates('2027-04-05'))).status).toBe(false);
  const next = await admin.post(`${P}/cycles/`, { name: 'Next', ...dates('2027-04-06') });
  expect(await admin.post(`${C}/transfer-issues/`, { new_cycle_id: next.id })).toMatchObject({
    total_issues: 1,
    carried_issues: 1,
  });
});

test('a carry-over of more issues than one step takes is finished after a restart', async () => {
  const { admin, P, C, cycle, add } = await planned();
  const total = 2 * SWEEP_STEP + 1;
  await copy(await add(1), total - 1);
  const next = await admin.post(`${P}/cycles/`, { name: 'Next' });
  server.time = '2027-04-05T09:00:00Z';
  const actor = { workspace_id: team.workspace.id, user_id: admin.id };
  await server.services.pipeline.mutate(actor, endCycle, { id: cycle.id, new_cycle_id: next.id });
  await server.restart();
  await expect
    .poll(() => server.services.tables.get(CarryOver, team.workspace.id, cycle.id), {
      timeout: 30_000,
    })
    .toBeUndefined();
  expect(await admin.get(`${C}/progress/`)).toMatchObject({
    total_issues: total,
    carried_issues: total,
  });
  expect((await admin.get(`${P}/cycles/${next.id}/cycle-issues/?per_page=1`)).total_count).toBe(
    total,
  );
});

test('a finished cycle keeps its unit and its issues when the estimate system changes', async () => {
  const { admin, P, C, cycle, states, points, add, edit } = await planned();
  const [done, open] = [await add(8, { state_id: states.completed }), await add(2)];
  server.time = '2027-04-15T00:00:01Z';
  await admin.post(`${P}/estimates/`, {
    type: 'time',
    points: [{ value: '1h' }, { value: '2h' }],
    moves: [2, 8].map((worth) => ({ estimate_point_id: points[worth], value: '2h' })),
  });
  await edit(done, { state_id: states.started });
  expect(await admin.get(`${C}/`)).toMatchObject({ total_estimate_points: 10 });
  expect(await server.services.tables.get(CycleFigures, team.workspace.id, cycle.id)).toMatchObject(
    {
      estimate_type: 'points',
      issue_ids: { completed: [done.id], unstarted: [open.id] },
    },
  );
});
