import { once } from 'node:events';
import {
  Activity,
  Attachment,
  Comment,
  Cycle,
  Issue,
  IssueProperty,
  IssueRelation,
  IssueType,
  Label,
  Member,
  Module,
  Notification,
  State,
  Worklog,
} from '@slipway/shared-types';
import { expect, test, vi } from 'vitest';
import { ImportRow } from '../../api/src/features/imports/import-row';
import { storedId } from '../../api/src/core/database/tables';
import { formWith, importEnded, jiraCsv } from '../support/jira-csv';
import { richIssues, scriptedImport, sourceIssue } from '../support/scripted-source';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

const rowsOf = ({ workspace }, entity) =>
  server.services.tables.find(entity, { workspace_id: workspace.id });
const issuesOf = async (team) =>
  Object.fromEntries((await rowsOf(team, Issue)).map((issue) => [issue.sequence_id, issue]));
const descriptionOf = async ({ admin, P }, { id }) =>
  (await admin.get(`${P}/issues/${id}/`)).description_html;
const tally = (source, imported, existing = 0, skipped = 0) => ({
  source,
  imported,
  existing,
  skipped,
});
const ENTITIES = [
  Issue,
  Comment,
  Attachment,
  Worklog,
  IssueRelation,
  State,
  Label,
  Cycle,
  Module,
  IssueProperty,
  Member,
];
const census = (team) =>
  Promise.all(ENTITIES.map(async (entity) => [entity.name, (await rowsOf(team, entity)).length]));
const aborted = ({ signal }) => once(signal, 'abort').then(() => signal.throwIfAborted());

