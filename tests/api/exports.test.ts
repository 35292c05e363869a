import { GUEST, MEMBER, PRIVATE_PROJECT } from '@slipway/shared-types';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { expireExports } from '../../api/src/features/exports/export-job';
import { exported, fileOf, withoutIds } from '../support/exports';
import { formWith, importFile } from '../support/jira-csv';
import { PNG, richIssues, scriptedImport } from '../support/scripted-source';
import { createProject, createTeam, invite } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

const tableOf = (bytes) => parse(bytes, { bom: true, columns: true });

test('a project exports with every field, its title as text, and its JSON imports back whole', async () => {
  const team = await createTeam(server);
  const { admin, member, guest, project, P } = team;
  await (await scriptedImport(server, team, { pages: [richIssues(member)] })).run();
  const ofProject = async (from, provider) =>
    fileOf(
      from.admin,
      await exported(from.admin, from.W, { provider, project: [from.project.id] }),
    );

  const rows = tableOf(await ofProject(team, 'csv'));
  expect(rows.map((row) => row.ID)).toEqual(['ENG-7', 'ENG-2', 'ENG-1']);
  expect(rows[0]).toMatchObject({
    Title: "'=1+1",
    Description: expect.stringMatching(/^Ask @Kim Lee and @Ben.* about ENG-2/),
    Type: 'Bug',
    State: 'Shipped',
    Assignees: expect.stringMatching(/^Kim Lee, Ben/),
    Cycle: 'Sprint 1',
    Parent: 'ENG-2',
    'Due date': '2023-06-01',
    Relations: 'blocks ENG-1',
    Attachments: expect.stringMatching(/^[^,]+$/),
    'Minutes logged': '90',
    Browser: 'Firefox, Safari',
    Cost: '2.5',
    Tester: 'Kim Lee',
  });
  const workbook = await new excel.Workbook().xlsx.load(await ofProject(team, 'xlsx'));
  expect(workbook.worksheets[0].getCell('C2')).toMatchObject({
    value: '=1+1',
    type: excel.ValueType.String,
  });

  const json = await ofProject(team, 'json');
  expect(JSON.parse(json).issues[0].attachments).toMatchObject([
    { base64: PNG.toString('base64') },
    { is_embedded: true },
  ]);
  const slug = `${team.slug}-new`;
  await admin.post('/api/workspaces/', { name: 'New home', slug });
  const home = { admin, slug, W: `/api/workspaces/${slug}` };
  await invite(home, member, MEMBER);
  await invite(home, guest, GUEST);
  Object.assign(
    home,
    await createProject(home, { identifier: project.identifier }, [
      [member, MEMBER],
      [guest, GUEST],
    ]),
  );
  expect(await importFile(admin, home.P, json)).toMatchObject({
    format: 'slipway_json',
    error: null,
  });
  expect(withoutIds(await ofProject(home, 'json'))).toEqual(withoutIds(json));

  expect((await importFile(admin, P, json)).counts).toMatchObject({ issues: 0, existing: 3 });
  const send = async (text) =>
    (await admin.call('POST', `${P}/imports/`, formWith(text))).body.error;
  expect(await send(json.subarray(0, 900))).toMatch(/cut short/);
  expect(await send(json.toString().replace('"priority":"high"', '"priority":7'))).toMatch(
    /Issue 1 .* damaged at “priority”/,
  );
});

test('an export holds only what its asker may read, is theirs alone, is audited, and expires', async () => {
  const team = await createTeam(server);
  const { admin, member, project, W, P } = team;
  const secret = await createProject(team, { name: 'Hidden', network: PRIVATE_PROJECT });
  const hidden = await admin.post(`${secret.P}/issues/`, { name: 'Hidden plan' });
  const open = await admin.post(`${P}/issues/`, { name: 'Open', priority: 'low' });
  await admin.post(`${P}/issues/`, { name: 'Pressing', priority: 'urgent' });
  await admin.post(`${P}/issues/`, { name: 'Idle' });
  await admin.post(`${P}/issues/${open.id}/issue-relation/`, {
    relation_type: 'blocking',
    issues: [hidden.id],
  });

  const job = await exported(member, W, { provider: 'json' });
  const text = (await fileOf(member, job)).toString();
  expect(JSON.parse(text).issues).toHaveLength(3);
  expect(text).not.toMatch(new RegExp(`Hidden|${hidden.id}|${secret.project.identifier}`));
  expect(
    (
      await member.call('POST', `${W}/export-issues/`, {
        provider: 'csv',
        project: [secret.project.id],
      })
    ).status,
  ).toBe(404);
  expect((await admin.call('GET', `${W}/export-issues/${job.id}/file/`)).status).toBe(404);
  expect((await member.get(`${W}/export-issues/`)).results).toEqual([job]);
  expect(JSON.stringify(await admin.get(`${W}/audit-log/`))).toContain('JSON of 1 project');

  const view = await admin.post(`${P}/views/`, {
    name: 'Rated',
    filters: { priority: ['low', 'urgent'] },
    display_filters: { order_by: '-priority' },
  });
  const ofView = await exported(admin, W, { provider: 'csv', view_id: view.id });
  const shown = await admin.get(`${P}/views/${view.id}/issues/`);
  expect(tableOf(await fileOf(admin, ofView)).map((row) => row.Title)).toEqual(
    shown.results.map(({ name }) => name),
  );
  expect(ofView).toMatchObject({ name: 'Rated', total: 2, project: [project.id] });

  await member.post(`${P}/members/leave/`);
  expect((await member.call('GET', `${W}/export-issues/${job.id}/file/`)).status).toBe(403);
  server.time = Date.now() + 8 * 24 * 3600_000;
  await expireExports(server.services);
  server.time = undefined;
  expect(await admin.get(`${W}/export-issues/${ofView.id}/`)).toMatchObject({
    status: 'expired',
    url: null,
  });
});
