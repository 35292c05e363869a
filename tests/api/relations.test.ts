import { Activity, GUEST, IssueRelation, RELATION_TYPES } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { emptyTrash } from '../../api/src/features/upkeep/empty-trash';
import { FeedClient } from '../support/feed-client';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function setUp() {
  const team = await createTeam(server);
  const { admin, W, workspace } = team;
  const at = (issue) => `${W}/projects/${issue.project_id}/issues/${issue.id}`;
  const create = (name, P = team.P) => admin.post(`${P}/issues/`, { name });
  return {
    ...team,
    at,
    create,
    a: await create('A'),
    b: await create('B'),
    relate: (issue, relation_type, others, by = admin) =>
      by.call('POST', `${at(issue)}/issue-relation/`, {
        relation_type,
        issues: others.map(({ id }) => id),
      }),
    async seenFrom(issue, by = admin) {
      const groups = Object.entries(await by.get(`${at(issue)}/issue-relation/`));
      return groups.flatMap(([type, issues]) => issues.map(({ name }) => `${type} ${name}`));
    },
    stored: (entity = IssueRelation, where = {}) =>
      server.services.tables.list(entity, workspace.id, { where }),
  };
}

test('each type is one row, which the other end sees as its opposite and can remove', async () => {
  const { admin, a, b, at, relate, seenFrom, stored } = await setUp();
  for (const [type, { opposite }] of Object.entries(RELATION_TYPES)) {
    expect((await relate(a, type, [b])).body).toMatchObject([{ id: b.id, relation_type: type }]);
    await relate(b, opposite, [a]);
    expect([await seenFrom(a), await seenFrom(b)]).toEqual([[`${type} B`], [`${opposite} A`]]);
    expect(await stored()).toHaveLength(1);
    await admin.post(`${at(b)}/remove-relation/`, { relation_type: opposite, related_issue: a.id });
    expect(await stored()).toEqual([]);
  }
});

test('a relation to itself or against a standing one is refused whole, with the cause', async () => {
  const { admin, a, b, at, create, relate, seenFrom } = await setUp();
  expect((await relate(a, 'relates_to', [b, a])).body.error).toBe(
    'An issue cannot be related to itself.',
  );
  await relate(a, 'blocking', [b]);
  expect(await relate(a, 'blocked_by', [await create('C'), b])).toMatchObject({
    status: 409,
    body: { error: 'ENG-1 already blocks ENG-2, so it cannot also be the other way round.' },
  });
  const wrongWay = `${at(a)}/issue-relation/?relation_type=blocked_by&related_issue=${b.id}`;
  expect((await admin.call('DELETE', wrongWay)).status).toBe(404);
  expect(await seenFrom(a)).toEqual(['blocking B']);
});

test('a relation into a private project is in no answer, set or frame of someone outside it', async () => {
  const team = await setUp();
  const { member, slug, W, a, create, relate, seenFrom } = team;
  const secret = await create('Secret', (await createProject(team, { network: 0 })).P);
  const feed = await FeedClient.subscribed(member, slug);
  await relate(a, 'blocked_by', [secret]);
  await relate(a, 'blocking', [await create('Visible')]);
  await feed.hearOf((await create('Last')).id);

  expect(await seenFrom(a)).toEqual(['blocked_by Secret', 'blocking Visible']);
  expect(await seenFrom(a, member)).toEqual(['blocking Visible']);
  expect((await member.get(`${W}/sets/relations/`)).rows.issue_relation).toHaveLength(1);
  expect(feed.changes.filter(({ entity }) => entity === 'issue_relation')).toHaveLength(1);
  expect((await relate(a, 'duplicate', [secret], member)).status).toBe(404);

  const guestOnly = await createProject(team, {}, [[member, GUEST]]);
  const readOnly = await create('Read only', guestOnly.P);
  expect((await relate(a, 'duplicate', [readOnly], member)).status).toBe(403);
});

