import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as shared from '@slipway/shared-types';
import { beforeEach, expect, test } from 'vitest';
import { attach } from '../support/attach';
import { exported, fileOf, OLD_EXPORT, withoutIds } from '../support/exports';
import { formWith, importEnded, importFile, jiraCsv } from '../support/jira-csv';
import { richIssues, scriptedImport } from '../support/scripted-source';
import { createProject, createTeam, invite } from '../support/team';
import { useServer } from '../support/test-server';

const { ADMIN, GUEST, MEMBER, newId } = shared;
const server = useServer();

const chip = ({ id }) => `<span data-type="reference" data-entity="issue" data-id="${id}"></span>`;
const jsonOf = async ({ admin, W }, body) =>
  fileOf(admin, await exported(admin, W, { provider: 'json', ...body }));
const contentOf = async (home) => JSON.parse(await jsonOf(home));
const issueIn = ({ issues }, key) => issues.find((issue) => issue.key === key);

/** Two projects that use all that an export holds, and name each other. */
async function richWorkspace() {
  const team = await createTeam(server);
  const { admin, member, workspace, slug } = team;
  await (await scriptedImport(server, team, { pages: [richIssues(member)] })).run();
  const web = await createProject(
    team,
    { name: 'Web', identifier: 'WEB', description: 'Shop', network: 0, timezone: 'Asia/Tokyo' },
    [[member, ADMIN]],
  );
  const project_id = web.project.id;
  const as = (person, mutation, args) =>
    server.services.pipeline.mutate(
      { workspace_id: workspace.id, user_id: person.id },
      mutation,
      mutation.args.parse(args),
    );
  const act = (mutation, args) => as(admin, mutation, args);
  async function make(mutation, args) {
    const id = newId();
    await act(mutation, { id, ...args });
    return id;
  }

  await admin.patch(`${web.P}/`, { page_view: false, project_lead: member.id });
  await admin.patch(`${web.P}/states/${web.states.unstarted}/`, { name: 'Next', default: true });
  const review = await make(shared.createState, { project_id, name: 'Review', group: 'started' });
  const child = await make(shared.createLabel, { project_id, name: 'css', color: '#123456' });
  const parent = await make(shared.createLabel, { project_id, name: 'Front end' });
  await act(shared.updateLabel, { id: child, patch: { parent } });
  const dates = { start_date: '2099-01-01', end_date: '2099-01-14' };
  const cycle_id = await make(shared.createCycle, { project_id, name: 'Sprint', ...dates });
  await as(member, shared.createCycle, { id: newId(), project_id, name: 'Sprint' });
  const staff = { status: 'paused', lead_id: member.id, member_ids: [member.id, admin.id] };
  const module_id = await make(shared.createModule, { project_id, name: 'Cart', ...staff });
  await admin.post(`${web.P}/modules/${module_id}/module-links/`, { url: 'https://example.com/m' });
  const points = [{ value: 'S', description: 'A day' }, { value: 'M' }, { value: 'L' }];
  await make(shared.createEstimate, { project_id, name: 'Sizes', type: 'categories', points });

  const story = newId();
  await act(shared.enableIssueTypes, { project_id, new_id: story });
  await act(shared.updateIssueType, { id: story, patch: { name: 'Story' } });
  const unused = await make(shared.createIssueType, { project_id, name: 'Spike', level: 2 });
  const property = (issue_type, display_name, fields) =>
    make(shared.createProperty, { issue_type, display_name, ...fields });
  await property(unused, 'Notes', {
    property_type: 'TEXT',
    is_required: true,
    default_value: ['None yet'],
    settings: { display_format: 'multi-line' },
  });
  const area = await property(story, 'Area', {
    property_type: 'OPTION',
    options: [
      { name: 'Pay', is_default: true },
      { name: 'Old', is_active: false },
      { name: 'Ship' },
    ],
  });
  const cause = await property(story, 'Cause', {
    property_type: 'RELATION',
    relation_type: 'ISSUE',
  });

  const { results } = await admin.get(`${team.P}/issues/`);
  const engine = results.find((issue) => issue.sequence_id === 2);
  const moving = await admin.post(`${web.P}/issues/`, { name: 'Moves away' });
  const first = await admin.post(`${web.P}/issues/`, { name: 'First:\u00a0a  b\u3000c' });
  const form = new FormData();
  form.set('file', new File(['bytes'], 'plan.png', { type: 'image/png' }));
  const picture = await admin.post(`${team.W}/files/`, form);
  await admin.post(`${web.P}/issues/${first.id}/comments/`, {
    comment_html: `<img src="${picture.src}" alt="">`,
  });
  const issue = await admin.post(`${web.P}/issues/`, {
    name: 'Checkout',
    description_html: `<p>Needs ${chip(engine)}</p>`,
  });
  const at = `${web.P}/issues/${issue.id}`;
  await member.patch(`${at}/`, {
    state_id: review,
    label_ids: [child],
    assignee_ids: [member.id],
    parent_id: first.id,
    cycle_id,
    module_ids: [module_id],
    property_values: { [area]: ['Ship'], [cause]: [moving.id] },
  });
  await admin.post(`${web.P}/issues/${moving.id}/move/`, { project_id: team.project.id });
  await admin.post(`${at}/move/`, { before_id: first.id });
  await admin.post(`${at}/issue-relation/`, { relation_type: 'blocked_by', issues: [engine.id] });
  await member.post(`${at}/issue-links/`, { url: 'https://example.com/plan', title: 'Plan' });
  await attach(admin, slug, issue);
  const comment = await admin.post(`${team.P}/issues/${engine.id}/comments/`, {
    comment_html: `<p>For ${chip(issue)}</p>`,
  });
  for (const [issue_id, comment_id] of [
    [issue.id, null],
    [engine.id, comment.id],
  ])
    await as(member, shared.setReaction, { issue_id, comment_id, reaction: '🎉', reacted: true });
  await act(shared.archiveModule, { id: module_id, archived: true });
  await createProject(team, { name: 'Someday', identifier: 'ZZZ' });
  return { ...team, web };
}

