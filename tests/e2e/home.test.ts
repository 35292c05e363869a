import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';

const server = useServer();
const open = useBrowser();

test('home follows a colleague’s changes, and favourites go into a folder by drag', async () => {
  const { admin, member, path, W, P } = await createTeam(server);
  const page = await admin.post(`${P}/pages/`, { name: 'Handbook' });
  await member.post(`${P}/favorite-pages/${page.id}/`);
  const ben = await open(member, `${path}/issues`);
  const button = (name) => ben.getByRole('button', { name, exact: true });
  const widget = (name) => ben.getByRole('region', { name, exact: true });

  await button('Add project to favourites').click();
  await button('New folder').click();
  await ben.keyboard.type('Daily\n');
  const favorites = ben.getByRole('list', { name: 'Favourites' });
  await favorites.getByRole('link', { name: 'Handbook' }).dragTo(button('Daily'));
  await expectPage(ben.getByRole('list', { name: 'Daily' })).toHaveText('Handbook');
  await button('Arrange Engine').click();
  await ben.getByRole('menuitem', { name: 'Move down' }).click();
  await expect
    .poll(async () => (await member.get(`${W}/user-favorites/`)).map(({ name }) => name))
    .toEqual(['Daily', 'Engine']);
  await button('Arrange Handbook').click();
  await ben.getByRole('menuitem', { name: 'Take out of the folder' }).click();
  await expectPage(favorites.getByRole('link', { name: 'Handbook' })).toBeFocused();

  await ben.getByRole('link', { name: 'Home' }).click();
  await expectPage(widget('Overdue')).toContainText('Nothing of yours is overdue.');
  const fields = { assignee_ids: [member.id], priority: 'urgent', target_date: '2020-01-01' };
  await admin.post(`${P}/issues/`, { name: 'Bail out the bilge', ...fields });
  await admin.post(`${P}/issues/`, { name: 'Someone else’s', assignee_ids: [admin.id] });
  await expectPage(widget('Overdue')).toContainText('Bail out the bilge');
  await expectPage(widget('Collaborators').getByRole('link')).toHaveText([/Ada 1 open/]);
  await expectAccessible(ben, widget('Recent activity').getByText('created'));

  await widget('Assigned to you').getByRole('button', { name: 'Which issues' }).click();
  await ben.getByRole('option', { name: 'Upcoming' }).click();
  await expectPage(widget('Assigned to you')).toContainText('No such issue is assigned to you.');
  await button('Hide “Overdue”').click();
  await expectPage(widget('Overdue')).toHaveCount(0);
  await ben.getByRole('link', { name: 'Urgent 1' }).click();
  await expectPage(ben.locator('[data-issue-id]')).toHaveText([/Bail out the bilge/]);
});
