import { PRIVATE_PAGE } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();

async function setUp() {
  const team = await createTeam(server);
  const { admin, member, W, P, project } = team;
  const F = `${W}/user-favorites`;
  const urls = { project: `${P}/` };
  await member.post(`${W}/user-favorite-projects/`, { project: project.id });
  for (const kind of ['cycle', 'module', 'view', 'page']) {
    const { id } = await admin.post(`${P}/${kind}s/`, { name: kind });
    urls[kind] = `${P}/${kind}s/${id}/`;
    if (kind === 'page') await member.post(`${P}/favorite-pages/${id}/`);
    else await member.post(`${P}/user-favorite-${kind}s/`, { [kind]: id });
  }
  const names = async (path = '') => (await member.get(`${F}/${path}`)).map(({ name }) => name);
  return { ...team, F, urls, names };
}

test('every kind can be a favourite, which its answers say to its user alone', async () => {
  const { admin, member, P, F, urls, names } = await setUp();
  expect([await names(), await admin.get(`${F}/`)]).toEqual([
    ['Engine', 'cycle', 'module', 'view', 'page'],
    [],
  ]);
  for (const url of Object.values(urls)) {
    const [mine, theirs] = [await member.get(url), await admin.get(url)];
    expect([url, mine.is_favorite, theirs.is_favorite]).toEqual([url, true, false]);
    expect((await admin.call('PATCH', url, theirs)).status).toBe(200);
  }
  const { anchor } = await admin.post(`${urls.view}publish/`);
  expect(await member.get(`${P}/views/`)).toMatchObject([{ is_favorite: true, anchor }]);
});

test('archiving takes a favourite away, and one that is hidden or deleted waits unseen', async () => {
  const { admin, urls, names } = await setUp();
  await admin.post(`${urls.module}archive/`);
  await admin.delete(`${urls.module}archive/`);
  await admin.patch(urls.page, { access: PRIVATE_PAGE, name: 'Secret' });
  await admin.delete(urls.view);
  expect(await names()).toEqual(['Engine', 'cycle']);
  await admin.patch(urls.page, { access: 0, name: 'Plan' });
  expect(await names()).toEqual(['Engine', 'cycle', 'Plan']);
});

test('a folder holds favourites but no folder, and gives them back when it goes', async () => {
  const { admin, member, F, names } = await setUp();
  const folderOf = (by, name) => by.post(`${F}/`, { entity_type: 'folder', name });
  const [folder, other, theirs] = [
    await folderOf(member, 'Now'),
    await folderOf(member, 'Later'),
    await folderOf(admin, 'Ada’s'),
  ];
  const [first, second] = await member.get(`${F}/`);
  await member.patch(`${F}/${first.id}/`, { parent: folder.id });
  await member.patch(`${F}/${second.id}/`, { parent: folder.id, sequence: first.sequence - 1 });
  expect([
    await names(`${folder.id}/group/`),
    (await names()).length,
    (await names('?all=true')).length,
  ]).toEqual([['cycle', 'Engine'], 5, 7]);

  for (const [{ id }, parent] of [
    [other, folder.id],
    [first, theirs.id],
    [first, second.id],
  ]) {
    expect((await member.call('PATCH', `${F}/${id}/`, { parent })).status).toBe(400);
  }
  await member.delete(`${F}/${folder.id}/`);
  expect(await names()).toEqual(['cycle', 'Engine', 'module', 'view', 'page', 'Later']);
});