let team, json;
beforeEach(async () => {
  team ??= await richWorkspace();
  json ??= await jsonOf(team);
});

async function emptyWorkspace(people = []) {
  const slug = `home-${newId().slice(0, 8)}`;
  const workspace = await team.admin.post('/api/workspaces/', { name: 'New home', slug });
  const home = { admin: team.admin, workspace, slug, W: `/api/workspaces/${slug}` };
  for (const [person, role] of people) await invite(home, person, role);
  return home;
}

const upload = ({ admin, W }, text) =>
  admin.post(`${W}/import-files/`, formWith(text, {}, 'team.json'));

/** Resolves to the ended jobs by the identifiers that their projects had, each with its `P`. */
async function bring(home, text, projects, dry_run) {
  const { admin, W } = home;
  const file = await upload(home, text);
  const started = await admin.post(`${W}/import-files/${file.id}/start/`, {
    projects:
      projects ??
      file.projects.map(({ source, known_project_id: id }) => ({
        source,
        project_id: id ?? undefined,
      })),
    dry_run,
  });
  const jobs = {};
  for (const { source, job } of started.projects.filter((project) => project.job)) {
    const P = `${W}/projects/${job.project_id}`;
    jobs[source] = { ...(await importEnded(admin, P, job.id)), P };
    expect(jobs[source].error).toBeNull();
  }
  return jobs;
}

async function run({ admin }, { P, id }) {
  await admin.post(`${P}/imports/${id}/run/`, {});
  return importEnded(admin, P, id);
}

async function notesOnPeople({ admin }, { P, id }) {
  const { results } = await admin.get(`${P}/imports/${id}/notes/`);
  return results.filter(({ kind }) => kind === 'people').map(({ name, reason }) => [name, reason]);
}