test('relations follow issues to another project, and its readers', async () => {
  const size = 3;
  const team = await setUp();
  const { admin, member, slug, a, create, relate, seenFrom, stored } = team;
  const { project } = await createProject(team, { network: 0 });
  const others = await Promise.all(Array.from({ length: 2 * size }, () => create('Moved')));
  await relate(a, 'blocking', others.slice(0, size));
  await relate(a, 'start_after', others.slice(size));
  const entries = await stored(Activity, { field: 'relation' });
  const [mover, watcher] = [
    await FeedClient.subscribed(admin, slug),
    await FeedClient.subscribed(member, slug),
  ];
  const ids = others.map(({ id }) => id);
  await mover.push(mover.number('issue.transfer', { ids, project_id: project.id }));

  expect(await seenFrom(a)).toHaveLength(2 * size);
  expect(await seenFrom(a, member)).toEqual([]);
  await watcher.hearOf((await create('Last')).id);
  const heard = watcher.changes.filter(({ entity }) => entity === 'issue_relation');
  expect(heard.map(({ op }) => op)).toEqual(Array(2 * size).fill('remove'));
  expect(await stored(Activity, { field: 'relation' })).toHaveLength(entries.length);
});

test('relations hide with a deleted issue, come back with it, and go when it is purged', async () => {
  const { admin, slug, a, b, at, relate, seenFrom, stored } = await setUp();
  await relate(a, 'blocked_by', [b]);
  await admin.delete(`${at(b)}/`);
  expect(await seenFrom(a)).toEqual([]);
  const feed = await FeedClient.subscribed(admin, slug);
  await feed.push(feed.number('issue.restore', { id: b.id }));
  expect(await seenFrom(a)).toEqual(['blocked_by B']);

  await admin.delete(`${at(b)}/`);
  await emptyTrash(server.services, '2999-01-01T00:00:00.000Z');
  expect(await stored()).toEqual([]);
  expect(await stored(Activity, { issue_id: a.id, field: 'relation' })).toMatchObject([
    { verb: 'created', new_value: 'blocked_by', new_identifier: b.id },
  ]);
});

test('relations in both directions go with a deleted project', async () => {
  const team = await setUp();
  const { admin, a, b, create, relate, stored } = team;
  const { P } = await createProject(team);
  const far = await create('Far', P);
  await relate(a, 'blocking', [far, b]);
  await relate(b, 'blocked_by', [far]);
  await admin.delete(`${P}/`);
  await expect.poll(stored).toMatchObject([{ issue_id: a.id, related_issue_id: b.id }]);
});

test('a loop of dependencies is refused by naming it, also when it is made at once', async () => {
  const { admin, a, b, at, create, relate, stored } = await setUp();
  const [c, d] = [await create('C'), await create('D')];
  await relate(a, 'blocking', [b]);
  await relate(c, 'start_after', [b]);
  expect(await relate(c, 'finish_before', [d, a])).toMatchObject({
    status: 409,
    body: {
      error:
        'That would make a loop: ENG-3 finishes before ENG-1, which blocks ENG-2, which starts before ENG-3.',
    },
  });
  expect(await stored()).toHaveLength(2);
  expect((await relate(c, 'relates_to', [a])).status).toBe(201);

  // It could come back from the trash.
  await admin.delete(`${at(b)}/`);
  expect((await relate(c, 'blocking', [a])).body.error).toContain('which blocks a deleted issue');

  const both = await Promise.all([relate(c, 'blocking', [d]), relate(d, 'start_before', [a])]);
  expect(both.map(({ status }) => status).toSorted()).toEqual([201, 409]);
});

test('a refusal tells nothing of a chain through a project that the user cannot read', async () => {
  const { admin, member, W, a, b, create, relate } = await setUp();
  const secret = await admin.post(`${W}/projects/`, { name: 'S', identifier: 'S', network: 0 });
  const hidden = await create('Hidden', `${W}/projects/${secret.id}`);
  await relate(a, 'blocking', [hidden]);
  await relate(hidden, 'blocking', [b]);
  expect((await relate(b, 'blocking', [a])).body.error).toContain('which blocks S-1');
  expect((await relate(b, 'blocking', [a], member)).status).toBe(201);
});
