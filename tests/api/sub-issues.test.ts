import { LIMITS } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function setUp() {
  const team = await createTeam(server);
  const { admin, P } = team;
  return {
    ...team,
    create: (fields = {}) => admin.post(`${P}/issues/`, { name: 'Step', ...fields }),
    nest: (parent, children, by = admin) =>
      by.call('POST', `${P}/issues/${parent.id}/sub-issues/`, {
        sub_issue_ids: children.map(({ id }) => id),
      }),
    read: (issue, part = '') => admin.get(`${P}/issues/${issue.id}/${part}`),
  };
}

test('sub-issues are listed by state group, and follow a change of state or parent', async () => {
  const { admin, P, states, create, nest, read } = await setUp();
  const parent = await create();
  const [a, b] = [await create({ state_id: states.started }), await create()];
  expect((await nest(parent, [b, a])).body.sub_issues).toMatchObject([{ id: a.id }, { id: b.id }]);
  await admin.patch(`${P}/issues/${a.id}/`, { state_id: states.completed });
  await admin.patch(`${P}/issues/${b.id}/`, { parent_id: null });
  expect((await read(parent, 'sub-issues/')).state_distribution).toEqual({
    backlog: [],
    unstarted: [],
    started: [],
    completed: [a.id],
    cancelled: [],
  });
  expect((await read(parent)).sub_issues_count).toBe(1);
});

test('when A becomes the parent of B while B becomes the parent of A, one is refused', async () => {
  const { member, create, nest, read } = await setUp();
  const [a, b] = [await create(), await create()];
  const answers = await Promise.all([nest(a, [b]), nest(b, [a], member)]);
  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 400]);
  expect(answers.find(({ status }) => status === 400).body.error).toContain('cannot also be');
  expect([await read(a), await read(b)].filter(({ parent_id }) => parent_id)).toHaveLength(1);
});

test('an issue of another project refuses the whole call', async () => {
  const team = await setUp();
  const { admin, create, nest, read } = team;
  const far = await admin.post(`${(await createProject(team)).P}/issues/`, { name: 'Far' });
  const parent = await create();
  expect((await nest(parent, [await create(), far])).body.error).toContain('of this project');
  expect((await read(parent, 'sub-issues/')).sub_issues).toEqual([]);
});

test('nesting stops at the limit, which counts the levels that come along', async () => {
  const { create, nest } = await setUp();
  let deepest = await create();
  for (let level = 2; level < LIMITS.nesting; level += 1) {
    deepest = await create({ parent_id: deepest.id });
  }
  const branch = await create();
  const leaf = await create({ parent_id: branch.id });
  const tooDeep = { status: 400, body: { error: 'Issues can be nested at most 100 levels deep.' } };
  expect(await nest(deepest, [branch])).toMatchObject(tooDeep);
  expect((await nest(deepest, [leaf])).status).toBe(200);
  expect(await nest(leaf, [branch])).toMatchObject(tooDeep);
});
