import { expect, test } from 'vitest';
import { PASSWORD, Person } from '../support/person';
import { RealSlipway } from '../support/real-slipway';

test('reset-password lets an admin back in, while the server runs and while it does not', async () => {
  const slipway = await (await RealSlipway.create()).start();
  const admin = await Person.signUp(slipway);
  const { email } = admin;
  const reset = async () => /is (\w{24})$/m.exec(await slipway.run('reset-password', email))[1];
  const signIn = async (password) =>
    (await new Person(slipway).call('POST', '/api/instances/admins/sign-in/', { email, password }))
      .status;

  const password = await reset();
  expect([await signIn(PASSWORD), await signIn(password)]).toEqual([401, 200]);
  await expect.poll(async () => (await admin.call('GET', '/api/users/me/')).status).toBe(401);

  await slipway.process.stop();
  const next = await reset();
  await slipway.start();
  expect(await signIn(next)).toBe(200);
  await expect(slipway.run('reset-password', 'no@example.com')).rejects.toThrow('No account has');
});
