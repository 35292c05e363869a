import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@slipway/shared-types';
import { afterAll, expect, test, vi } from 'vitest';
import { licenseCommand } from '../../api/src/cli/license';
import { newSigningKeys, signLicense } from '../../api/src/integrations/billing/license-key';
import { reviewAfter } from '../support/billed-server';
import { scratchFolder } from '../support/scratch-folder';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

async function printedBy(...words) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await licenseCommand.parseAsync(words, { from: 'user' });
    return write.mock.lastCall[0];
  } finally {
    write.mockRestore();
  }
}

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const folder = await scratchFolder();
afterAll(() => rm(folder, { recursive: true }));
const keyFile = join(folder, 'signing.pem');
const [, LICENSE_PUBLIC_KEY] = /KEY=(.+)/.exec(await printedBy('keygen', keyFile));
const server = useServer({ BILLING: 'license', LICENSE_PUBLIC_KEY });

const issue = (slug, plan = 'enterprise') =>
  printedBy(
    ...`issue --workspace ${slug} --plan ${plan} --seats 40 --key`.split(' '),
    keyFile,
    '--until',
    inDays(30).slice(0, 10),
  );

test('an issued key activates, syncs, deactivates and ends, and the audit log until then stays', async () => {
  const { admin, slug, W } = await createTeam(server);
  const PAY = `/api/payments/workspaces/${slug}`;
  const license_key = (await issue(slug)).replaceAll(/.{60}/g, '$&\n');
  const licensed = { product: 'ENTERPRISE', total_seats: 40 };
  expect(await admin.post(`${PAY}/licenses/`, { license_key })).toMatchObject(licensed);
  expect(await admin.post(`${PAY}/license-refresh/`)).toMatchObject(licensed);
  expect((await admin.post(`${PAY}/licenses/deactivate/`)).product).toBe('FREE');
  expect((await admin.get(`${PAY}/flags/`)).values.BULK_OPS).toBe(false);

  await admin.post(`${PAY}/licenses/`, { license_key });
  await reviewAfter(server, 32);
  expect((await admin.get(`${PAY}/flags/`)).values.AUDIT_LOG).toBe(false);
  expect(JSON.stringify(await admin.get(`${W}/audit-log/`))).toContain('Enterprise, 40 seats');
});

test('a key that is cut, changed, foreign, expired or for another workspace is refused with the reason', async () => {
  const { admin, slug } = await createTeam(server);
  const good = (await issue(slug, 'one')).trim();
  const license = { id: newId(), workspace_slug: slug, product: 'PRO', seats: 5 };
  const sign = (key, days) =>
    signLicense({ ...license, issued_at: inDays(-9), expires_at: inDays(days) }, key);
  const own = await readFile(keyFile, 'utf8');
  const reasons = [
    ['hello', 'not a whole licence key'],
    [good.slice(0, -9), 'cut short or changed'],
    [good.replace(/\..+\./, `.${sign(own, 9).split('.')[1]}.`), 'cut short or changed'],
    [sign(newSigningKeys().privateKey, 9), 'not issued for this server'],
    [sign(own, -1), 'expired on'],
    [await issue('elsewhere'), 'for the workspace “elsewhere”'],
  ];
  for (const [license_key, reason] of reasons) {
    const path = `/api/payments/workspaces/${slug}/licenses/`;
    expect((await admin.call('POST', path, { license_key })).body.error).toContain(reason);
  }
  await expect(issue(slug, 'gold')).rejects.toThrow('--plan must be one of');
  await expect(printedBy('keygen', keyFile)).rejects.toThrow('was not written');
});

test('once BILLING is unset, every feature is on again', async () => {
  const { admin, slug, P } = await createTeam(server);
  server.settings.BILLING = '';
  await server.restart();
  await reviewAfter(server, 0);
  const { values } = await admin.get(`/api/payments/workspaces/${slug}/flags/`);
  expect(new Set(Object.values(values))).toEqual(new Set([true]));
  await admin.post(`${P}/default-issue-types/`);
});