function expectTied(content) {
  expect(issueIn(content, 'WEB-3')).toMatchObject({
    description_html: expect.stringContaining('data-source-issue="ENG-2"'),
    relations: [{ type: 'blocked_by', issue: 'ENG-2' }],
    fields: [{ value: 'Ship' }, { name: 'Cause', value: ['ENG-8'] }],
  });
  expect(issueIn(content, 'ENG-2').comments[0].html).toContain('data-source-issue="WEB-3"');
}

test('a workspace imports into an empty one, exports as it was, and a repeat changes nothing', async () => {
  const original = JSON.parse(json);
  expectTied(original);
  expect(issueIn(original, 'WEB-3')).toMatchObject({
    reactions: [{ emoji: '🎉' }],
    history: expect.arrayContaining([
      expect.objectContaining({ field: 'state', from: 'Next', to: 'Review' }),
      expect.objectContaining({ field: 'property', from: 'Pay', to: 'Ship' }),
    ]),
  });
  const home = await emptyWorkspace([
    [team.member, MEMBER],
    [team.guest, GUEST],
  ]);
  const jobs = await bring(home, json);
  expect(withoutIds(await jsonOf(home))).toEqual(withoutIds(json));
  expect(await notesOnPeople(home, jobs.WEB)).toEqual([]);
  for (const { report } of Object.values(jobs))
    for (const { source, imported, existing } of Object.values(report))
      expect(imported + existing).toBe(source);

  for (const place of [home, team]) {
    const again = await bring(place, json);
    expect(again.WEB.counts).toMatchObject({ issues: 0, existing: 2 });
    expect(again.ENG.report.people.imported).toBe(0);
    expect(withoutIds(await jsonOf(place))).toEqual(withoutIds(json));
  }
});

test.each([
  ['ENG', 'WEB'],
  ['WEB', 'ENG'],
])('ties between projects come back with %s imported before %s', async (first, second) => {
  const home = await emptyWorkspace();
  const jobs = await bring(home, json, [{ source: first }, { source: second }], true);
  expect(jobs.WEB.report.relations).toMatchObject({ imported: 1, skipped: 0 });
  expect((await contentOf(home)).issues).toEqual([]);
  expect(await run(home, jobs[first])).toMatchObject({
    report: { relations: { skipped: 0 } },
    warnings: [expect.stringContaining('had not been imported yet')],
  });
  await run(home, jobs[second]);
  expectTied(await contentOf(home));

  const { P, id } = jobs[first];
  await home.admin.post(`${P}/imports/${id}/remove/`);
  await expect
    .poll(() => home.admin.get(`${P}/imports/${id}/`))
    .toMatchObject({ removal: 'removed' });
  expect((await contentOf(home)).issues.every(({ key }) => key.startsWith(second))).toBe(true);
  await bring(home, json, [{ source: first, project_id: jobs[first].project_id }]);
  expectTied(await contentOf(home));
});

