import { describe, expect, onTestFinished, test } from 'vitest';
import { startGithub } from '../stand-ins/github-sign-in';
import { CLIENT, startOpenIdProvider } from '../stand-ins/openid-provider';
import { useInstance } from '../support/instance';
import { Person } from '../support/person';
import { createTeam } from '../support/team';

const instance = useInstance();
const { server, configure, mailed } = instance;

async function visit(path, change) {
  const person = new Person(server);
  const url = await person.visit(path, change);
  const me = await person.call('GET', '/api/users/me/');
  return {
    person,
    path: url.pathname,
    id: me.body.id,
    error: Number(url.searchParams.get('error_code')),
  };
}

function forgeState(url) {
  if (url.pathname.endsWith('/callback/')) url.searchParams.set('state', 'forged');
  return url;
}

describe.each([
  ['oidc', 'OIDC_ISSUER', 5104, 5215],
  ['google', 'GOOGLE_ISSUER', 5105, 5115],
  ['github', 'GITHUB_URL', 5110, 5120],
  ['gitlab', 'GITLAB_URL', 5111, 5121],
])('%s', (vendor, addressKey, unset, failed) => {
  const START = `/auth/${vendor}/`;
  const SECRET = `${vendor.toUpperCase()}_CLIENT_SECRET`;
  async function setUp(user) {
    const provider = await (vendor === 'github'
      ? startGithub()
      : startOpenIdProvider(vendor, server.url));
    onTestFinished(provider.stop);
    await configure({
      [addressKey]: provider.url,
      [`${vendor.toUpperCase()}_CLIENT_ID`]: CLIENT.id,
      [SECRET]: CLIENT.secret,
    });
    return Object.assign(provider, {
      user: { sub: '1', name: 'Ola', email_verified: true, ...user },
    });
  }

  test('it signs a newcomer up into the domain’s workspace, and knows them under a new address', async () => {
    expect((await visit(START)).error).toBe(unset);
    const { admin, slug, W } = await createTeam(server);
    const provider = await setUp({ email: `Ola@${vendor}.example` });
    await configure({ SIGN_UP: 'invite', JOIN_DOMAINS: `${vendor}.example`, JOIN_WORKSPACE: slug });
    const first = await visit(`${START}?next_path=/${slug}/inbox`);
    expect(first.path).toBe(`/${slug}/inbox`);
    expect(await first.person.get(`${W}/workspace-members/me/`)).toMatchObject({
      display_name: 'Ola',
      role: 15,
    });

    await admin.delete(`${W}/members/${first.id}/`);
    provider.user.email = 'moved@example.com';
    const again = await visit(`${START}?next_path=//elsewhere.example`);
    expect(again).toMatchObject({ id: first.id, path: '/' });
    expect(await again.person.get('/api/users/me/workspaces/')).toEqual([]);

    expect(await visit(START, forgeState)).toMatchObject({ id: undefined, error: failed });
    provider.user = { ...provider.user, sub: '2', email: `ola@not-${vendor}.example` };
    expect((await visit(START)).error).toBe(5015);
    await configure({ [SECRET]: 'wrong' });
    expect((await visit(START)).error).toBe(failed);
  });

  test('it joins an existing account only through an address that both sides have verified', async () => {
    const person = await Person.signUp(server);
    const provider = await setUp({ sub: '3', email: person.email });
    expect(await visit(START)).toMatchObject({ id: undefined, error: 5220 });
    await person.post('/api/users/me/email-verification/');
    await person.post('/api/users/me/email-verification/confirm/', {
      code: await mailed(person, /\d{8}/),
    });
    provider.user.email_verified = false;
    expect(await visit(START)).toMatchObject({ id: undefined, error: 5035 });
    provider.user.email_verified = true;
    expect((await visit(START)).id).toBe(person.id);
    expect(await person.get('/api/users/me/accounts/')).toMatchObject([{ provider: vendor }]);
  });
});

test('an admin learns whether the issuer answers, and why not', async () => {
  const check = () => instance.root.call('POST', '/api/instances/issuer-check/');
  expect((await check()).status).toBe(400);
  const { url, stop } = await startOpenIdProvider('oidc', server.url);
  onTestFinished(stop);
  await configure({
    OIDC_ISSUER: url,
    OIDC_CLIENT_ID: CLIENT.id,
    OIDC_CLIENT_SECRET: CLIENT.secret,
  });
  expect((await check()).body).toEqual({ is_found: true, answer: url });
  await configure({ OIDC_ISSUER: `${url}/realms/mistyped` });
  expect((await check()).body).toEqual({
    is_found: false,
    answer: expect.stringContaining('status'),
  });
});
