import { newId } from '@slipway/shared-types';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { useInstance } from '../support/instance';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';

const instance = useInstance({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });
const { server, configure, mailed } = instance;

const ME = '/api/users/me/';
const NEW = 'another long password';
const ADMINS = '/api/instances/admins';

const address = () => `${newId().slice(0, 8)}@example.com`;
const numberOf = async (path, body, person = new Person(server), headers = {}) =>
  (await person.call('POST', path, body, headers)).body.error_code;
const statusOf = async (person, path = ME) => (await person.call('GET', path)).status;
const wait = (minutes) => (server.time = new Date(Date.now() + minutes * 60_000).toISOString());

async function codeFor(email) {
  await new Person(server).post('/auth/magic-generate/', { email });
  return mailed({ email }, /\d{8}/);
}

async function signedIn({ email }, password = PASSWORD) {
  const person = new Person(server);
  await person.fetchCsrfToken();
  await person.post('/auth/sign-in/', { email, password });
  return person;
}

test.each([
  ['/auth/email-check/', { email: '' }, 5010],
  ['/auth/magic-generate/', { email: 'nobody' }, 5005],
  ['/auth/sign-in/', { email: 'a@example.com' }, 5070],
  ['/auth/sign-in/', { email: 'nobody', password: 'x' }, 5075],
  ['/auth/magic-sign-up/', { email: 'nobody', code: '1' }, 5050],
  ['/auth/magic-sign-up/', { email: 'a@example.com' }, 5055],
  ['/auth/magic-sign-in/', { email: 'nobody', code: '1' }, 5080],
  ['/auth/magic-sign-in/', { code: '1' }, 5085],
  ['/auth/magic-sign-in/', { email: 'a@example.com', code: '1' }, 5060],
  ['/auth/forgot-password/', { email: 'a@example.com' }, 5060],
  ['/auth/reset-password/', { token: 'made.up' }, 5138],
  ['/auth/reset-password/', { token: 'made.up', password: NEW }, 5125],
  ['/auth/second-factor/', { code: '123456' }, 5210],
  [`${ADMINS}/sign-up/`, { email: 'a@example.com' }, 5155],
  [`${ADMINS}/sign-up/`, { email: 'a@example.com', password: NEW, first_name: 'A' }, 5150],
  [`${ADMINS}/sign-in/`, {}, 5170],
  [`${ADMINS}/sign-in/`, { email: 'nobody', password: NEW }, 5160],
  [`${ADMINS}/sign-in/`, { email: 'a@example.com', password: NEW }, 5175],
])('%s with %j is refused with %i', async (path, body, number) => {
  expect(await numberOf(path, body)).toBe(number);
});

test.each([
  ['up', [5092, 5097, 5102]],
  ['in', [5090, 5095, 5100]],
])(
  'a code to sign %s works once, for ten minutes and five attempts',
  async (way, [wrong, expired, spent]) => {
    const email = way === 'up' ? address() : (await Person.signUp(server)).email;
    const tryCode = (code) => numberOf(`/auth/magic-sign-${way}/`, { email, code });
    const guessed = await codeFor(email);
    expect(await Promise.all([1, 2, 3, 4, 5].map((n) => tryCode(String(n))))).toEqual(
      Array(5).fill(wrong),
    );
    expect(await tryCode(guessed)).toBe(spent);
    const old = await codeFor(email);
    wait(11);
    expect(await tryCode(old)).toBe(expired);

    const code = await codeFor(email);
    const person = new Person(server);
    await person.post(`/auth/magic-sign-${way}/`, {
      email,
      code: ` ${code.slice(0, 4)} ${code.slice(4)}`,
    });
    expect(await person.get(ME)).toMatchObject({ email, is_email_verified: true });
    expect(await numberOf('/auth/magic-sign-in/', { email, code })).toBe(5095);
  },
);