test('projects that were exported one by one find each other, and a placeholder’s reaction becomes a member’s', async () => {
  const home = await emptyWorkspace();
  const { admin, W } = home;
  const ofWeb = await jsonOf(team, { project: [team.web.project.id] });
  const { WEB } = await bring(home, ofWeb);
  await bring(home, await jsonOf(team, { project: [team.project.id] }));
  const webOf = ({ projects }) => projects.find(({ identifier }) => identifier === 'WEB');
  expect(webOf(await contentOf(home)).catalog.modules[0].lead).toBeNull();

  expect(await notesOnPeople(home, WEB)).toEqual([
    [`Ben (${team.member.email})`, expect.stringContaining('it has no lead')],
    [`Ben (${team.member.email})`, expect.stringContaining('not its member')],
  ]);

  const addresses = (await admin.get(`${W}/placeholders/`)).map(({ email }) => email);
  expect(addresses).not.toContain(team.guest.email);

  await invite(home, team.member, MEMBER);
  await admin.post(`${WEB.P}/members/`, { members: [{ member_id: team.member.id, role: MEMBER }] });
  const ben = (await admin.get(`${W}/placeholders/`)).find(
    ({ email }) => email === team.member.email,
  );
  await admin.post(`${W}/placeholders/${ben.id}/match/`, { member_id: team.member.id });
  await expect.poll(async () => (await jsonOf(home)).includes(ben.id)).toBe(false);
  const later = JSON.parse(ofWeb);
  const { history } = issueIn(later, 'WEB-3');
  history.push(...history.slice(0, 2));
  expect((await bring(home, JSON.stringify(later))).WEB.report.history).toMatchObject({
    existing: WEB.report.history.imported,
    skipped: 2,
  });
  const content = await contentOf(home);
  expectTied(content);
  expect(webOf(content).catalog.modules[0].lead.id).toBe(team.member.id);
  const { id, reactions } = issueIn(content, 'WEB-3');
  expect(reactions).toHaveLength(1);
  const actor = { workspace_id: home.workspace.id, user_id: team.member.id };
  const takenBack = { issue_id: id, comment_id: null, reaction: '🎉', reacted: false };
  await server.services.pipeline.mutate(actor, shared.setReaction, takenBack);
  expect(issueIn(await contentOf(home), 'WEB-3').reactions).toEqual([]);
});

test('an import ties only to issues that its importer may edit, and names none that they cannot read', async () => {
  const home = await emptyWorkspace([[team.member, MEMBER]]);
  const { ENG } = await bring(home, await jsonOf(team, { project: [team.project.id] }));
  const ofWeb = await jsonOf(team, { project: [team.web.project.id] });
  const asMember = { ...home, admin: team.member };
  async function importedBy(identifier) {
    const { P } = await createProject(asMember, { identifier });
    expect((await importFile(team.member, P, ofWeb)).report.relations.skipped).toBe(1);
  }
  const members = await home.admin.get(`${ENG.P}/members/`);
  const { id } = members.find(({ member_id }) => member_id === team.member.id);
  await home.admin.patch(`${ENG.P}/members/${id}/`, { role: GUEST });
  await importedBy('ONE');
  expect(issueIn(await contentOf(asMember), 'ONE-3')).toMatchObject({
    relations: [],
    description_html: expect.stringContaining('data-source-issue="ENG-2"'),
  });
  await team.member.post(`${ENG.P}/members/leave/`);
  await importedBy('TWO');
  expect(issueIn(await contentOf(asMember), 'TWO-3').description_html).toBe('<p>Needs ENG-2</p>');
});

test('an export of the first release imports project by project, or all into one', async () => {
  const home = await emptyWorkspace();
  await bring(home, OLD_EXPORT);
  const content = await contentOf(home);
  expect(content.projects).toMatchObject([
    {
      name: 'Phone app',
      identifier: 'APP',
      catalog: { labels: [{ name: 'ios', color: '#112233' }] },
    },
    {
      name: 'Website',
      identifier: 'WEB',
      settings: { network: 0 },
      catalog: { labels: [{ name: 'css' }] },
    },
  ]);
  expect(content.projects.map(({ catalog }) => catalog.statuses.length)).toEqual([5, 6]);
  expect(issueIn(content, 'APP-3')).toMatchObject({
    description_html: expect.stringContaining('data-source-issue="WEB-3"'),
    relations: [{ type: 'blocked_by', issue: 'WEB-3' }],
  });
  for (const [text, issues] of [
    [OLD_EXPORT, 2],
    [json, 6],
  ]) {
    expect(await importFile(home.admin, (await createProject(home)).P, text)).toMatchObject({
      counts: { issues },
      report: { relations: { skipped: 0 } },
      warnings: expect.arrayContaining([expect.stringContaining('holds 2 projects')]),
    });
  }
});

