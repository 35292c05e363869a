import { beforeAll, expect, test } from 'vitest';
import { connectPlane, day, names, refusal } from './plane-client';

export function testPlanePlanning(server) {
  let team, plane, script, at, V;
  beforeAll(async () => {
    ({ team, plane, script, at, V } = await connectPlane(server));
  });

  test('cycles and modules', async () => {
    const { id } = await plane.workItems.create(...at, { name: 'Planned' });
    const cycle = await plane.cycles.create(...at, {
      name: 'Now',
      start_date: `${day(-3)}T00:00:00Z`,
      end_date: day(3),
      owned_by: team.admin.id,
      project_id: at[1],
    });
    const next = await plane.cycles.create(...at, {
      name: 'Next',
      start_date: day(5),
      end_date: day(9),
    });
    await plane.cycles.addWorkItemsToCycle(...at, cycle.id, [id]);
    expect(await script.get(`${V}/cycles/?cycle_view=current`)).toMatchObject([
      { name: 'Now', start_date: day(-3), total_issues: 1 },
    ]);
    await plane.cycles.transferWorkItemsToAnotherCycle(...at, cycle.id, { new_cycle_id: next.id });
    expect(names(await plane.cycles.listWorkItemsInCycle(...at, next.id))).toEqual(['Planned']);
    expect(await refusal(plane.cycles.addWorkItemsToCycle(...at, cycle.id, [id]))).toMatchObject({
      status: 400,
    });
    await plane.cycles.removeWorkItemFromCycle(...at, next.id, id);
    expect(await plane.cycles.update(...at, next.id, { name: 'Later' })).toMatchObject({
      name: 'Later',
      end_date: day(9),
      total_issues: 0,
    });
    await plane.cycles.archive(...at, cycle.id);
    expect([
      names(await plane.cycles.list(...at)),
      names(await plane.cycles.listArchived(...at)),
    ]).toEqual([['Later'], ['Now']]);

    const module = await plane.modules.create(...at, {
      name: 'Deck',
      description: 'Teak',
      status: 'planned',
      lead: team.member.id,
      members: [team.member.id],
    });
    await plane.modules.addWorkItemsToModule(...at, module.id, [id]);
    expect(names(await plane.modules.listWorkItemsInModule(...at, module.id))).toEqual(['Planned']);
    expect(await plane.modules.update(...at, module.id, { status: 'completed' })).toMatchObject({
      description: 'Teak',
      lead: team.member.id,
      members: [team.member.id],
      total_issues: 1,
    });
    await plane.modules.removeWorkItemFromModule(...at, module.id, id);
    await plane.modules.archiveModule(...at, module.id);
    expect(names(await plane.modules.list(...at))).toEqual([]);
    await plane.modules.unArchiveModule(...at, module.id);
    expect((await plane.modules.list(...at)).results).toMatchObject([
      { name: 'Deck', total_issues: 0 },
    ]);
  });

  test('intake', async () => {
    await plane.projects.update(...at, { intake_view: true });
    const filed = await plane.intake.create(...at, { issue: { name: 'A wish', priority: 'low' } });
    expect(filed).toMatchObject({
      status: -2,
      issue_detail: { id: filed.issue, name: 'A wish', priority: 'low' },
    });
    await plane.intake.update(...at, filed.issue, { issue: { name: 'A need' } });
    expect(await plane.intake.updateStatus(...at, filed.issue, { status: 1 })).toMatchObject({
      status: 1,
      issue_detail: { state: expect.any(String) },
    });
    expect(await plane.workItems.retrieve(...at, filed.issue)).toMatchObject({
      name: 'A need',
      priority: 'low',
    });
    await plane.intake.delete(...at, filed.issue);
    expect((await plane.intake.list(...at)).results).toEqual([]);
  });
}
