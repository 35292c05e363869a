import { beforeAll, expect, test } from 'vitest';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const TITLES = [
  'The export crashes when a title has an emoji',
  'Add a dark theme to the settings',
  'NullPointerException in TokenCache.refreshAll',
  '修复登录页面的错误',
  'The search is slow when a project is large',
];

const server = useServer();
let team, issues;
beforeAll(async () => {
  team = await createTeam(server);
  const description_html = '<p>Steps, versions and a long log that nobody would type again.</p>';
  const given = { description_html, state_id: team.states.completed };
  issues = await Promise.all(
    TITLES.map((name) => team.admin.post(`${team.P}/issues/`, { name, ...given })),
  );
});

const ask = (person, title, more) =>
  person.call('POST', '/api/v1/dupes/issues/', {
    workspace_slug: team.slug,
    project_id: team.project.id,
    title,
    ...more,
  });
const namesOf = ({ body }) => body.dupes.map(({ name }) => name);

test.each([
  ['Exports crash when the titles have an emoji', 0],
  ['Null pointer in the token cache on refresh', 2],
  ['登录页面的错误', 3],
])('“%s” is most like a closed issue in other words', async (title, index) => {
  expect(namesOf(await ask(team.guest, title))[0]).toBe(TITLES[index]);
});

test('the same title is likely, while a few common words are not, and an issue is not its own duplicate', async () => {
  const likely = async (...given) =>
    (await ask(team.member, ...given)).body.dupes.filter((one) => one.likely);
  expect(await likely(TITLES[0])).toMatchObject([{ id: issues[0].id }]);
  expect(await likely('The invoice is wrong when a customer has a discount')).toEqual([]);
  expect(await likely(TITLES[0], { issue_id: issues[0].id })).toEqual([]);
});

test('a long log full of numbers does not hide an issue with a like title', async () => {
  const log = Array.from({ length: 100 }, (_, at) => `x${at} `.repeat(4)).join('');
  const answer = await ask(team.member, 'Dark theme', { description_html: `<p>${log}</p>` });
  expect(namesOf(answer)).toEqual([TITLES[1]]);
});

test('nothing comes from a project that the asker cannot read', async () => {
  const hidden = await createProject(team, { network: 0 });
  await team.admin.post(`${hidden.P}/issues/`, { name: 'Secret merger plans' });
  expect(namesOf(await ask(team.member, 'Secret merger plans'))).toEqual([]);
  expect(
    (await ask(team.member, 'Secret merger plans', { project_id: hidden.project.id })).status,
  ).toBe(404);
});
