import { beforeAll, expect, test } from 'vitest';
import { FeedClient } from '../../support/feed-client';
import { Person } from '../../support/person';
import { createTeam } from '../../support/team';
import { HocuspocusClient } from '../../sync/document-clients';

export function testTokens(server) {
  let team;
  beforeAll(async () => {
    team = await createTeam(server);
  });

  test('a read-only token reads, and changes nothing by REST, the feed or a document', async () => {
    const { member, W, P, slug } = team;
    const { id, token } = await member.post(`${W}/api-tokens/`, {
      label: 'Reports',
      is_read_only: true,
    });
    const script = Person.withToken(server, token);
    const issue = await member.post(`${P}/issues/`, {
      name: 'Pump',
      description_html: '<p>Leaks</p>',
    });
    const I = `${P}/issues/${issue.id}/`;
    expect(await member.get(`${W}/api-tokens/${id}/`)).toMatchObject({
      is_read_only: true,
      last_used: null,
    });
    for (const path of [I, I.replace('/api', '/api/v1')]) {
      expect(await script.call('PATCH', path, { name: 'No' })).toMatchObject({
        status: 403,
        body: { error: 'This API token is read-only.' },
      });
    }

    const feed = new FeedClient(script, { auth: { token } });
    expect(await feed.subscribe({ workspace: slug })).toMatchObject({ ok: true });
    const mutations = [feed.number('issue.update', { id: issue.id, patch: { name: 'No' } })];
    expect(await feed.socket.emitWithAck('push', { mutations })).toMatchObject({
      ok: false,
      code: 'forbidden',
    });
    await member.patch(I, { priority: 'low' });
    await feed.hearOf(issue.id);

    const reader = await new HocuspocusClient(script, `issue:${issue.id}`, { token }).synced();
    expect(reader.provider.authorizedScope).toBe('readonly');
    reader.addParagraph('No');
    await member.patch(I, { description_html: '<p>Drips</p>' });
    await expect.poll(() => String(reader.doc.getXmlFragment('default'))).toContain('Drips');
    expect(await script.get(I)).toMatchObject({ name: 'Pump', description_html: '<p>Drips</p>' });
    expect((await member.get(`${W}/api-tokens/${id}/`)).last_used).toEqual(expect.any(String));
  });

  test('a service token acts as the admin who made it, on an allowance of its own', async () => {
    const { admin, W, P } = team;
    const service = await admin.post(`${W}/service-api-tokens/`);
    const own = await admin.post(`${W}/api-tokens/`, { label: 'Mine' });
    expect(service).toMatchObject({ is_service: true, label: 'Service token', expired_at: null });
    const post = ({ token }) =>
      Person.withToken(server, token).call('POST', `${P}/issues/`, { name: 'By a service' });
    const { body, headers } = await post(service);
    expect([body.created_by, headers.get('X-RateLimit-Remaining')]).toEqual([admin.id, '5999']);
    expect(Number((await post(own)).headers.get('X-RateLimit-Remaining'))).toBeLessThan(5999);
    expect(
      (await Person.withToken(server, service.token).call('POST', `${W}/service-api-tokens/`, {}))
        .status,
    ).toBe(403);
  });

  test('a token is stored as a digest, and stops at its expiry', async () => {
    const { admin, W } = team;
    const { id, token } = await admin.post(`${W}/api-tokens/`, {
      label: 'Brief',
      expired_at: '2999-01-01T00:00:00Z',
    });
    const stored = await server.services.database.db
      .collection('api_tokens')
      .findOneAndUpdate({ id }, { $set: { expired_at: '2020-01-01T00:00:00.000Z' } });
    expect(JSON.stringify(stored)).not.toContain(token);
    const script = Person.withToken(server, token);
    expect((await script.call('GET', `${W}/projects/`)).status).toBe(401);
    expect(await new FeedClient(script, { auth: { token } }).opened).toMatchObject({
      code: 'unauthenticated',
    });
  });
}
