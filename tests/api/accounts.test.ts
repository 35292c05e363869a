import { AUTH_ERROR } from '@slipway/shared-types';
import { describe, expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { PASSWORD, Person } from '../support/person';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

describe('accounts', () => {
  const server = useServer();
  const signUp = (body, headers) =>
    new Person(server).call('POST', '/auth/sign-up/', body, headers);
  const signIn = (email, password) =>
    new Person(server).call('POST', '/auth/sign-in/', { email, password });

  test('the first admin needs a name and a long enough password', async () => {
    const numberOf = async (given) => {
      const body = { email: 'root@example.com', password: PASSWORD, first_name: 'Root', ...given };
      return (await new Person(server).call('POST', '/api/instances/admins/sign-up/', body)).body
        .error_code;
    };
    expect([await numberOf({ first_name: '' }), await numberOf({ password: 'x' })]).toEqual([
      5155, 5165,
    ]);
  });

  test('of several who sign up at once on a new instance, exactly one is its admin', async () => {
    const emails = ['a', 'b', 'c', 'd'].map((name) => `${name}@example.com`);
    const answers = await Promise.all(emails.map((email) => signUp({ email, password: PASSWORD })));
    expect(answers.map((answer) => answer.status)).toEqual([201, 201, 201, 201]);
    expect(answers.filter((answer) => answer.body.is_instance_admin)).toHaveLength(1);
  });

  test('the password is stored as an argon2 hash, and the cookie only as a digest', async () => {
    const person = await Person.signUp(server);
    const { db } = server.services.database;
    expect((await db.collection('users').findOne({ _id: person.id })).password_hash).toMatch(
      /^\$argon2id\$/,
    );
    const stored = JSON.stringify(await db.collection('sign_ins').find().toArray());
    expect(stored).toContain(person.id);
    for (const value of person.cookies.values()) expect(stored).not.toContain(value);
  });

  test.each([
    [{ email: '', password: PASSWORD }, AUTH_ERROR.REQUIRED_EMAIL_PASSWORD_SIGN_UP],
    [{ email: 'nobody', password: PASSWORD }, AUTH_ERROR.INVALID_EMAIL_SIGN_UP],
    [{ email: 'short@example.com', password: 'seven 7' }, AUTH_ERROR.INVALID_PASSWORD],
  ])('signing up with %o is refused with its number', async (body, error_code) => {
    expect(await signUp(body)).toMatchObject({ status: 400, body: { error_code } });
  });

  test('an address is one account whatever its case', async () => {
    const { email } = await Person.signUp(server);
    const again = await signUp({ email: email.toUpperCase(), password: PASSWORD });
    expect(again).toMatchObject({
      status: 409,
      body: { error_code: AUTH_ERROR.USER_ALREADY_EXISTS },
    });
    expect((await signIn(` ${email.toUpperCase()}`, PASSWORD)).status).toBe(200);
  });

  test('a wrong password and an unknown address get the same answer', async () => {
    const { email } = await Person.signUp(server);
    const wrong = await signIn(email, 'not the password');
    expect(wrong).toMatchObject({
      status: 401,
      body: { error_code: AUTH_ERROR.AUTHENTICATION_FAILED_SIGN_IN },
    });
    expect((await signIn('unknown@example.com', PASSWORD)).body).toEqual(wrong.body);
  });

  test('a query operator in place of an address stays input', async () => {
    expect((await signIn({ $ne: null }, PASSWORD)).status).toBe(400);
  });

  test('signing out ends the cookie on the server and closes its sockets', async () => {
    const { admin, slug } = await createTeam(server);
    const feed = await FeedClient.subscribed(admin, slug);
    const copy = admin.cookie;
    await admin.post('/auth/sign-out/');
    expect((await admin.call('GET', '/api/users/me/', undefined, { Cookie: copy })).status).toBe(
      401,
    );
    expect(await feed.closed).toBe('io server disconnect');
  });

  test('a write by cookie needs the CSRF token, and our own origin', async () => {
    const [person, other] = [await Person.signUp(server), await Person.signUp(server)];
    const create = (headers) =>
      person.call('POST', '/api/workspaces/', { name: 'Mine', slug: 'mine' }, headers);
    expect((await create({ 'X-CSRFToken': '' })).status).toBe(403);
    expect((await create(other.headers)).status).toBe(403);
    expect((await create({ Origin: 'https://elsewhere.example' })).status).toBe(403);
    expect((await create({ Origin: server.url })).status).toBe(201);
  });

  test('another site cannot sign a visitor up or in', async () => {
    const body = { email: 'lured@example.com', password: PASSWORD };
    expect((await signUp(body, { Origin: 'https://elsewhere.example' })).status).toBe(403);
    expect((await signUp(body, { Origin: 'null' })).status).toBe(403);
  });

  test('a profile keeps a billing address, and says whether it has one', async () => {
    const person = await Person.signUp(server);
    const PROFILE = '/api/users/me/profile/';
    const read = await person.get(PROFILE);
    expect(read).toMatchObject({ billing_address: '', has_billing_address: false });
    const address = { billing_address: '1 Dock Road', billing_address_country: 'Ireland' };
    expect(await person.patch(PROFILE, { ...read, ...address })).toEqual({
      ...read,
      ...address,
      has_billing_address: true,
      updated_at: expect.toSatisfy((time) => time > read.updated_at),
    });
  });

  test('a theme’s palette and its five colours follow each other', async () => {
    const person = await Person.signUp(server);
    const save = async (theme) => (await person.patch('/api/users/me/profile/', { theme })).theme;
    expect(await save({ text: '#000000' })).toEqual({
      text: '#000000',
      palette: null,
      darkPalette: null,
    });
    const first = await save({
      palette: '#111111,#222222,#333333,#444444,#555555',
      darkPalette: true,
    });
    expect(first).toMatchObject({
      background: '#111111',
      text: '#222222',
      primary: '#333333',
      sidebarBackground: '#444444',
      sidebarText: '#555555',
      darkPalette: true,
    });
    const second = await save({ ...first, text: '#aaaaaa' });
    expect(second.palette).toBe('#111111,#aaaaaa,#333333,#444444,#555555');
    expect(await save({ ...second, palette: first.palette })).toEqual(first);
    await expect(save({ palette: 'red' })).rejects.toThrow('must be five colours');
  });
});

describe('API tokens', () => {
  const server = useServer();

  test('a token works by either header, in its own workspace only, until it is revoked', async () => {
    const { admin, W, slug } = await createTeam(server);
    await admin.post('/api/workspaces/', { name: 'Second', slug: `${slug}-2` });
    const { id, token } = await admin.post(`${W}/api-tokens/`, { label: 'CI' });
    const script = Person.withToken(server, token);
    const bearer = { Authorization: `Bearer ${token}` };

    expect(
      (await script.post(`${W}/projects/`, { name: 'By script', identifier: 'S' })).created_by,
    ).toBe(admin.id);
    expect((await new Person(server).call('GET', `${W}/`, undefined, bearer)).status).toBe(200);
    expect((await script.call('GET', `${W}-2/`)).status).toBe(404);
    expect(await script.get('/api/users/me/workspaces/')).toMatchObject([{ slug }]);
    expect((await script.call('POST', `${W}/api-tokens/`, { label: 'Heir' })).status).toBe(403);
    expect(await admin.get(`${W}/api-tokens/`)).toEqual([expect.not.objectContaining({ token })]);

    const feed = new FeedClient(script, { auth: { token } });
    expect(await feed.subscribe({ workspace: `${slug}-2` })).toMatchObject({
      ok: false,
      code: 'not_found',
    });
    expect(await feed.subscribe({ workspace: slug })).toMatchObject({ ok: true });
    await admin.delete(`${W}/api-tokens/${id}/`);
    expect((await script.call('GET', `${W}/`)).status).toBe(401);
    await feed.closed;
  });

  test('a member sees only their own tokens, and loses them on becoming a guest', async () => {
    const { admin, member, W } = await createTeam(server);
    const admins = await admin.post(`${W}/api-tokens/`, { label: 'Admin’s' });
    const { token } = await member.post(`${W}/api-tokens/`, { label: 'Member’s' });
    expect(await member.get(`${W}/api-tokens/`)).toMatchObject([{ label: 'Member’s' }]);
    expect((await member.call('DELETE', `${W}/api-tokens/${admins.id}/`)).status).toBe(404);

    const script = Person.withToken(server, token);
    await script.get(`${W}/`);
    await admin.patch(`${W}/members/${member.id}/`, { role: 5 });
    expect((await script.call('GET', `${W}/`)).status).toBe(401);
  });

  test('an expired token is refused', async () => {
    const { admin, W } = await createTeam(server);
    const past = { label: 'Old', expired_at: '2020-01-01T00:00:00Z' };
    expect((await admin.call('POST', `${W}/api-tokens/`, past)).body.fields).toHaveProperty(
      'expired_at',
    );
    const { id, token } = await admin.post(`${W}/api-tokens/`, { label: 'Short' });
    await server.services.database.db.collection('api_tokens').updateOne({ id }, { $set: past });
    expect((await Person.withToken(server, token).call('GET', `${W}/`)).status).toBe(401);
  });
});

describe('rate limits', () => {
  const server = useServer({ RATE_LIMITS: 'on' });

  test('guessing a password is stopped, and others at the same address still get in', async () => {
    const [target, colleague] = [await Person.signUp(server), await Person.signUp(server)];
    const signIn = ({ email }, password, headers) =>
      new Person(server).call('POST', '/auth/sign-in/', { email, password }, headers);
    for (let guess = 0; guess < 10; guess += 1)
      expect((await signIn(target, `guess ${guess}`)).status).toBe(401);

    const stopped = await signIn(target, PASSWORD, { 'X-Forwarded-For': '203.0.113.9' });
    expect(stopped).toMatchObject({
      status: 429,
      body: { error_code: AUTH_ERROR.RATE_LIMIT_EXCEEDED },
    });
    expect(Number(stopped.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await signIn(colleague, PASSWORD)).status).toBe(200);
  });

  test('an office of 60 behind one address can all sign up at once', async () => {
    const office = await Promise.all(Array.from({ length: 60 }, () => Person.signUp(server)));
    expect(new Set(office.map((person) => person.id)).size).toBe(60);
  });
});