test('the owner of an address takes over an account that someone else made with it', async () => {
  const squatter = await Person.signUp(server);
  const { email } = squatter;
  const owner = new Person(server);
  await owner.post('/auth/magic-sign-in/', { email, code: await codeFor(email) });
  expect(await statusOf(squatter)).toBe(401);
  expect([await squatter.get('/auth/status/'), await owner.get('/auth/status/')]).toEqual([
    { is_signed_in: false },
    { is_signed_in: true },
  ]);
  expect(await numberOf('/auth/sign-in/', { email, password: PASSWORD })).toBe(5065);
  expect(await owner.post('/auth/email-check/', { email })).toEqual({
    existing: true,
    status: 'MAGIC_CODE',
  });

  await owner.fetchCsrfToken();
  expect(await numberOf('/auth/set-password/', { password: 'short' }, owner)).toBe(5020);
  await owner.post('/auth/set-password/', { password: NEW });
  expect(await numberOf('/auth/set-password/', { password: NEW }, owner)).toBe(5145);
  await new Person(server).post('/auth/magic-sign-in/', { email, code: await codeFor(email) });
  expect(await statusOf(await signedIn({ email }, NEW))).toBe(200);
});

test('a reset link works once and for an hour, and ends every sign-in', async () => {
  const person = await Person.signUp(server);
  async function token() {
    await new Person(server).post('/auth/forgot-password/', { email: person.email });
    return mailed(person, /(?<=reset-password\?token=)\S+/);
  }
  const late = await token();
  wait(61);
  expect(await numberOf('/auth/reset-password/', { token: late, password: NEW })).toBe(5130);
  const body = { token: await token(), password: NEW };
  await new Person(server).post('/auth/reset-password/', body);
  expect(await numberOf('/auth/reset-password/', body)).toBe(5125);
  expect(await statusOf(person)).toBe(401);
  expect(await statusOf(await signedIn(person, NEW))).toBe(200);
});

test('changing a password, signing a device out and deactivating each reach sockets and tokens at once', async () => {
  const { member, slug, W } = await createTeam(server);
  async function others(password) {
    const device = await signedIn(member, password);
    const script = Person.withToken(
      server,
      (await member.post(`${W}/api-tokens/`, { label: 'CI' })).token,
    );
    return { device, script, feed: await FeedClient.subscribed(device, slug) };
  }
  const change = (old_password, new_password) =>
    numberOf('/auth/change-password/', { old_password, new_password }, member);
  const first = await others(PASSWORD);
  expect([await change('wrong', NEW), await change(PASSWORD, 'short')]).toEqual([5135, 5140]);
  await change(PASSWORD, NEW);
  await first.feed.closed;
  expect(
    await Promise.all([first.device, first.script, member].map((one) => statusOf(one))),
  ).toEqual([401, 401, 200]);

  const second = await others(NEW);
  const devices = await member.get(`${ME}sessions/`);
  expect(devices.map((one) => one.is_current).toSorted()).toEqual([false, true]);
  await member.delete(`${ME}sessions/${devices.find((one) => !one.is_current).id}/`);
  await second.feed.closed;

  const third = await others(NEW);
  await instance.root.patch(`/api/instances/users/${member.id}/`, { is_deactivated: true });
  await third.feed.closed;
  expect(await statusOf(third.script)).toBe(401);
  expect(await numberOf('/auth/sign-in/', { email: member.email, password: NEW })).toBe(5019);
  await instance.root.patch(`/api/instances/users/${member.id}/`, { is_deactivated: false });
  expect(await statusOf(await signedIn(member, NEW), `${W}/`)).toBe(200);
});

test('a second factor is owed by every way in, and none of its codes works twice', async () => {
  const person = await Person.signUp(server);
  const { email } = person;
  const { secret } = await person.post(`${ME}second-factor/`);
  const codeAt = (minutes) =>
    new TOTP({ secret }).generate({ timestamp: Date.parse(wait(minutes)) });
  expect(await numberOf(`${ME}second-factor/confirm/`, { code: 'x' }, person)).toBe(5205);
  const { recovery_codes } = await person.post(`${ME}second-factor/confirm/`, { code: codeAt(0) });
  const stored = await server.services.database.db.collection('users').findOne({ email });
  expect(JSON.stringify(stored)).not.toContain(secret);

  async function enterWith(code, path = '/auth/sign-in/', body = { email, password: PASSWORD }) {
    const device = new Person(server);
    expect(await numberOf(path, body, device)).toBe(5200);
    expect(await statusOf(device)).toBe(401);
    return (await numberOf('/auth/second-factor/', { code }, device)) ?? statusOf(device);
  }
  const code = codeAt(2);
  expect([await enterWith(code), await enterWith(code)]).toEqual([200, 5205]);
  expect([await enterWith(recovery_codes[0]), await enterWith(recovery_codes[0])]).toEqual([
    200, 5205,
  ]);
  expect(await enterWith('0', '/auth/magic-sign-in/', { email, code: await codeFor(email) })).toBe(
    5205,
  );
  await person.succeed('DELETE', `${ME}second-factor/`, { code: recovery_codes[1] });
  expect(await statusOf(await signedIn(person))).toBe(200);
});

