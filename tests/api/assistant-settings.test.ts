import { newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { ASSISTANT_STORES } from '../../api/src/features/assistant/chat-stores';
import { clearWorkspace, GRACE_MS } from '../../api/src/features/workspaces/delete-workspace';
import { newSigningKeys, signLicense } from '../../api/src/integrations/billing/license-key';
import { API_KEY, calling } from '../stand-ins/openai';
import {
  CHAT,
  chatOf,
  eventsOf,
  setSettings,
  threadsOf,
  useAssistedServer,
} from '../support/assisted-server';
import { Person } from '../support/person';
import { createTeam } from '../support/team';

const { server, model } = useAssistedServer();
let root, team, admin, member;

beforeAll(async () => {
  root = await Person.signUp(server);
  team = await createTeam(server);
  ({ admin, member } = team);
});

test('an admin sets the endpoint unless the environment has, and never sees the key again', async () => {
  const CONFIG = '/api/instances/configurations/';
  const isOn = async () => (await root.get('/api/instances/')).is_assistant_enabled;
  const check = () => root.post('/api/instances/assistant-check/');
  await expect(root.patch(CONFIG, { AI_MODEL: 'other' })).rejects.toThrow('set in the environment');
  setSettings(server, { AI_BASE_URL: undefined, AI_API_KEY: undefined, AI_MODEL: undefined });
  expect(await isOn()).toBe(false);
  await expect(chatOf(member, team).ask('Hi')).rejects.toThrow(/409.*god-mode.*AI_BASE_URL/);

  await root.patch(CONFIG, {
    AI_BASE_URL: `${model.url}/v1/`,
    AI_API_KEY: 'sk-wrong',
    AI_MODEL: 'small',
  });
  expect(await check()).toEqual({
    is_answered: false,
    answer: 'The AI endpoint did not accept the API key. Incorrect API key provided: …',
  });
  const entries = await root.patch(CONFIG, { AI_API_KEY: API_KEY, AI_MODEL: '' });
  const stored = await server.services.database.db.collection('instance_config').find().toArray();
  expect(JSON.stringify([entries, stored])).not.toContain(API_KEY);
  model.play('Hello.');
  expect([await isOn(), await check()]).toEqual([
    true,
    { is_answered: true, answer: 'small: Hello.' },
  ]);
  expect(await member.get(`${CHAT}/get-models/`)).toEqual([
    { id: 'small', is_default: true },
    { id: 'large', is_default: false },
  ]);
});

test('chats go with their workspace', async () => {
  const slug = `gone-${newId().slice(0, 8)}`;
  const { id: workspace_id } = await admin.post('/api/workspaces/', { name: 'Gone', slug });
  const chat = chatOf(admin, { slug });
  model.play('Hello.', 'Hello.');
  await chat.ask('Hi');
  await chatOf(member, team).ask('Hi');
  const { db } = server.services.database;
  const counts = () =>
    Promise.all(
      ASSISTANT_STORES.map(({ name }) => db.collection(name).countDocuments({ workspace_id })),
    );
  expect(await counts()).toEqual([1, 1]);

  await admin.delete(`/api/workspaces/${slug}/`);
  await expect(chat.read()).rejects.toThrow('Chat not found');
  const created_at = new Date(Date.now() - 2 * GRACE_MS).toISOString();
  await clearWorkspace(server.services, { workspace_id, created_at }, new AbortController().signal);
  expect(await counts()).toEqual([0, 0]);
  expect(await threadsOf(member, team)).not.toEqual([]);
});

test('once a plan has lapsed, chats can be read and deleted, and the model is asked nothing', async () => {
  const { privateKey, publicKey } = newSigningKeys();
  setSettings(server, { BILLING: 'license', LICENSE_PUBLIC_KEY: publicKey });
  const slug = `paid-${newId().slice(0, 8)}`;
  await admin.post('/api/workspaces/', { name: 'Paid', slug });
  const LICENSES = `/api/payments/workspaces/${slug}/licenses`;
  const dates = { issued_at: new Date().toISOString(), expires_at: '2099-01-01T00:00:00.000Z' };
  const license = { id: newId(), workspace_slug: slug, product: 'BUSINESS', seats: 5, ...dates };
  await admin.post(`${LICENSES}/`, { license_key: signLicense(license, privateKey) });
  const chat = chatOf(admin, { slug });
  model.play(calling('create_page', { title: 'Later' }), 'Confirm it.');
  const entry = await chat.ask('Make a page');

  await admin.post(`${LICENSES}/deactivate/`);
  const body = { task: 'SIMPLIFY', html: '<p>x</p>' };
  for (const attempt of [
    () => chat.ask('More'),
    () => chat.call('generate-title'),
    () => chat.decide(entry.changes[0], true),
    () => eventsOf(admin, `/api/workspaces/${slug}/text-operations/`, body),
  ])
    await expect(attempt()).rejects.toThrow(/403.*Business/);
  expect(model.requests).toHaveLength(2);
  expect((await chat.read()).dialogue).toEqual([entry]);
  await chat.call('delete-chat');
});
