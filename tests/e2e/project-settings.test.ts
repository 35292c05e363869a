import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const open = useBrowser();

const rowOf = (page, name) => page.getByRole('listitem', { name, exact: true });

async function choose(page, state, action) {
  await page.getByRole('button', { name: `Actions for ${state}` }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function fillAndEnter(page, name, text) {
  await page.getByRole('textbox', { name }).fill(text);
  await page.keyboard.press('Enter');
}

test('a state is added, renamed, reordered and made the default, while a member watches', async () => {
  const { admin, member, guest, P, path } = await createTeam(server);
  const address = `${path}/settings/states`;
  const [page, watcher] = [await open(admin, address), await open(member, address)];
  const watched = watcher
    .getByRole('group', { name: 'Started', exact: true })
    .getByRole('listitem');

  await page.getByRole('button', { name: 'Add a state to Started' }).click();
  await fillAndEnter(page, 'Name of the new state', 'Review');
  await fillAndEnter(page, 'Name of Review', 'QA');
  await expectPage(watched).toHaveText([/In progress/i, 'QA']);
  await choose(page, 'QA', 'Move up');
  await expectPage(watched).toHaveText(['QA', /In progress/i]);
  await rowOf(page, 'QA')
    .getByTitle('Drag to reorder')
    .dragTo(rowOf(page, /In progress/i));
  await expectPage(watched).toHaveText([/In progress/i, 'QA']);
  await choose(page, 'QA', 'Make default');
  await expectPage(rowOf(watcher, 'QA')).toContainText('Default');

  const defaults = (await admin.get(`${P}/states/`)).filter((state) => state.default);
  expect(defaults).toMatchObject([{ name: 'QA', group: 'started' }]);
  const visitor = await open(guest, `${path}/settings/general`);
  await expectPage(visitor.getByRole('navigation', { name: 'Settings' })).toHaveText('General');
});

test('deleting a state asks where its issues go', async () => {
  const { admin, P, path, states } = await createTeam(server);
  const { id } = await admin.post(`${P}/issues/`, { name: 'Bug', state_id: states.unstarted });
  const page = await open(admin, `${path}/settings/states`);
  await expectPage(rowOf(page, 'Todo')).toContainText('1 issue');
  await choose(page, 'Todo', 'Delete');
  await page.getByRole('combobox', { name: 'Move its issues to' }).click();
  await page.getByRole('option', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Move issues and delete' }).click();

  await expectPage(rowOf(page, 'Todo')).toHaveCount(0);
  await expectPage(rowOf(page, 'Done')).toContainText('1 issue');
  await expect
    .poll(() => admin.get(`${P}/issues/${id}/`))
    .toMatchObject({ state_id: states.completed });
});

test('a label is added, recoloured and renamed; a name that is taken is refused and kept', async () => {
  const { admin, P, path } = await createTeam(server);
  await admin.post(`${P}/issue-labels/`, { name: 'Bug' });
  const page = await open(admin, `${path}/settings/labels`);
  await page.getByRole('button', { name: 'New label' }).click();
  await fillAndEnter(page, 'Name of the new label', 'Bug');
  await expectPage(page.getByRole('alert')).toContainText('already');
  await expectPage(page.getByRole('textbox', { name: 'Name of the new label' })).toHaveValue('Bug');

  await fillAndEnter(page, 'Name of the new label', 'Design');
  await page.getByRole('button', { name: 'Colour of Design' }).click();
  await page.getByRole('button', { name: 'Violet' }).click();
  await expectPage(page.getByRole('button', { name: 'Colour of Design' })).toBeFocused();
  await fillAndEnter(page, 'Name of Design', '<b>设计</b>');
  await expect
    .poll(() => admin.get(`${P}/issue-labels/`))
    .toMatchObject([{ name: 'Bug' }, { name: '<b>设计</b>', color: '#8b5cf6' }]);
});

test('labels are nested and reordered by drag and by menu, and a deletion is undone whole', async () => {
  const { admin, P, path } = await createTeam(server);
  const create = (name) => admin.post(`${P}/issue-labels/`, { name });
  const [area, bug] = [await create('Area'), await create('Bug'), await create('Search')];
  const { id } = await admin.post(`${P}/issues/`, { name: 'Crash', label_ids: [area.id] });
  const page = await open(admin, `${path}/settings/labels`);
  const rows = page.getByRole('list', { name: 'Labels' }).getByRole('listitem');
  const outline = () =>
    rows.evaluateAll((items) => items.map((item) => `${item.ariaLevel} ${item.ariaLabel}`));
  const act = async (name, action) => {
    await page.getByRole('button', { name: `Actions for ${name}` }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await expectPage(rowOf(page, 'Area')).toContainText('1 issue');

  await rowOf(page, 'Search').getByTitle('Drag to reorder').dragTo(rowOf(page, 'Area'));
  await expect.poll(outline).toEqual(['1 Area', '2 Search', '1 Bug']);
  await act('Bug', 'Move inside…');
  await page.getByRole('option', { name: 'Area', exact: true }).click();
  await act('Bug', 'Move up');
  await expect.poll(outline).toEqual(['1 Area', '2 Bug', '2 Search']);

  await act('Area', 'Delete');
  await expect.poll(outline).toEqual(['1 Bug', '1 Search']);
  await expect.poll(() => admin.get(`${P}/issues/${id}/`)).toMatchObject({ label_ids: [] });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => admin.get(`${P}/issues/${id}/`)).toMatchObject({ label_ids: [area.id] });
  expect(await admin.get(`${P}/issue-labels/${bug.id}/`)).toMatchObject({ parent: area.id });
});
