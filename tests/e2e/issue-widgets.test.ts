import { expect, test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { expectAccessible } from './expect-accessible';
import { addIssues, pick, synced } from './issue-steps';

const server = useServer();
const open = useBrowser();

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200"><circle cx="160" cy="100" r="80" fill="teal"/></svg>';

const section = (page, name) => page.getByRole('region', { name, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const linksIn = (page, name) => section(page, name).getByRole('link');

async function add(page, kind, item) {
  await button(page.getByRole('group', { name: 'Add to this issue' }), kind).click();
  if (item) await page.getByRole('menuitem', { name: item }).click();
}

/** Hands a file to the page as a paste or a drop would. */
function deliver(target, how, name, type, content) {
  return target.evaluate(
    (element, given) => {
      const data = new DataTransfer();
      data.items.add(new File([given.content], given.name, { type: given.type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const Kind = given.how === 'paste' ? ClipboardEvent : DragEvent;
      element.dispatchEvent(new Kind(given.how, options));
    },
    { how, name, type, content },
  );
}

test('sub-issues, relations and links made offline reach a colleague, and can be undone', async () => {
  const team = await createTeam(server);
  const { admin, member, P, path } = team;
  const [issue, existing] = await addIssues(team, 'Ship checkout', 'Café menu', 'Autumn launch');
  await addIssues(team, { name: 'Pick a font', parent_id: existing.id });
  const other = await createProject(team, { identifier: 'OPS' }, [[member, 15]]);
  await admin.post(`${other.P}/issues/`, { name: 'Open the firewall' });
  const address = `${path}/issues/${issue.id}`;
  const [page, colleague] = await Promise.all([open(admin, address), open(member, address)]);

  await add(page, 'Relation', 'Blocked by');
  await pick(page, 'OPS-1');
  await expectPage(colleague.getByRole('list', { name: 'Blocked by' })).toContainText('firewall');
  await synced(page);

  await page.context().setOffline(true);
  await add(page, 'Sub-issue', 'Create new');
  await expectPage(page.getByLabel('New sub-issue title')).toBeFocused();
  await page.keyboard.type('Write tests\n');
  await page.keyboard.press('Escape');
  await add(page, 'Sub-issue', 'Add existing');
  await page.getByRole('combobox').fill('cafe');
  await page.getByRole('option', { name: 'Café menu' }).click();
  await button(section(page, 'Sub-issues'), 'State: Backlog').first().click();
  await pick(page, 'Done');
  await button(page, 'Sub-issues of ENG-2').click();
  await expectPage(linksIn(page, 'Sub-issues')).toHaveText([/Café/, /Pick a font/, /Write tests/]);

  await button(page, 'Parent: None').click();
  await expectPage(page.getByRole('option', { name: 'Pick a font' })).toBeDisabled();
  await pick(page, 'Autumn');

  await page.keyboard.press('ControlOrMeta+k');
  await pick(page, 'Add link');
  await page.getByLabel('Address').fill('javascript:alert(1)');
  await page.keyboard.press('Enter');
  await expectPage(page.getByRole('alert')).toContainText('must be an http or https address');
  await page.getByLabel('Address').fill('example.com/spec');
  await page.keyboard.press('Enter');
  await button(page, 'Edit the link').click();
  await page.getByLabel('Title (optional)').fill('Payment spec');
  await page.keyboard.press('Enter');
  await page.context().setOffline(false);

  await expectPage(linksIn(colleague, 'Links')).toHaveText('Payment spec example.com');
  await expectPage(linksIn(colleague, 'Links')).toHaveAttribute('href', 'https://example.com/spec');
  await expectPage(button(colleague, 'Sub-issues 1 of 2')).toBeVisible();
  expect((await admin.get(`${P}/issues/${issue.id}/`)).parent_id).not.toBeNull();

  for (const [action, name, count] of [
    ['Delete the link', 'Links', 1],
    ['Remove the relation to OPS-1', 'Relations', 1],
    ['Detach ENG-5', 'Sub-issues', 2],
  ]) {
    await button(page, action).click();
    await expectPage(linksIn(colleague, name)).toHaveCount(count - 1);
    await page.keyboard.press('ControlOrMeta+z');
    await expectPage(linksIn(colleague, name)).toHaveCount(count);
  }
  await add(page, 'Relation', 'Blocking');
  await page.getByRole('combobox').fill('firewall');
  await expectPage(page.getByRole('option')).toContainText('Related the other way');
  await page.keyboard.press('Escape');
  await expectAccessible(page, section(page, 'Links'));
});

test('files are chosen, pasted, dropped, cancelled and previewed, and a guest only reads them', async () => {
  const team = await createTeam(server);
  const [issue] = await addIssues(team, 'Crash on start');
  const address = `${team.path}/issues/${issue.id}`;
  const [page, guest] = await Promise.all([open(team.admin, address), open(team.guest, address)]);
  const files = section(guest, 'Attachments').getByRole('listitem');
  const title = page.getByRole('textbox', { name: 'Issue title' });

  const choosing = page.waitForEvent('filechooser');
  await add(page, 'Attach');
  const report = { name: '报告.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') };
  await (await choosing).setFiles(report);
  await expectPage(files).toHaveCount(1);
  await deliver(title, 'paste', 'dot.svg', 'image/svg+xml', SVG);
  await expectPage(files).toHaveCount(2);

  // A request that is never passed on stands for a slow line.
  await page.route('**/uploads/**', () => undefined);
  const sending = page.waitForRequest('**/uploads/**');
  await deliver(title, 'drop', 'slow.txt', 'text/plain', 'Never arrives');
  await sending;
  await expectPage(page.getByRole('progressbar', { name: 'Uploading slow.txt' })).toBeVisible();
  const aborted = page.waitForEvent('requestfailed', (call) => call.url().includes('/uploads/'));
  await button(page, 'Cancel slow.txt').click();
  await aborted;
  await page.unrouteAll();

  await page.context().setOffline(true);
  await deliver(title, 'drop', 'page.html', 'text/html', '<h1>Café</h1>');
  await expectPage(section(page, 'Attachments')).toContainText('You are offline.');
  await page.context().setOffline(false);
  const marking = page.waitForResponse((answer) => answer.request().method() === 'PATCH');
  await button(page, 'Try page.html again').click();
  await (await marking).finished();
  await expectPage(files).toContainText(['报告.pdf', 'dot.svg', 'page.html']);
  await expectPage(page.getByRole('list', { name: 'Uploads' })).toBeHidden();
  await synced(page);
  await button(page, 'Delete dot.svg').click();
  await expectPage(files).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(files).toHaveCount(3);

  await expectPage(
    guest.getByRole('button', { name: /^(Delete|Attach$|Attach files)/ }),
  ).toHaveCount(0);
  const downloading = guest.waitForEvent('download');
  await guest.getByRole('link', { name: 'Download 报告.pdf' }).click();
  expect((await downloading).suggestedFilename()).toBe('报告.pdf');
  await guest.getByRole('button', { name: /^dot\.svg/ }).click();
  await expectPage(guest.getByRole('img', { name: 'dot.svg' })).toHaveJSProperty(
    'naturalWidth',
    320,
  );
  await guest.keyboard.press('ArrowRight');
  await expectAccessible(guest, guest.getByRole('dialog').getByText('<h1>Café</h1>'));

  await page.keyboard.press('ControlOrMeta+z');
  await expectPage(guest.getByRole('dialog')).toBeHidden();
  await expectPage(files).toContainText(['报告.pdf', 'dot.svg']);
  await expectAccessible(page, section(page, 'Attachments'));
});