test('guesses get 5900 behind a proxy, and claiming other addresses does not help', async () => {
  const { email } = await Person.signUp(server);
  const guess = (from) =>
    numberOf('/auth/sign-in/', { email, password: 'wrong' }, undefined, {
      'X-Forwarded-For': from,
    });
  for (let n = 0; n < 10; n += 1) expect(await guess(`10.0.0.${n}, 192.0.2.1`)).toBe(5065);
  expect(await guess('10.0.0.99, 192.0.2.1')).toBe(5900);
  for (let n = 0; n < 40; n += 1) expect(await guess(`198.51.100.${n}`)).toBe(5065);
  expect(await guess('198.51.100.99')).toBe(5900);
});

test('by invitation only, an address needs its link’s token or a proof', async () => {
  const { admin, W } = await createTeam(server);
  await configure({ SIGN_UP: 'invite' });
  const [byLink, byCode] = [address(), address()];
  const [{ token }] = await admin.post(`${W}/invitations/`, {
    emails: [{ email: byLink }, { email: byCode }],
  });
  expect(await mailed({ email: byLink }, /(?<=token=)\w+/)).toBe(token);
  await mailed({ email: byCode }, /Ada invites you to Test team/);
  const check = (email, invitation_token) =>
    new Person(server).post('/auth/email-check/', { email, invitation_token });
  expect([await check(byLink, token), await check(byCode), await check(address(), token)]).toEqual([
    { existing: false, status: 'CREDENTIAL' },
    { existing: false, status: 'MAGIC_CODE' },
    { existing: false, status: 'CREDENTIAL', needs_invitation: true },
  ]);
  const signUp = (email, invitation_token) =>
    numberOf('/auth/sign-up/', { email, password: NEW, invitation_token });
  expect([
    await signUp(byLink),
    await signUp(address(), token),
    await signUp(byLink, token),
  ]).toEqual([5015, 5015, undefined]);
  expect(
    await (await signedIn({ email: byLink }, NEW)).get(`${ME}workspaces/invitations/`),
  ).toEqual([]);
  expect(await numberOf('/auth/magic-generate/', { email: address() })).toBe(5015);

  const newcomer = new Person(server);
  await newcomer.fetchCsrfToken();
  await newcomer.post('/auth/magic-sign-up/', { email: byCode, code: await codeFor(byCode) });
  const [{ id }] = await newcomer.get(`${ME}workspaces/invitations/`);
  await newcomer.post(`${ME}workspaces/invitations/`, { invitations: [id] });
  expect(await statusOf(newcomer, `${W}/`)).toBe(200);
});

test('the first admin cannot take the address of an account that is there', async () => {
  const { email } = await Person.signUp(server);
  const users = server.services.database.db.collection('users');
  const founder = await users.findOneAndUpdate({ is_founder: true }, { $unset: { is_founder: 1 } });
  const number = await numberOf(`${ADMINS}/sign-up/`, { email, password: NEW, first_name: 'A' });
  await users.updateOne({ _id: founder._id }, { $set: { is_founder: true } });
  expect(number).toBe(5180);
});

test('methods can be switched off, but not all, and an admin’s password still works', async () => {
  const { email } = await Person.signUp(server);
  await configure({ PASSWORD_SIGN_IN: 'off' });
  expect(await numberOf('/auth/sign-in/', { email, password: PASSWORD })).toBe(5018);
  expect(await numberOf(`${ADMINS}/sign-in/`, { email, password: PASSWORD })).toBe(5185);
  expect(
    await numberOf(`${ADMINS}/sign-in/`, { email: instance.root.email, password: PASSWORD }),
  ).toBeUndefined();
  await expect(configure({ CODE_SIGN_IN: 'off' })).rejects.toThrow('no way to sign in');
  await configure({ PASSWORD_SIGN_IN: 'on', CODE_SIGN_IN: 'off' });
  expect(await numberOf('/auth/magic-generate/', { email })).toBe(5016);
  await configure({ SMTP_URL: '' });
  expect(await numberOf('/auth/forgot-password/', { email })).toBe(5025);
});
