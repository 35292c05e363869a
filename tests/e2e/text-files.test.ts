import { test } from 'vitest';
import { expectPage, useBrowser } from '../support/browser';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
const open = useBrowser();

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const UPLOADS = '**/files/?*';

const textOf = (page) => page.getByRole('textbox', { name: 'Page text' });
const statusOf = (page) => page.getByRole('status', { name: 'Document status' });

const paste = (page, name, type) =>
  textOf(page).evaluate(
    (element, file) => {
      const bytes = Uint8Array.from(atob(file.bytes), (character) => character.charCodeAt(0));
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([bytes], file.name, { type: file.type }));
      element.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    { name, type, bytes: PIXEL },
  );

test('an image whose upload fails holds up no other file, outlasts a reload, and then arrives', async () => {
  const { admin, member, W, slug } = await createTeam(server);
  const description_html = '<ul><li><input type="checkbox">Task</li></ul><p>See</p>';
  const { id } = await admin.post(`${W}/pages/`, { name: 'Plan', description_html });
  const ada = await open(admin, `/${slug}/pages/${id}`);
  let imageUpload;
  let failure = { status: 500, json: { code: 'internal', error: 'The disk is full.' } };
  await ada.route(UPLOADS, (route) => {
    const address = route.request().url();
    imageUpload ??= address;
    return address === imageUpload ? route.fulfill(failure) : route.continue();
  });

  await textOf(ada).getByText('See').click();
  await paste(ada, 'chart.png', 'image/png');
  await expectPage(textOf(ada)).toContainText('Waiting to upload. The disk is full.');
  await paste(ada, '报告.pdf', 'application/pdf');
  await expectPage(ada.getByRole('link', { name: 'Download 报告.pdf' })).toBeVisible();
  await expectPage(statusOf(ada)).toHaveText('Saving…');

  failure = { status: 413, json: { code: 'too_large', error: 'It is too large.' } };
  await ada.evaluate(() => dispatchEvent(new Event('online')));
  await expectPage(statusOf(ada)).toHaveText('File not saved');
  await ada.reload();
  await expectPage(textOf(ada)).toContainText('Not uploaded. It is too large.');
  await ada.unroute(UPLOADS);
  await ada.getByRole('button', { name: 'Try again' }).click();
  await expectPage(statusOf(ada)).toHaveText('Saved');

  const ben = await open(member, `/${slug}/pages/${id}`);
  await expectPage(textOf(ben).getByAltText('chart')).toHaveJSProperty('naturalWidth', 1);
  await textOf(ada).getByAltText('chart').click();
  await expectPage(ada.getByRole('group', { name: 'Image' })).toBeVisible();
  await ada.keyboard.press('Tab');
  await expectPage(ada.getByRole('textbox', { name: 'Image description' })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await ada.keyboard.press(key);
  await expectPage(textOf(ben).getByAltText('chart')).toHaveJSProperty('width', 48);
});