test('a dry run foretells an import that brings everything, tells nobody, and can be removed', async () => {
  const team = await createTeam(server);
  const { admin, member, P } = team;
  const before = await census(team);
  const job = await scriptedImport(server, team, { pages: [richIssues(member)] });

  const dry = await job.run({ dry_run: true });
  expect(await census(team)).toEqual(before);
  expect(dry.statuses).toMatchObject([
    { name: 'Shipped', issues: 1, target: { name: 'Shipped', group: 'completed' } },
    { name: 'Todo', issues: 2, target: { state_id: team.states.unstarted } },
  ]);

  const { report, error } = await job.run();
  expect(error).toBeNull();
  expect(report).toEqual({
    issues: tally(3, 3),
    comments: tally(2, 1, 0, 1),
    attachments: tally(2, 1, 0, 1),
    links: tally(1, 1),
    parents: tally(1, 1),
    relations: tally(2, 1, 0, 1),
    worklogs: tally(1, 1),
    people: tally(2, 1, 1),
    states: tally(2, 1, 1),
    labels: tally(1, 1),
    cycles: tally(2, 2),
    modules: tally(1, 1),
    estimates: tally(2, 2),
    types: tally(2, 2),
    properties: tally(3, 3),
  });
  // A dry run downloads nothing, so it cannot know of a file that is gone.
  expect(dry.report).toEqual({ ...report, attachments: tally(2, 2) });
  expect(await job.notes()).toEqual([
    'skipped ABC-7 =1+1: a comment: It is empty.',
    'skipped ABC-7 =1+1: gone.pdf: The tracker no longer has it.',
    expect.stringMatching(/^skipped ABC-7 =1\+1: relates to XYZ-9: The other issue/),
    expect.stringMatching(/^changed Sprint 2: .*starts on 2023-05-15/),
  ]);

  const kim = (await rowsOf(team, Member)).find((row) => row.is_placeholder);
  const { 1: archived, 2: epic, 7: bug } = await issuesOf(team);
  expect(kim).toMatchObject({ display_name: 'Kim Lee', is_active: false });
  expect(bug).toMatchObject({
    created_by: kim.id,
    assignee_ids: [kim.id, member.id],
    parent_id: epic.id,
    updated_at: '2023-05-01T09:00:00.000Z',
    completed_at: '2023-05-10T09:00:00.000Z',
    type_id: (await rowsOf(team, IssueType)).find(({ name }) => name === 'Bug').id,
    attachment_count: 1,
    link_count: 1,
  });
  expect([epic.sub_issues_count, archived.archived_at]).toEqual([1, '2023-05-01T09:00:00.000Z']);
  expect(await rowsOf(team, Comment)).toMatchObject([
    {
      actor: kim.id,
      created_at: '2023-05-02T09:00:00.000Z',
      comment_stripped: 'Over to @Ben there',
      mention_ids: [member.id],
    },
  ]);
  expect(await rowsOf(team, Worklog)).toMatchObject([{ duration: 90, logged_by: kim.id }]);
  const html = await descriptionOf(team, bug);
  expect(html).toContain(`data-id="${kim.id}">@Kim Lee`);
  expect(html).toContain(`data-entity="issue" data-id="${epic.id}"`);
  expect((await member.call('GET', /src="([^"]+)"/.exec(html)[1])).status).toBe(200);
  expect([await rowsOf(team, Notification), await rowsOf(team, Activity)]).toEqual([[], []]);

  const ours = await admin.post(`${P}/issues/`, {
    name: 'Ours',
    parent_id: epic.id,
    label_ids: bug.label_ids,
  });
  await member.post(`${P}/issues/${bug.id}/comments/`, { comment_html: '<p>Mine</p>' });
  expect(await admin.get(`${job.at}/removal/`)).toEqual({
    issues: 3,
    edited_count: 1,
    edited: ['ENG-7 =1+1'],
  });
  await admin.post(`${job.at}/remove/`);
  await expect
    .poll(async () => (await admin.get(`${job.at}/`)).removal, { timeout: 30_000 })
    .toBe('removed');
  expect(Object.fromEntries(await census(team))).toEqual({
    ...Object.fromEntries(before),
    issue: 1,
    label: 1,
  });
  expect((await issuesOf(team))[8]).toMatchObject({
    id: ours.id,
    parent_id: null,
    label_ids: bug.label_ids,
  });
  expect((await job.run()).report).toEqual({ ...report, labels: tally(1, 0, 1) });
});

test('comments of one minute, or of no date, keep the source’s order', async () => {
  const team = await createTeam(server);
  const words = [...'abcdefgh'];
  const issues = ['2024-03-05T10:15:00Z', null].map((created_at, index) =>
    sourceIssue(index + 1, {
      comments: words.map((id) => ({ id, html: `<p>${id}</p>`, created_at })),
    }),
  );
  await (await scriptedImport(server, team, { pages: [issues] })).run();
  const imported = await issuesOf(team);
  for (const { id } of [imported[1], imported[2]]) {
    const comments = await team.admin.get(`${team.P}/issues/${id}/comments/`);
    expect(comments.map((comment) => comment.comment_stripped)).toEqual(words);
  }
});

test('a re-run follows the source, keeps and reports edits, and brings back nothing deleted', async () => {
  const team = await createTeam(server);
  const { admin, member, P } = team;
  const ben = { id: 'ben', name: 'Ben', email: member.email };
  const comment = (html) => [{ id: 'c', author: ben, html, created_at: null }];
  const script = {
    pages: [
      [1, 2, 3].map((n) =>
        sourceIssue(n, { description_html: '<p>Old</p>', labels: ['a'], comments: comment('Old') }),
      ),
    ],
  };
  const job = await scriptedImport(server, team, script);
  await job.run();
  const first = await issuesOf(team);
  await admin.patch(`${P}/issues/${first[1].id}/`, {
    name: 'Ours',
    description_html: '<p>Our text</p>',
  });
  await admin.delete(`${P}/issues/${first[3].id}/`);

  const description_html = '<p>New for <span data-source-person="ben">@Ben</span></p>';
  script.pages = [
    [1, 2, 3, 4].map((n) =>
      sourceIssue(n, {
        name: 'Theirs',
        priority: 'low',
        description_html,
        comments: comment('New'),
      }),
    ),
  ];
  expect(await job.run()).toMatchObject({
    updated: 2,
    report: { issues: tally(4, 1, 3), comments: tally(4, 1, 3) },
  });
  const issues = await issuesOf(team);
  expect(issues).toMatchObject({
    1: { name: 'Ours', priority: 'low', label_ids: [] },
    2: { name: 'Theirs', priority: 'low' },
    4: { name: 'Theirs' },
  });
  expect(issues[3]).toBeUndefined();
  expect([await descriptionOf(team, issues[1]), await descriptionOf(team, issues[2])]).toEqual([
    '<p>Our text</p>',
    expect.stringContaining('New for'),
  ]);
  expect(await admin.get(`${P}/issues/${issues[2].id}/comments/`)).toMatchObject([
    { comment_stripped: 'New' },
  ]);
  expect(await job.notes()).toEqual([
    'kept ABC-1 Theirs: Edited here, so kept: description, title.',
    'kept ABC-3 Theirs: It was deleted here, and stays deleted.',
  ]);
  expect(await rowsOf(team, Notification)).toEqual([]);
  expect((await admin.get(`${job.at}/removal/`)).edited).toEqual(['ENG-1 Ours']);
  expect((await job.run()).updated).toBe(0);

  const found = async (word) => JSON.stringify(await admin.get(`${team.W}/search/?search=${word}`));
  await expect.poll(() => found('theirs'), { timeout: 30_000 }).toContain(issues[2].id);
  script.pages[0][1].description_html = '<p>Zeppelin</p>';
  await job.run();
  await expect.poll(() => found('zeppelin'), { timeout: 30_000 }).toContain(issues[2].id);
});

test('matching a placeholder hands their work to a member, quietly and for later runs too', async () => {
  const team = await createTeam(server);
  const { admin, member, W } = team;
  const job = await scriptedImport(server, team, { pages: [richIssues(member)] });
  await job.run();
  const [kim] = await admin.get(`${W}/placeholders/`);
  await admin.post(`${W}/placeholders/${kim.id}/match/`, { member_id: member.id });
  await expect.poll(() => admin.get(`${W}/placeholders/`), { timeout: 30_000 }).toEqual([]);

  const bug = (await issuesOf(team))[7];
  const rows = await Promise.all(ENTITIES.map((entity) => rowsOf(team, entity)));
  expect(JSON.stringify(rows) + (await descriptionOf(team, bug))).not.toContain(kim.id);
  expect(bug).toMatchObject({
    created_by: member.id,
    assignee_ids: [member.id],
    subscriber_ids: [member.id],
  });
  expect(await rowsOf(team, Notification)).toEqual([]);
  expect(await job.run()).toMatchObject({ updated: 0, report: { people: tally(2, 0, 2) } });
  expect((await job.notes()).filter((note) => note.startsWith('kept'))).toEqual([]);
});

test('a pull shows its wait, can be cancelled, and goes on from its last page after a restart', async () => {
  const team = await createTeam(server);
  const { admin } = team;
  const script = {
    pages: [
      [sourceIssue(1), sourceIssue(2)],
      [sourceIssue(2), sourceIssue(3)],
    ],
  };
  script.beforePage = async (page, context) => {
    if (page === 0 || script.cursors.length > 2) return;
    await Promise.all([aborted(context), context.waitingUntil(new Date('2100-01-01'))]);
  };
  const job = await scriptedImport(server, team, script, {
    states: [{ source: 'Todo', target: { state_id: team.states.started } }],
  });
  const waits = () =>
    expect
      .poll(() => admin.get(`${job.at}/`), { timeout: 30_000 })
      .toMatchObject({ status: 'pulling', waiting_until: '2100-01-01T00:00:00.000Z' });

  await job.start();
  await waits();
  expect(await admin.post(`${job.at}/cancel/`)).toMatchObject({
    status: 'error',
    is_cancelled: true,
  });
  await job.start();
  await waits();
  await server.restart();
  expect((await job.ended()).report.issues).toEqual(tally(3, 3));
  expect(script.cursors).toEqual([null, null, '1']);
  expect((await rowsOf(team, Issue)).map((issue) => issue.state_id)).toEqual(
    Array(3).fill(team.states.started),
  );
});

test('an import that dies between two steps resumes without duplicates, even as an earlier version stored it', async () => {
  const team = await createTeam(server);
  const { admin, P, workspace } = team;
  const { pipeline, tables } = server.services;
  const mutate = pipeline.mutate.bind(pipeline);
  vi.spyOn(pipeline, 'mutate').mockImplementation((...call) =>
    call[2]?.given?.from > 0
      ? Promise.reject(Object.assign(new Error('Gone'), { name: 'MongoNetworkError' }))
      : mutate(...call),
  );
  const { id } = await admin.post(`${P}/imports/`, formWith(jiraCsv(130)));
  await expect.poll(() => server.faults.length, { timeout: 30_000 }).toBeGreaterThan(0);
  expect((await admin.get(`${P}/imports/${id}/`)).counts.processed).toBe(100);
  await admin.post(`${P}/issues/`, { name: 'Meanwhile' });

  const added = ['run', 'report', 'statuses', 'mappings', 'is_dry_run', 'start_time'];
  await tables
    .collection(ImportRow)
    .updateOne(
      { _id: storedId(workspace.id, id) },
      { $unset: Object.fromEntries(added.map((field) => [field, 1])) },
    );
  await server.restart();
  server.faults.length = 0;
  expect(await importEnded(admin, P, id)).toMatchObject({
    status: 'finished',
    counts: { issues: 130, existing: 0 },
    report: { issues: tally(130, 130) },
  });
  const issues = await issuesOf(team);
  expect([Object.keys(issues).length, issues[1].name, issues[131].name]).toEqual([
    131,
    'Task 1',
    'Meanwhile',
  ]);
});
