import { stat } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../api/src/core/database/embedded/embedded-mongo';
import { peek, synced, titles } from '../e2e/issue-steps';
import { expectPage, useBrowser } from '../support/browser';
import { MailServer } from '../support/mail-server';
import { RealSlipway } from '../support/real-slipway';
import { createTeam } from '../support/team';
import { Engines } from './engines';

const engines = await Engines.use();
const open = useBrowser();

test('behind nginx with TLS, on an odd port and under /tracker/, the app, sockets, files and mailed links work', async () => {
  const [port, inner] = [await freePort(), await freePort()];
  const PUBLIC_URL = `https://localhost:${port}/tracker`;
  const smtp = new MailServer();
  onTestFinished(() => smtp.stop());
  const slipway = await RealSlipway.create();
  const settings = {
    PORT: String(inner),
    PUBLIC_URL,
    TRUST_PROXY: 'true',
    SMTP_URL: await smtp.start(),
  };
  await slipway.spawn(settings).ready;
  await engines.nginx(port, [inner], { hasTls: true });
  const { admin, member, W, P, path } = await createTeam({
    url: `http://127.0.0.1:${inner}/tracker`,
  });
  const issue = await admin.post(`${P}/issues/`, { name: 'Behind the proxy' });

  const through = { baseURL: PUBLIC_URL, ignoreHTTPSErrors: true };
  const page = await open(member, `${path}/issues?peek=${issue.id}`, through);
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  page.on('websocket', (socket) => addresses.push(socket.url().replace('wss', 'https')));
  await page.reload();
  await peek(page).getByLabel('Issue description').fill('Typed over TLS');
  await admin.post(`${P}/issues/`, { name: 'Heard live' });
  await expectPage(titles(page).filter({ hasText: 'Heard live' })).toBeVisible();
  await expect
    .poll(() => admin.get(`${P}/issues/${issue.id}/`))
    .toMatchObject({ description_html: '<p>Typed over TLS</p>' });

  const choosing = page.waitForEvent('filechooser');
  await peek(page).getByRole('button', { name: 'Attach', exact: true }).click();
  // More than nginx takes by default.
  await (
    await choosing
  ).setFiles({ name: 'big.bin', mimeType: '', buffer: Buffer.alloc(3_000_000, 7) });
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download big.bin' }).click();
  const download = await downloading;
  expect((await stat(await download.path())).size).toBe(3_000_000);
  await synced(page);
  const strays = [...addresses, download.url()].filter((url) => !url.startsWith(`${PUBLIC_URL}/`));
  expect(strays).toEqual([]);
  expect(addresses).toContainEqual(expect.stringMatching(/socket\.io.*transport=websocket/));

  const email = 'new@example.com';
  await admin.post(`${W}/invitations/`, { emails: [{ email }] });
  await expect.poll(() => smtp.to({ email })).toHaveLength(1);
  const [link] = /https?:\S+/.exec(smtp.to({ email })[0].text);
  expect(link).toMatch(`${PUBLIC_URL}/`);
  await page.context().clearCookies();
  await page.goto(link);
  await expectPage(page.getByRole('heading', { name: 'Join Test team' })).toBeVisible();
});