test('a clash or a wrong file is explained, starts nothing and leaves no file', async () => {
  const home = await emptyWorkspace([[team.member, ADMIN]]);
  const { admin, W } = home;
  const files = () => readdir(join(server.dataDir, 'imports'));
  const before = await files();
  const send = async (text) =>
    (await admin.call('POST', `${W}/import-files/`, formWith(text))).body.error;
  expect(await send(jiraCsv(1))).toMatch(/not a JSON export of Slipway/);
  expect(await send(json.subarray(0, -20))).toMatch(/cut short/);
  expect(await send(json.toString().replace('Asia/Tokyo', 'Mars'))).toMatch(
    /Project 2 .* damaged at “settings.timezone”/,
  );
  const edited = (...change) => send(json.toString().replace(...change));
  expect(await edited(/("key":"WEB-3".*?"target_date":)null/, '$1"01/02/2027"')).toMatch(
    /\(WEB-3\) .* damaged at “target_date”/,
  );
  expect(await edited(btoa('Hello'), btoa('Hel'))).toMatch(/damaged at “attachments.0.base64”/);

  const { project } = await createProject(home, { name: 'Weblog', identifier: 'WEB' });
  const theirs = await createProject({ ...home, admin: team.member });
  const at = `${W}/import-files/${(await upload(home, json)).id}`;
  const start = (...projects) => admin.call('POST', `${at}/start/`, { projects });
  expect((await start({ source: 'ENG' }, { source: 'WEB' })).body.fields).toEqual({
    'projects.1.identifier': '“Weblog” has the identifier WEB. Choose another.',
  });
  const both = ['ENG', 'WEB'].map((source) => ({ source, project_id: project.id }));
  expect((await start(...both)).body.error).toMatch(/“Engine” goes into that project/);
  expect((await start({ source: 'ENG', project_id: theirs.project.id })).status).toBe(403);
  expect(await admin.get(`${W}/projects/`)).toHaveLength(2);
  expect((await team.member.call('GET', `${at}/`)).status).toBe(404);
  await admin.delete(`${at}/`);
  expect((await files()).filter((name) => !before.includes(name))).toEqual([]);
});

test('an export that was saved again, sorted and as UTF-16, brings its files, and a guest joins as one', async () => {
  const content = JSON.parse(json);
  const [attachment] = issueIn(content, 'WEB-3').attachments;
  content.files.push({ id: attachment.id, base64: attachment.base64 });
  delete attachment.base64;
  const sorted = Object.fromEntries(Object.entries(content).sort(([a], [b]) => a.localeCompare(b)));
  const saved = Buffer.from(`\uFEFF${JSON.stringify(sorted, null, 2)}\r\n`, 'utf16le');
  const home = await emptyWorkspace([[team.member, GUEST]]);
  const { WEB } = await bring(home, saved, [{ source: 'WEB' }]);
  expect(issueIn(await contentOf(home), 'WEB-3').attachments).toMatchObject([
    { base64: btoa('Hello') },
  ]);
  expect(await notesOnPeople(home, WEB)).toEqual([
    [expect.stringContaining('Ben'), expect.stringContaining('as a guest')],
  ]);

  const unversioned = formWith(JSON.stringify({ ...content, slipway_export: undefined }));
  const { body } = await home.admin.call('POST', `${WEB.P}/imports/`, unversioned);
  expect(body.error).toMatch(/looks like an export of Slipway/);
});

test('an attachment too large to go inside its issue follows it in pieces', async () => {
  const from = await emptyWorkspace();
  const { admin, slug } = from;
  const { P } = await createProject(from, { identifier: 'BIG' });
  const bytes = randomBytes(21 * 2 ** 20);
  await attach(admin, slug, await admin.post(`${P}/issues/`, { name: 'Film' }), 'film.bin', bytes);
  const home = await emptyWorkspace();
  const { BIG } = await bring(home, await jsonOf(from));
  expect(BIG.report.attachments).toMatchObject({ imported: 1 });
  const { files } = await contentOf(home);
  const back = Buffer.concat(files.map(({ base64 }) => Buffer.from(base64, 'base64')));
  expect(back.equals(bytes)).toBe(true);
});
