import { expect, test } from 'vitest';
import { WebhookReceiver } from '../../stand-ins/webhook-receiver';
import { FeedClient } from '../../support/feed-client';
import { Person } from '../../support/person';
import { createTeam } from '../../support/team';

export function testSameEffects(server) {
  test('a change by token leaves the same activity, notification and webhook as one in the app', async () => {
    const { admin, member, P, W, slug, project } = await createTeam(server);
    const { token } = await admin.post(`${W}/api-tokens/`, { label: 'Script' });
    const script = Person.withToken(server, token);
    const app = await FeedClient.subscribed(admin, slug);
    const ways = {
      app: (id) =>
        app.push(
          app.number('issue.update', {
            id,
            patch: { priority: 'urgent', assignee_ids: [member.id] },
          }),
        ),
      rest: (id) =>
        script.patch(`${P}/issues/${id}/`, { priority: 'urgent', assignee_ids: [member.id] }),
      plane: (id) =>
        script.patch(`/api/v1/workspaces/${slug}/projects/${project.id}/work-items/${id}/`, {
          priority: 'urgent',
          assignees: [member.id],
        }),
      mcp: (issue) =>
        script.call(
          'POST',
          '/mcp',
          {
            jsonrpc: '2.0',
            id: 1,
            method: 'tools/call',
            params: {
              name: 'update_issue',
              arguments: { issue, priority: 'urgent', assignees: ['Ben'] },
            },
          },
          { Accept: 'application/json, text/event-stream' },
        ),
    };
    const receiver = await WebhookReceiver.start();
    await admin.post(`${W}/webhooks/`, { url: receiver.url, issue: true });
    for (const [way, change] of Object.entries(ways)) {
      const { id } = await admin.post(`${P}/issues/`, { name: 'Pump' });
      await change(id);
      const told = () =>
        receiver.requests
          .filter(({ body }) => body.data.id === id && body.action === 'updated')
          .map(({ body: { activity } }) => [activity.field, activity.new_value, activity.actor.id])
          .toSorted();
      await expect.poll(told, { message: way }).toEqual([
        ['assignees', [member.id], admin.id],
        ['priority', 'urgent', admin.id],
      ]);
      const history = await admin.get(`${P}/issues/${id}/history/`);
      expect(history.map(({ field, actor }) => [field, actor]).toSorted(), way).toEqual(
        ['assignees', 'issue', 'priority'].map((field) => [field, admin.id]),
      );
      const { results } = await member.get(`${W}/users/notifications/`);
      expect(results.find((entry) => entry.entity_identifier === id).events, way).toContainEqual(
        expect.objectContaining({ kind: 'assigned', actor: admin.id }),
      );
    }
  });
}
